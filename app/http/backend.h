#pragma once

// Asio stays behind this header, which only this library's .cpp files include.

#include "http/event_loop.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>

namespace spillway::http {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using Tcp = asio::ip::tcp;

/// The concrete executor spares each operation the type erasure of any_io_executor.
using Executor = asio::io_context::executor_type;

/// Lets a listener take a port that was just closed. Windows allows that anyway, and the option would there let a
/// second program take a port in use.
inline Tcp::socket::reuse_address rebinding() {
#ifdef _WIN32
    return Tcp::socket::reuse_address(false);
#else
    return Tcp::socket::reuse_address(true);
#endif
}

struct EventLoop::Backend {
    /// One thread does all I/O; the scheduler keeps its lock for post().
    asio::io_context context{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
    /// Every stream reads into this one buffer, so a connection that waits holds none.
    std::vector<char> scratch = std::vector<char>(size_t{256} * 1024);
};

/// Shared with pending handlers, which may run after the socket's user has gone.
struct Socket : boost::intrusive_ref_counter<Socket, boost::thread_unsafe_counter> {
    explicit Socket(EventLoop& loop) : handle(loop.backend().context) {}

    asio::basic_stream_socket<Tcp, Executor> handle;
};

} // namespace spillway::http
