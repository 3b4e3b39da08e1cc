spillway_library(lab
    SOURCES scripted_provider.cpp
    PUBLIC spillway_gateway)
