spillway_library(http
    SOURCES
        acceptor.cpp
        address.cpp
        body.cpp
        client.cpp
        client_connection.cpp
        dates.cpp
        dead_port.cpp
        dialer.cpp
        event_loop.cpp
        exchange.cpp
        exchange_response.cpp
        fetch.cpp
        loop_thread.cpp
        message.cpp
        parser.cpp
        server.cpp
        stream.cpp
        tls.cpp
    PUBLIC spillway_base Boost::headers Threads::Threads
    PRIVATE Boost::url OpenSSL::SSL)
# Beast 1.81 wrongly asserts on a final chunk that arrives in pieces.
target_compile_definitions(spillway_http PRIVATE BOOST_DISABLE_ASSERTS BOOST_ASIO_NO_DEPRECATED)
