# CPack's settings for the Debian package, which packaging/deb builds.

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME spillway)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "edit, rehearse and save a Rolter runtime policy")
set(CPACK_PACKAGE_DESCRIPTION
"Spillway is a desktop dashboard for operators of the Rolter LLM gateway. It
edits the gateway's retries, timeouts and admission queue, rehearses a draft
against traffic and faults, proposes a better one, and saves it safely.

The spillwayctl command does the same jobs from a terminal or in CI.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/finish_tree.cmake ${CMAKE_CURRENT_LIST_DIR}/loaded_files.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnome-keyring | libkf5wallet-bin | keepassxc")

include(CPack)
