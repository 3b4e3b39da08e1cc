spillway_tests(core_tests
    SOURCES ../support/network.cpp client_test.cpp server_test.cpp syntax_test.cpp timer_test.cpp
    LIBRARIES spillway_http Qt6::Network)
