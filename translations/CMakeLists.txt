# The catalogues, compiled into :/i18n. English holds only the plural forms; every other language holds all strings.
# To add a language, list it here and build the target update_translations.
set(languages en de ru)

set(scanned ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/ui)
foreach(language IN LISTS languages)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/spillway_${language}.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/spillway_${language}.qm)
    add_custom_command(OUTPUT ${catalogue} COMMAND Qt6::lrelease -silent ${source} -qm ${catalogue} DEPENDS ${source})
    list(APPEND catalogues ${catalogue})
    set(update $<TARGET_FILE:Qt6::lupdate> -I ${PROJECT_SOURCE_DIR} -I ${PROJECT_SOURCE_DIR}/app ${scanned}
        -locations none -no-obsolete $<$<STREQUAL:${language},en>:-pluralonly> -ts ${source})
    list(APPEND updates COMMAND ${update})
    string(APPEND update_lines "${update}\n")
endforeach()
add_custom_target(update_translations ${updates} COMMAND_EXPAND_LISTS VERBATIM)
# .ci/translations.py runs the same commands on copies.
file(GENERATE OUTPUT updates.txt CONTENT "${update_lines}")

add_library(spillway_translations STATIC ${catalogues})
set_target_properties(spillway_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(spillway_translations PRIVATE Qt6::Core)
qt_add_resources(spillway_translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
