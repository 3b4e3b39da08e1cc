# What the benchmarks need beside the product. It uses epoll and /proc, as the scripts do.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(bench_tool bench_tool.cpp byte_relay.cpp event_streams.cpp queue_cost.cpp)
    target_include_directories(bench_tool PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(bench_tool PRIVATE spillway_engine spillway_http)
endif()
