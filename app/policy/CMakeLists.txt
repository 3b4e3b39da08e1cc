spillway_library(policy
    SOURCES advice.cpp changes.cpp draft.cpp fields.cpp policy_file.cpp rolter_document.cpp validation.cpp
    PUBLIC spillway_base)
