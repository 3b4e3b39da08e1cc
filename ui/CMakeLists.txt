# spillway_ui_library(<name> [PUBLIC <library>...] [PRIVATE <library>...])
# Declares spillway_ui_<name>, whose headers are included as "ui/<name>/…".
function(spillway_ui_library name)
    spillway_library(ui_${name} QT ${ARGN})
    target_include_directories(spillway_ui_${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

# Under a sanitizer, only the simulator's speed matters, and optimising the window takes longer than testing it.
if(SPILLWAY_SANITIZE)
    add_compile_options(-O0)
endif()

# Each folder may include only the folders before it, and no screen another. .ci/layers.py reads this order.
add_subdirectory(widgets)
add_subdirectory(charts)
add_subdirectory(workspace)
add_subdirectory(dialogs)
add_subdirectory(screens)
add_subdirectory(shell)

add_executable(spillway WIN32 desktop_notification.cpp desktop_scheme.cpp main.cpp)
set_target_properties(spillway PROPERTIES AUTOMOC ON)
target_link_libraries(spillway PRIVATE spillway_ui_shell Qt6::DBus)
