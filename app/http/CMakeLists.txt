spillway_library(http
    PUBLIC spillway_base Boost::headers Threads::Threads
    PRIVATE Boost::url OpenSSL::SSL)
# Beast 1.81 wrongly asserts on a final chunk that arrives in pieces.
target_compile_definitions(spillway_http PRIVATE BOOST_DISABLE_ASSERTS BOOST_ASIO_NO_DEPRECATED)
