spillway_tests(core_tests SOURCES advice_test.cpp draft_test.cpp policy_file_test.cpp LIBRARIES spillway_policy)
