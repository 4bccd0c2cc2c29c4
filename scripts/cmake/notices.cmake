# Run by `cpack` on the files of each package. The program and the library contain other people's
# code, so their notices are added to ours. They come from the Debian packages that we built with.
file(GLOB_RECURSE copyright "${CPACK_TEMPORARY_DIRECTORY}/*/copyright")
set(libraries CLI11 fmt RapidJSON utf8proc)
set(packages libcli11-dev libfmt-dev rapidjson-dev libutf8proc-dev)
foreach(library package IN ZIP_LISTS libraries packages)
  file(READ "/usr/share/doc/${package}/copyright" notice)
  file(APPEND "${copyright}" "\n======== ${library} ========\n\n${notice}")
endforeach()
