# spillway_ui_library(<name> SOURCES <file>... [PUBLIC <library>...] [PRIVATE <library>...])
# Declares spillway_ui_<name>, whose headers are included as "ui/<name>/…".
function(spillway_ui_library name)
    spillway_library(ui_${name} QT ${ARGN})
    target_include_directories(spillway_ui_${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

add_subdirectory(widgets)
add_subdirectory(charts)
