spillway_library(storage
    SOURCES background.cpp database.cpp files.cpp output.cpp policy_json.cpp translations.cpp
    PUBLIC spillway_policy Qt6::Core
    PRIVATE Qt6::Sql)
