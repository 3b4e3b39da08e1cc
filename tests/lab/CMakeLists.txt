spillway_tests(core_tests
    SOURCES live_run_test.cpp results_test.cpp scenario_test.cpp scripted_provider_test.cpp simulator_test.cpp traffic_trace_test.cpp tuner_test.cpp
    LIBRARIES spillway_lab)
spillway_tests(core_tests SOURCES test_gateway_test.cpp LIBRARIES spillway_test_gateway)
