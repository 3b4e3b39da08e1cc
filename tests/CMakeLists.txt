# Few executables, because each one costs a link and its own copy of the heavy headers.
# Every *_test.cpp is one Qt Test class and one CTest test, named after its path.

spillway_library(test_support
    SOURCES support/suite.cpp
    PUBLIC spillway_base Qt6::Test rapidcheck)
target_include_directories(spillway_test_support PUBLIC ${PROJECT_SOURCE_DIR})
# Tests run once, so optimising them would cost more than it saves.
target_compile_options(spillway_test_support PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# The engine again, with its assertions on in every build type. The linker takes these objects in place of the library's,
# so every test checks the invariants, and the programs and benchmarks do not pay for that.
get_target_property(engine_sources spillway_engine SOURCES)
add_library(checked_engine OBJECT ${engine_sources})
target_link_libraries(checked_engine PRIVATE spillway_engine)
target_compile_options(checked_engine PRIVATE -UNDEBUG)

# spillway_test_executable(<name> <file with main()>)
function(spillway_test_executable name main)
    add_executable(${name} ${main})
    target_link_libraries(${name} PRIVATE checked_engine spillway_test_support)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
endfunction()

# spillway_tests(<executable> [SOURCES <file>...] [LIBRARIES <library>...])
# By default, every source in this folder that is no benchmark.
function(spillway_tests executable)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
    if(NOT ARG_SOURCES)
        file(GLOB ARG_SOURCES CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
        list(FILTER ARG_SOURCES EXCLUDE REGEX "(_bench|_main)\\.cpp$")
    endif()
    target_sources(${executable} PRIVATE ${ARG_SOURCES})
    target_link_libraries(${executable} PRIVATE ${ARG_LIBRARIES})
    list(FILTER ARG_SOURCES INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS ARG_SOURCES)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR}/${source})
        string(REGEX REPLACE "_test\\.cpp$" "" name ${name})
        add_test(NAME ${name} COMMAND ${executable} ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES LABELS ${executable} ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache")
    endforeach()
endfunction()

# The libraries that do not use Qt.
spillway_test_executable(core_tests support/console_main.cpp)
add_subdirectory(base)
add_subdirectory(objective)
add_subdirectory(policy)
add_subdirectory(engine)
add_subdirectory(http)
add_subdirectory(gateway)
add_subdirectory(scenario)
add_subdirectory(advice)
add_subdirectory(scripted)
add_subdirectory(lab)
add_subdirectory(tuner)
add_subdirectory(test_gateway)

# The libraries that use Qt without Widgets, and spillwayctl.
spillway_library(service_support
    SOURCES guard/played_save.cpp support/fake_keychain.cpp support/fake_rolter.cpp support/played_traffic.cpp support/program.cpp support/steady_load.cpp support/web.cpp
    PUBLIC spillway_guard spillway_test_support Qt6::Network
    PRIVATE Qt6::DBus)
target_compile_definitions(spillway_service_support PRIVATE SPILLWAYCTL="$<TARGET_FILE:spillwayctl>")
spillway_test_executable(service_tests support/console_main.cpp)
add_dependencies(service_tests spillwayctl)
add_subdirectory(storage)
add_subdirectory(sandbox)
add_subdirectory(deployment)
add_subdirectory(monitor)
add_subdirectory(twin)
add_subdirectory(guard)
add_subdirectory(cli)
add_subdirectory(docs)
add_subdirectory(fuzz)
add_subdirectory(interop)

# The window.
spillway_test_executable(ui_tests ui/window_main.cpp)
add_subdirectory(ui)
add_subdirectory(bench)
