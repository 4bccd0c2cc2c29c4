# Lets a build with zig use Debian's libraries. The presets that use zig include this file.

# /usr/include also holds glibc's headers, which must not mix with those of musl or macOS. The
# compiler therefore sees only a folder of links to the libraries that we use.
set(header_folder "${PROJECT_BINARY_DIR}/headers")
file(MAKE_DIRECTORY "${header_folder}")
foreach(name CLI catch2 fmt rapidjson utf8proc.h)
  file(CREATE_LINK "/usr/include/${name}" "${header_folder}/${name}" SYMBOLIC)
endforeach()
include_directories(SYSTEM "${header_folder}")
list(APPEND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES /usr/include) # CMake never passes these.

# We use only fmt's headers, so its package for any processor will do.
file(GLOB fmt_folders /usr/lib/*/cmake/fmt)
list(APPEND CMAKE_PREFIX_PATH ${fmt_folders})

# utf8proc asks little more of the C library than malloc, so Debian's archive links with musl too.
set(UTF8PROC_LIBRARY "/usr/lib/${CMAKE_SYSTEM_PROCESSOR}-linux-gnu/libutf8proc.a"
  CACHE FILEPATH "Debian's archive of utf8proc for the target's processor")

# Only zig's own archiver can index the objects that it makes for link-time optimisation.
set(CMAKE_CXX_ARCHIVE_CREATE "zig ar qcs <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
