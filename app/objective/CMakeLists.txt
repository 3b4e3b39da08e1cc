spillway_library(objective
    SOURCES
        chance.cpp
        verdict.cpp
        wording.cpp
    PUBLIC spillway_base
    PRIVATE Boost::headers)
