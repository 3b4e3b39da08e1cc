spillway_ui_library(screens PUBLIC spillway_test_gateway spillway_ui_dialogs)

qt_add_resources(spillway_ui_screens new_chain PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/templates/new-chain.yaml)
