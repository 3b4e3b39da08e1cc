spillway_library(test_gateway
    SOURCES behaviour.cpp burst_sender.cpp setup.cpp snippets.cpp stand_ins.cpp test_gateway.cpp test_request.cpp
    PUBLIC spillway_lab)
