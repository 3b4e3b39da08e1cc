spillway_tests(service_tests SOURCES output_test.cpp storage_test.cpp LIBRARIES spillway_storage)
