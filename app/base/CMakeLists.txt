spillway_library(base
    PUBLIC fmt::fmt nlohmann_json::nlohmann_json tl::expected
    PRIVATE Boost::headers ICU::uc tomlplusplus::tomlplusplus yaml-cpp::yaml-cpp)
