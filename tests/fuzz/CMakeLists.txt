set(parsers spillway_twin spillway_sandbox)
spillway_tests(service_tests SOURCES targets.cpp targets_test.cpp LIBRARIES ${parsers})

# Compiled everywhere, so that it is checked; linked only where libFuzzer is.
add_library(fuzzer_entry OBJECT fuzzer.cpp)
target_include_directories(fuzzer_entry PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(fuzzer_entry PUBLIC fmt::fmt)

if(SPILLWAY_SANITIZE MATCHES "fuzzer")
    add_executable(fuzzer targets.cpp)
    target_link_libraries(fuzzer PRIVATE fuzzer_entry ${parsers})
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
