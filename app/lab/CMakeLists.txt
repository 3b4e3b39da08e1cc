spillway_library(lab
    SOURCES
        job.cpp
        rehearsal.cpp
        scripted_provider.cpp
        simulator.cpp
        worst_case.cpp
        live/embedded_gateways.cpp
        live/live_call.cpp
        live/live_rehearsal.cpp
        live/live_run.cpp
        live/rolter_config.cpp
        live/rolter_gateways.cpp
        model/arrivals.cpp
        model/caller_model.cpp
        model/provider_model.cpp
        model/simulated_probes.cpp
        report/data_report.cpp
        report/html_report.cpp
        report/summary.cpp
        report/svg.cpp
        report/trace_report.cpp
        results/figures.cpp
        results/histogram.cpp
        results/latency_trend.cpp
        results/metrics.cpp
        results/outcome.cpp
        results/recorder.cpp
        results/run.cpp
        results/run_builder.cpp
        scenario/examples.cpp
        scenario/scenario.cpp
        scenario/scenario_reader.cpp
        scenario/scenario_writer.cpp
        scenario/traces/column_names.cpp
        scenario/traces/rate_table.cpp
        scenario/traces/timestamp.cpp
        scenario/traces/trace_access_log.cpp
        scenario/traces/trace_builder.cpp
        scenario/traces/trace_cells.cpp
        scenario/traces/trace_clock.cpp
        scenario/traces/trace_csv.cpp
        scenario/traces/trace_json.cpp
        scenario/traces/trace_layout.cpp
        scenario/traces/trace_options.cpp
        scenario/traces/trace_reading.cpp
        scenario/traces/traffic_trace.cpp
        scenario/validation.cpp
        tuner/bottleneck.cpp
        tuner/demand.cpp
        tuner/judge.cpp
        tuner/moves.cpp
        tuner/preferences.cpp
        tuner/presets.cpp
        tuner/ranking.cpp
        tuner/search.cpp
        tuner/search_space.cpp
        tuner/tuner.cpp
        tuner/yardstick.cpp
    PUBLIC spillway_gateway spillway_objective
    PRIVATE ${CSV_LIBRARY} Qt6::Core simdjson::simdjson yaml-cpp)

# The example scenarios are built in, so that they are there wherever the programs are.
set(examples "")
foreach(id steady-day traffic-spike provider-outage slow-provider rate-limited-provider retry-storm)
    set(path ${PROJECT_SOURCE_DIR}/resources/examples/scenarios/${id}.yaml)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} yaml)
    string(APPEND examples "{\"${id}\", R\"yaml(${yaml})yaml\"},\n")
endforeach()
file(CONFIGURE OUTPUT example_scenarios.inc CONTENT "@examples@" @ONLY)
target_include_directories(spillway_lab PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_subdirectory(test_gateway)
