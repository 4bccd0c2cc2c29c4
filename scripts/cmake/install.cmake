# What `cmake --install` puts where, and the packages that `cpack` makes of it.
include(CMakePackageConfigHelpers)

set(manual_page "${PROJECT_BINARY_DIR}/fourinarow.1")
add_custom_command(OUTPUT "${manual_page}"
  COMMAND fourinarow manual > "${manual_page}"
  DEPENDS fourinarow)
add_custom_target(manual_page ALL DEPENDS "${manual_page}")

install(TARGETS fourinarow)
install(FILES "${manual_page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES completions/fourinarow.bash RENAME fourinarow
  DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES completions/_fourinarow DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
install(FILES completions/fourinarow.fish
  DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES LICENSE RENAME copyright DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs examples DESTINATION "${CMAKE_INSTALL_DOCDIR}" USE_SOURCE_PERMISSIONS)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/fourinarow")
set(version_file "${PROJECT_BINARY_DIR}/fourinarowConfigVersion.cmake")
install(TARGETS fourinarow_engine EXPORT engine)
install(DIRECTORY include/fourinarow TYPE INCLUDE)
install(EXPORT engine NAMESPACE fourinarow:: FILE fourinarowConfig.cmake
  DESTINATION "${package_folder}")
write_basic_package_version_file("${version_file}" COMPATIBILITY AnyNewerVersion)
install(FILES "${version_file}" DESTINATION "${package_folder}")

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The fourinarow maintainers <maintainers@fourinarow.invalid>" CACHE STRING
  "Who answers for the packages")
set(CPACK_PACKAGE_DESCRIPTION
  "Play in a shell, pipe move sequences through it, ask which column Alden takes,
solve any position exactly, and run regression checks in CI.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # Debian keeps games in /usr/games, off the path of root.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PRE_BUILD_SCRIPTS
  "${CMAKE_CURRENT_LIST_DIR}/notices.cmake" "${CMAKE_CURRENT_LIST_DIR}/debian.cmake")
set(CPACK_RELEASE_DATE ${release_date})
include(CPack)
