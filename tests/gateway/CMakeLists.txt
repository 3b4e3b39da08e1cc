spillway_tests(core_tests
    SOURCES
        model_config_test.cpp
        model_queue_test.cpp
        model_rig.cpp
        model_routes_test.cpp
    LIBRARIES spillway_gateway)
