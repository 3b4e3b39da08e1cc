spillway_ui_library(history
    SOURCES compare_dialog.cpp comparison.cpp history_screen.cpp version_table.cpp
    PUBLIC spillway_ui_tuning)
