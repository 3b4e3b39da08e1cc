spillway_ui_library(shell
    SOURCES application.cpp main_window.cpp preferences.cpp screen.cpp sidebar.cpp
    PUBLIC spillway_translations spillway_ui_deployments)
