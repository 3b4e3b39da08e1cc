spillway_library(sandbox
    PUBLIC spillway_scenario spillway_storage
    PRIVATE spillway_lab)
