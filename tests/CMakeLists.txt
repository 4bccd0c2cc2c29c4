require_package(Catch2 2.13 catch2 "(or configure with -DBUILD_TESTING=OFF)")
set(FOURINAROW_TEST_SPEC "" CACHE STRING "Which tests CTest runs, as in ~[slow]")

# The tests start programs by name. In a cross build, a script of each name runs the emulator.
set(programs fourinarow make-book make-suite tune-order)
set(program_folder "${PROJECT_BINARY_DIR}")
if(CMAKE_CROSSCOMPILING_EMULATOR)
  set(program_folder "${CMAKE_CURRENT_BINARY_DIR}/emulated")
  foreach(program IN LISTS programs)
    file(GENERATE OUTPUT "${program_folder}/${program}"
      CONTENT "#!/bin/sh\nexec ${CMAKE_CROSSCOMPILING_EMULATOR} '$<TARGET_FILE:${program}>' \"$@\"\n"
      FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endforeach()
endif()

add_executable(fourinarow_tests)
add_unit(fourinarow_tests support util os game solver players)
add_unit(fourinarow_tests analysis analysis/facts notation)
add_unit(fourinarow_tests records store match)
add_unit(fourinarow_tests words board reports answers check)
add_unit(fourinarow_tests play/activities play/drills play/session play/commands)
add_unit(fourinarow_tests line_mode tui cli tools)
# Catch2 is slow to compile, so it is compiled once for all the units.
if(NOT FOURINAROW_FEW_UNITS)
  target_precompile_headers(fourinarow_tests PRIVATE support/catch.hpp <filesystem> <fmt/format.h>)
endif()
set_source_files_properties(support/catch_main.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O0)
target_include_directories(fourinarow_tests PRIVATE .)
target_compile_options(fourinarow_tests PRIVATE $<$<CONFIG:Release>:-Og>) # Quick to compile.
target_compile_definitions(fourinarow_tests PRIVATE
  FOURINAROW_CATCH_VERSION=${Catch2_VERSION_MAJOR}
  FOURINAROW_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
  FOURINAROW_PROGRAM_FOLDER="${program_folder}"
  FOURINAROW_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_link_libraries(fourinarow_tests PRIVATE fourinarow_app
  $<IF:$<VERSION_LESS:${Catch2_VERSION},3>,Catch2::Catch2,Catch2::Catch2WithMain>)
add_dependencies(fourinarow_tests ${programs})

# Some tests build programs against the installed library, and must use the compiler that built it.
set(same_compiler "CXX=${CMAKE_CXX_COMPILER}${CMAKE_CXX_COMPILER_ARG1}")

list(APPEND CMAKE_MODULE_PATH "${Catch2_DIR}")
include(Catch)
catch_discover_tests(fourinarow_tests TEST_SPEC ${FOURINAROW_TEST_SPEC}
  PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 300 ENVIRONMENT "${same_compiler}")

# An ordinary build compiles the fuzz target too, so that it cannot rot.
add_library(fuzz_target OBJECT fuzz/readers_fuzzer.cpp)
target_include_directories(fuzz_target PUBLIC .)
target_link_libraries(fuzz_target PUBLIC fourinarow_app)
if(FOURINAROW_FUZZ)
  add_executable(fuzz-readers support/any_bytes.cpp)
  target_link_libraries(fuzz-readers PRIVATE fuzz_target)
  target_link_options(fuzz-readers PRIVATE -fsanitize=fuzzer)
endif()

# Compiling the library's example programs here holds them to the same warnings and lint as the rest.
add_library(library_example OBJECT ../examples/library/ask.cpp
  released/1.0.0/library/every_call.cpp released/1.1.0/library/new_calls.cpp)
target_link_libraries(library_example PRIVATE fourinarow::engine)

# Each transcript of a release is a test. Those of the library link an ordinary program against this
# build, which cannot be done with a sanitizer or for another processor.
find_package(Python3 3.9 COMPONENTS Interpreter REQUIRED)
file(GLOB transcripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" released/*/*.txt)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize OR CMAKE_CROSSCOMPILING)
  list(FILTER transcripts EXCLUDE REGEX library)
endif()
foreach(transcript IN LISTS transcripts)
  add_test(NAME ${transcript} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMAND "${Python3_EXECUTABLE}" released/transcripts.py "${program_folder}/fourinarow" ${transcript})
  set_tests_properties(${transcript} PROPERTIES ENVIRONMENT "${same_compiler}")
endforeach()
