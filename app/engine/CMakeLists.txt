spillway_library(engine
    SOURCES
        admission_queue.cpp
        balancer.cpp
        config.cpp
        engine.cpp
        probe_schedule.cpp
        ratio_breaker.cpp
        refusal.cpp
        release.cpp
        retry.cpp
        target_health.cpp
        trace.cpp
    PUBLIC spillway_policy Boost::headers)
