spillway_tests(core_tests
    SOURCES
        chain_config_test.cpp
        chain_guards_test.cpp
        chain_proxy_test.cpp
        chain_retry_test.cpp
        chain_rig.cpp
        chain_turna_test.cpp
        model_body_test.cpp
        model_config_test.cpp
        model_queue_test.cpp
        model_rig.cpp
        model_routes_test.cpp
    LIBRARIES spillway_gateway nlohmann_json::nlohmann_json)
