# These need Rolter's own program, so the test presets leave their label out. docs/architecture.md says how to run them.
spillway_tests(service_tests
    SOURCES real_control_plane_test.cpp real_gateway.cpp real_gateway_test.cpp release_profile_test.cpp
    LIBRARIES spillway_lab spillway_sandbox spillway_service_support)
get_directory_property(interop_tests TESTS)
set_tests_properties(${interop_tests} PROPERTIES LABELS interop)
