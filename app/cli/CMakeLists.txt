spillway_library(cli
    SOURCES
        completion.cpp manual_page.cpp outline.cpp
        command_line.cpp console.cpp deployment_command.cpp gateway_command.cpp policy_command.cpp policy_output.cpp
        policy_advice.cpp scenario_command.cpp survey.cpp
        policy_save.cpp sandbox_command.cpp session.cpp stop_request.cpp
        lab_support.cpp rehearse_command.cpp tune_command.cpp option_values.cpp usage_problem.cpp
    PUBLIC spillway_deployment spillway_http
    PRIVATE spillway_gateway spillway_lab spillway_sandbox CLI11::CLI11)

add_executable(spillwayctl main.cpp)
target_link_libraries(spillwayctl PRIVATE spillway_cli spillway_translations)
