spillway_library(cli
    PUBLIC spillway_guard
    PRIVATE spillway_report spillway_sandbox CLI11::CLI11)

add_executable(spillwayctl main.cpp)
target_link_libraries(spillwayctl PRIVATE spillway_cli spillway_translations)
