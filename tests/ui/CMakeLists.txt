spillway_tests(ui_tests
    SOURCES
        user.cpp charts_test.cpp deployments_test.cpp editor_test.cpp history_screen_test.cpp local_sandbox_test.cpp
        lab_screen_test.cpp monitor_screen_test.cpp review_test.cpp scenario_form_test.cpp shell_test.cpp tuner_dialog_test.cpp widgets_test.cpp
    LIBRARIES spillway_service_support spillway_ui_screens)
spillway_tests(ui_tests SOURCES chain_editor_test.cpp test_gateway_screen_test.cpp waterfall_test.cpp)
spillway_tests(ui_tests SOURCES advice_banners_test.cpp closed_loop_test.cpp keyboard_test.cpp language_test.cpp)
add_subdirectory(walk)
target_compile_definitions(ui_tests PRIVATE SPILLWAY_PROGRAM="$<TARGET_FILE:spillway>")
add_dependencies(ui_tests spillway)

add_executable(test_gateway_bench test_gateway_bench.cpp user.cpp)
target_link_libraries(test_gateway_bench PRIVATE spillway_service_support spillway_ui_screens)
add_executable(preview_bench preview_bench.cpp)
target_link_libraries(preview_bench PRIVATE spillway_ui_screens Qt6::Test)
add_executable(lab_pause_bench lab_pause_bench.cpp user.cpp)
target_link_libraries(lab_pause_bench PRIVATE spillway_service_support spillway_ui_screens)
