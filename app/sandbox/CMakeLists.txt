spillway_library(sandbox
    PUBLIC spillway_storage
    PRIVATE spillway_scripted)
