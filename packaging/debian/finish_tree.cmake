# CPack runs this on the installed tree, to make it what Debian expects.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

# Whoever builds the package maintains it, under the names that Debian's own tools read.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "Spillway maintainers")
if(DEFINED ENV{DEBFULLNAME})
    set(CPACK_DEBIAN_PACKAGE_MAINTAINER "$ENV{DEBFULLNAME}")
endif()
if(DEFINED ENV{DEBEMAIL})
    string(APPEND CPACK_DEBIAN_PACKAGE_MAINTAINER " <$ENV{DEBEMAIL}>")
endif()

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/spillway/changelog
"spillway (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * See CHANGELOG.md in this folder.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}
")
file(CHMOD ${share}/doc/spillway/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/spillway/changelog COMMAND_ERROR_IS_FATAL ANY)

# Debian's zsh looks for a package's completions here only.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
