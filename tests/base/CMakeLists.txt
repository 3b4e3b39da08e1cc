spillway_tests(core_tests SOURCES document_test.cpp units_test.cpp LIBRARIES spillway_base)
