spillway_tests(service_tests
    SOURCES manual_test.cpp markdown.cpp reference_test.cpp
    LIBRARIES spillway_cli spillway_lab spillway_service_support)
