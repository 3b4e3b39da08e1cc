spillway_library(base
    PUBLIC fmt::fmt tl::expected
    PRIVATE Boost::headers ICU::uc nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus yaml-cpp)
