spillway_library(objective
    PUBLIC spillway_base
    PRIVATE Boost::headers)
