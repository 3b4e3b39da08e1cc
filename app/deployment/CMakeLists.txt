spillway_library(deployment QT
    SOURCES
        api.cpp connection.cpp deployment.cpp diagnosis.cpp failures.cpp fleet.cpp saving.cpp secrets.cpp sign_in.cpp store.cpp
        stored_policy.cpp tls.cpp wording.cpp
    PUBLIC spillway_policy spillway_storage
    PRIVATE Qt6::Network Qt6Keychain::Qt6Keychain nlohmann_json::nlohmann_json)
