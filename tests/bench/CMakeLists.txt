# What the benchmarks need beside the product. It uses epoll and /proc, as the scripts do.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(bench_tool bench_tool.cpp byte_relay.cpp event_streams.cpp queue_cost.cpp)
    target_include_directories(bench_tool PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(bench_tool PRIVATE spillway_engine spillway_http)

    # For the kill and start-up measurements.
    add_executable(store_tool store_tool.cpp)
    target_link_libraries(store_tool PRIVATE spillway_deployment spillway_lab)
    add_executable(empty_window empty_window.cpp)
    target_link_libraries(empty_window PRIVATE Qt6::Widgets)
    add_library(ready_probe MODULE ready_probe.cpp)
    target_link_libraries(ready_probe PRIVATE Qt6::Widgets)
    set_target_properties(ready_probe PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endif()

add_executable(tuner_bench generated_scenarios.cpp tuner_bench.cpp tuner_contest.cpp)
target_include_directories(tuner_bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(tuner_bench PRIVATE spillway_report)

add_executable(lab_bench lab_bench.cpp)
target_include_directories(lab_bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(lab_bench PRIVATE spillway_report)

add_executable(guard_bench generated_saves.cpp guard_bench.cpp ../guard/played_save.cpp)
target_include_directories(guard_bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(guard_bench PRIVATE spillway_guard)
