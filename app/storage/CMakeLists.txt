spillway_library(storage
    PUBLIC spillway_platform spillway_policy
    PRIVATE Qt6::Sql)
