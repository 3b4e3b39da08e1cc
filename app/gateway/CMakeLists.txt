spillway_library(gateway
    PUBLIC spillway_http spillway_metrics
    PRIVATE OpenSSL::Crypto simdjson::simdjson)
