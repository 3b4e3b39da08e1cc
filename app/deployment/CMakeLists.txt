spillway_library(deployment QT
    SOURCES
        api.cpp concealment.cpp connection.cpp deployment.cpp diagnosis.cpp failures.cpp fleet.cpp history.cpp metrics_page.cpp
        monitor.cpp observation.cpp provider_load.cpp release_check.cpp rollout.cpp saving.cpp scenario_assembly.cpp
        scenario_from_log.cpp scenario_from_metrics.cpp secrets.cpp sign_in.cpp store.cpp stored_policy.cpp tls.cpp
        track.cpp traffic_log.cpp usage.cpp wording.cpp
    PUBLIC spillway_lab spillway_storage
    PRIVATE Qt6::DBus Qt6::Network Qt6Keychain::Qt6Keychain nlohmann_json::nlohmann_json)
