spillway_library(policy
    SOURCES advice.cpp changes.cpp draft.cpp fields.cpp policy_file.cpp validation.cpp
    PUBLIC spillway_base)
