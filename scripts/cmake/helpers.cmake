# Finds a library, or stops with the name of the package that has it. The version is compared
# here because some libraries call a newer major version incompatible.
macro(require_package name least_version debian_package)
  find_package(${name} CONFIG QUIET)
  if(NOT ${name}_FOUND OR ${name}_VERSION VERSION_LESS ${least_version})
    message(FATAL_ERROR "${name} ${least_version} or later is missing. On Debian or Ubuntu: "
      "sudo apt-get install ${debian_package} ${ARGN}")
  endif()
endmacro()

# Finds a library that has no CMake package by one of its headers, or stops in the same way.
macro(require_path variable header debian_package)
  find_path(${variable} ${header})
  if(NOT ${variable})
    message(FATAL_ERROR "${header} is missing. On Debian or Ubuntu: "
      "sudo apt-get install ${debian_package}")
  endif()
endmacro()

# Adds the sources of some folders to a target, to be compiled as one unit. Each unit spends several
# seconds on the standard library and fmt, so a few large ones build much sooner than many small
# ones. With FOURINAROW_FEW_UNITS, all the folders of a target are one unit.
function(add_unit target first_folder)
  string(MAKE_C_IDENTIFIER "${first_folder}" group)
  if(FOURINAROW_FEW_UNITS)
    set(group all)
  endif()
  foreach(folder IN ITEMS "${first_folder}" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${FOURINAROW_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Lets a source use FOURINAROW_EMBED on the named files of its folder, and compiles it again when
# one of them changes.
function(embed_files target source)
  cmake_path(ABSOLUTE_PATH source)
  cmake_path(GET source PARENT_PATH folder)
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE files)
  set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "FOURINAROW_EMBED_FOLDER=\"${folder}\""
    OBJECT_DEPENDS "${files}")
endfunction()

# Copies the objects of a static library into a target, so that users of the target need not link
# that library too. A shared library is linked as usual.
function(absorb_library target library)
  if(NOT library MATCHES "\\.a$")
    target_link_libraries(${target} PRIVATE "${library}")
    return()
  endif()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/absorbed")
  file(MAKE_DIRECTORY "${folder}")
  execute_process(COMMAND "${CMAKE_AR}" x "${library}"
    WORKING_DIRECTORY "${folder}" COMMAND_ERROR_IS_FATAL ANY)
  file(GLOB objects "${folder}/*.o")
  target_sources(${target} PRIVATE ${objects})
endfunction()
