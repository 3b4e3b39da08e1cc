spillway_ui_library(shell PUBLIC spillway_translations spillway_ui_screens)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(spillway_ui_shell manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
