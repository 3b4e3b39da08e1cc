spillway_ui_library(workspace PUBLIC spillway_report spillway_sandbox spillway_guard spillway_ui_charts)

qt_add_resources(spillway_ui_workspace new_chain PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/templates/new-chain.yaml)
