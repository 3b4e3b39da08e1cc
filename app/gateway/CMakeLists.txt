spillway_library(gateway
    SOURCES
        health_probe.cpp
        metrics_page.cpp
        request_ids.cpp
        request_log.cpp
        models/canned_answer.cpp
        models/config.cpp
        models/errors.cpp
        models/left_out.cpp
        models/metrics.cpp
        models/model_field.cpp
        models/model_gateway.cpp
        models/model_request.cpp
        models/routing.cpp
        models/snapshot_poller.cpp
    PUBLIC spillway_engine spillway_http
    PRIVATE simdjson::simdjson)
