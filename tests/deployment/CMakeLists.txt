spillway_tests(service_tests
    SOURCES
        address_test.cpp connection_test.cpp history_test.cpp monitor_test.cpp saving_test.cpp sign_in_test.cpp
        store_test.cpp traffic_scenario_test.cpp transport_test.cpp
    LIBRARIES spillway_service_support)

add_executable(monitor_bench monitor_bench.cpp)
target_link_libraries(monitor_bench PRIVATE spillway_deployment)
