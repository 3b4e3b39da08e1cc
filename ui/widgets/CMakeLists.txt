spillway_ui_library(widgets PUBLIC spillway_engine spillway_storage Qt6::Widgets Qt6::Svg)

file(GLOB look CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/themes/*.qss)
qt_add_resources(spillway_ui_widgets look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${look})
