spillway_ui_library(workspace
    SOURCES draft_editor.cpp local_sandbox.cpp workspace.cpp
    PUBLIC spillway_deployment spillway_sandbox spillway_ui_widgets)
