spillway_library(scenario
    PUBLIC spillway_engine spillway_objective
    PRIVATE ${CSV_LIBRARY} simdjson::simdjson yaml-cpp::yaml-cpp)

# The example scenarios are built in, so that they are there wherever the programs are.
set(examples "")
foreach(id steady-day traffic-spike provider-outage slow-provider rate-limited-provider retry-storm server-hangs
        rolling-deploy)
    set(path ${PROJECT_SOURCE_DIR}/resources/examples/scenarios/${id}.yaml)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} yaml)
    string(APPEND examples "{\"${id}\", R\"yaml(${yaml})yaml\"},\n")
endforeach()
file(CONFIGURE OUTPUT example_scenarios.inc CONTENT "@examples@" @ONLY)
target_include_directories(spillway_scenario PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
