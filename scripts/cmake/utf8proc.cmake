# Finds the one library that the engine links, here and in the installed package.
# An archive comes first, as loading a shared library would slow every call.
find_library(FOURINAROW_UTF8PROC NAMES libutf8proc.a utf8proc)
if(NOT FOURINAROW_UTF8PROC)
  message(FATAL_ERROR "utf8proc is missing. On Debian or Ubuntu: sudo apt-get install libutf8proc-dev")
endif()
if(NOT TARGET fourinarow::utf8proc)
  add_library(fourinarow::utf8proc UNKNOWN IMPORTED)
  set_target_properties(fourinarow::utf8proc PROPERTIES IMPORTED_LOCATION "${FOURINAROW_UTF8PROC}")
endif()
