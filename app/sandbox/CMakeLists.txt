spillway_library(sandbox
    SOURCES control_plane.cpp control_store.cpp endpoints.cpp metrics_relay.cpp node_registry.cpp policy_update.cpp sandbox.cpp
    PUBLIC spillway_storage
    PRIVATE spillway_gateway spillway_lab)
