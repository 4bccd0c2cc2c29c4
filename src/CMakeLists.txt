# The engine: the library that is installed. It does no I/O.
add_library(fourinarow_engine STATIC)
add_library(fourinarow::engine ALIAS fourinarow_engine)
add_unit(fourinarow_engine util game notation)
add_unit(fourinarow_engine solver players)
add_unit(fourinarow_engine analysis analysis/facts)
add_subdirectory(solver)
set_target_properties(fourinarow_engine PROPERTIES EXPORT_NAME engine OUTPUT_NAME fourinarow)
# A shared object may link the engine. Without interposition, that does not slow calls within it.
set_target_properties(fourinarow_engine PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_compile_options(fourinarow_engine PRIVATE -fno-semantic-interposition)
endif()
target_compile_features(fourinarow_engine PUBLIC cxx_std_20)
target_include_directories(fourinarow_engine PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(fourinarow_engine PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only>)
absorb_library(fourinarow_engine "${UTF8PROC_LIBRARY}")
target_include_directories(fourinarow_engine SYSTEM PRIVATE "${UTF8PROC_INCLUDE_DIR}")

# Everything else except `main` is a library too, so that the tests can link it.
add_library(fourinarow_app STATIC)
add_unit(fourinarow_app os records store)
add_unit(fourinarow_app match answers check)
add_unit(fourinarow_app words board reports)
add_unit(fourinarow_app play play/activities play/drills play/session play/commands)
add_unit(fourinarow_app line_mode tui)
add_unit(fourinarow_app cli cli/commands)
embed_files(fourinarow_app check/suite.cpp suite_alden.txt suite_wary.txt)
embed_files(fourinarow_app play/drills/course.cpp lessons.txt)
target_compile_options(fourinarow_app PRIVATE $<$<CONFIG:Release>:-O2>) # -O3 only compiles slower.
target_link_libraries(fourinarow_app
  PUBLIC fourinarow_engine fmt::fmt-header-only
  PRIVATE CLI11::CLI11 Iconv::Iconv)
target_include_directories(fourinarow_app SYSTEM PRIVATE "${RAPIDJSON_INCLUDE_DIR}")
target_compile_definitions(fourinarow_app PUBLIC FOURINAROW_VERSION="${PROJECT_VERSION}"
  FOURINAROW_DATE="${release_date}")

# This is the only file that uses CLI11, which is slow to compile and gains little from optimising.
set_source_files_properties(cli/arguments.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

add_executable(fourinarow main.cpp)
target_link_libraries(fourinarow PRIVATE fourinarow_app)

# Every build compiles these, so that they meet the same warnings and lint as the rest.
add_library(musl_replacements OBJECT os/musl/allocation.cpp os/musl/byte_search.cpp)
target_include_directories(musl_replacements PRIVATE .)
if(FOURINAROW_MUSL)
  target_link_libraries(fourinarow PRIVATE musl_replacements)
endif()

if(FOURINAROW_STATIC_RUNTIME AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Some systems, such as Fedora, do not install the static libstdc++ by default.
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" CAN_LINK_STATIC_RUNTIME)
  if(CAN_LINK_STATIC_RUNTIME)
    target_link_options(fourinarow PRIVATE -static-libstdc++ -static-libgcc)
  endif()
  target_link_options(fourinarow PRIVATE LINKER:--gc-sections,--as-needed)
endif()
