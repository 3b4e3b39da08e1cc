# What `cmake --install` puts where, and the Debian package. No installed file names the prefix, so the tree can move.

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/spillway)

# Libraries outside the system's folders, such as a Qt of one's own, must still be found after installation.
set_target_properties(spillway spillwayctl PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS spillway spillwayctl)
install(DIRECTORY ../resources/examples DESTINATION ${data}/spillway)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${manual})
install(DIRECTORY ../docs DESTINATION ${manual} FILES_MATCHING PATTERN *.md PATTERN *.png)

add_custom_target(manual_pages ALL)
# Making a page runs its program, which a build for another machine cannot do, and one with sanitizers need not.
if(UNIX AND NOT CMAKE_CROSSCOMPILING AND NOT SPILLWAY_SANITIZE)
    foreach(program spillway spillwayctl)
        set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.1)
        add_custom_command(OUTPUT ${page}
            COMMAND ${CMAKE_COMMAND} -DNAME=${program} -DPROGRAM=$<TARGET_FILE:${program}> -DVERSION=${PROJECT_VERSION}
                    -P ${CMAKE_CURRENT_SOURCE_DIR}/man/make_page.cmake
            DEPENDS ${program} man/make_page.cmake man/${program}.1.in
            VERBATIM)
        target_sources(manual_pages PRIVATE ${page})
        install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endforeach()
endif()

if(UNIX)
    foreach(program spillway spillwayctl)
        install(FILES completion/${program}.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
        install(FILES completion/${program}.zsh DESTINATION ${data}/zsh/site-functions RENAME _${program})
    endforeach()
    install(FILES completion/spillwayctl.fish DESTINATION ${data}/fish/vendor_completions.d)
endif()

if(UNIX AND NOT APPLE)
    install(FILES desktop/spillway.desktop DESTINATION ${data}/applications)
    install(FILES desktop/spillway.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ../resources/icons/spillway.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
endif()

if(LINUX)
    include(debian/Package.cmake)
endif()
