spillway_ui_library(test_gateway
    SOURCES chain_editor.cpp chain_file.cpp gateway_source.cpp provider_dialog.cpp providers_card.cpp request_form.cpp
            request_list.cpp request_table.cpp snippets_dialog.cpp test_gateway_screen.cpp watched_file.cpp
            yaml_edit.cpp
    PUBLIC spillway_test_gateway spillway_ui_shell)

qt_add_resources(spillway_ui_test_gateway new_chain PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/templates/new-chain.yaml)
