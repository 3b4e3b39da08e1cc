spillway_ui_library(widgets
    SOURCES background.cpp backoff_bars.cpp banner.cpp bar_list.cpp card.cpp controls.cpp diagnostics.cpp dialog.cpp
            fields.cpp file_export.cpp file_field.cpp keyboard.cpp labels.cpp layouts.cpp numbers.cpp page.cpp switch.cpp
            tables.cpp theme.cpp waterfall.cpp wheel_guard.cpp
    PUBLIC spillway_engine spillway_storage Qt6::Widgets Qt6::Svg)

file(GLOB look CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/themes/*.qss)
qt_add_resources(spillway_ui_widgets look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${look})
