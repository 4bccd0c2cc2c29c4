cmake_minimum_required(VERSION 3.22)
project(fourinarow VERSION 1.3.0 LANGUAGES CXX
  DESCRIPTION "Four in a Row against Alden, at a terminal and in scripts")
set(release_date 2026-12-31)

option(BUILD_TESTING "Build the tests, which need Catch2" ON)
option(FOURINAROW_UNITY "Compile a few folders at a time as one unit, which is several times quicker" ON)
option(FOURINAROW_FEW_UNITS "Compile each target as one unit, which is quickest from scratch" OFF)
option(FOURINAROW_WERROR "Treat warnings as errors" OFF)
option(FOURINAROW_STATIC_RUNTIME "Link the C++ runtime in, for a quicker start" ON)
option(FOURINAROW_MUSL "Replace the slow parts of musl, in a static build" OFF)
option(FOURINAROW_FUZZ "Build the libFuzzer target, which needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# -Wno-psabi: vectors are passed only to functions that are always inlined, so no ABI is involved.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-psabi
  $<$<BOOL:${FOURINAROW_WERROR}>:-Werror>)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 sees overlaps in std::string that are not there.
endif()

# GCC clears a large struct with `rep stos`, which is slow to start. A call to memset is quicker.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  add_compile_options($<$<CONFIG:Release>:-mstringop-strategy=libcall>)
endif()

include(GNUInstallDirs)
include(scripts/cmake/helpers.cmake)

require_package(CLI11 2.1 libcli11-dev)
require_package(fmt 9 libfmt-dev)
require_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h rapidjson-dev)
require_path(UTF8PROC_INCLUDE_DIR utf8proc.h libutf8proc-dev)
# An archive starts more quickly than a shared library. NAMES_PER_DIR stops an archive elsewhere on
# the system from winning over the shared library that belongs with the header.
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc NAMES_PER_DIR REQUIRED)
find_package(Iconv REQUIRED)

add_subdirectory(src)
add_subdirectory(tools)
include(scripts/cmake/install.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
