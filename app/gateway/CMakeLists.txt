spillway_library(gateway
    PUBLIC spillway_engine spillway_http
    PRIVATE OpenSSL::Crypto simdjson::simdjson)
