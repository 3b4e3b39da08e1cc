spillway_tests(core_tests SOURCES engine_test.cpp probe_schedule_test.cpp retry_test.cpp LIBRARIES spillway_engine)
