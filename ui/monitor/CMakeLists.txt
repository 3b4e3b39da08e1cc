spillway_ui_library(monitor
    SOURCES gateway_table.cpp monitor_charts.cpp monitor_screen.cpp
    PUBLIC spillway_ui_charts spillway_ui_tuning)
