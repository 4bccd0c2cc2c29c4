# Run by `cpack` on the files of a .deb, to arrange them as Debian's policy wants.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")

execute_process(COMMAND date --utc --rfc-email --date ${CPACK_RELEASE_DATE}
  OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${share}/doc/fourinarow/changelog"
  "fourinarow (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}")
execute_process(COMMAND gzip -9n doc/fourinarow/changelog man/man1/fourinarow.1
  WORKING_DIRECTORY "${share}" COMMAND_ERROR_IS_FATAL ANY)
