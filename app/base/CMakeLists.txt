spillway_library(base
    SOURCES
        amounts.cpp
        csv.cpp
        document.cpp
        document_json.cpp
        document_toml.cpp
        document_yaml.cpp
        files.cpp
        reader.cpp
        strings.cpp
        toml_edit.cpp
        translate.cpp
        units.cpp
    PUBLIC fmt::fmt tl::expected
    PRIVATE Boost::headers ICU::uc nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus yaml-cpp)
