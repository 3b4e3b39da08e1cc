#include "tests/bench/bench_tool.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <span>
#include <unordered_map>
#include <vector>

namespace spillway::bench {
namespace {

/// Calls bind() or connect() for a loopback port on a new socket. Returns it, or -1.
int loopbackSocket(uint16_t port, int (*attach)(int, const sockaddr*, socklen_t)) {
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int handle = socket(AF_INET, SOCK_STREAM, 0);
    const int on = 1;
    setsockopt(handle, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    setsockopt(handle, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (attach(handle, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        close(handle);
        return -1;
    }
    return handle;
}

} // namespace

int runByteRelay(uint16_t port, uint16_t upstreamPort) {
    const int listener = loopbackSocket(port, bind);
    if (listen(listener, SOMAXCONN) != 0) {
        return 1;
    }
    const int poller = epoll_create1(0);
    std::unordered_map<int, int> partners;
    const auto watch = [&](int handle, int partner) {
        epoll_event event{.events = EPOLLIN, .data = {.fd = handle}};
        epoll_ctl(poller, EPOLL_CTL_ADD, handle, &event);
        partners[handle] = partner;
    };
    watch(listener, -1);
    std::vector<char> buffer(size_t{256} * 1024);
    std::array<epoll_event, 128> events{};
    for (int ready = 0; ready >= 0; ready = epoll_wait(poller, events.data(), events.size(), -1)) {
        for (const epoll_event& event : std::span(events).first(static_cast<size_t>(ready))) {
            const int from = event.data.fd;
            if (from == listener) {
                const int client = accept(listener, nullptr, nullptr);
                const int upstream = loopbackSocket(upstreamPort, connect);
                watch(client, upstream);
                watch(upstream, client);
            } else if (const ssize_t size = recv(from, buffer.data(), buffer.size(), MSG_DONTWAIT); size > 0) {
                send(partners[from], buffer.data(), static_cast<size_t>(size), MSG_NOSIGNAL);
            } else if (size == 0 || errno == ECONNRESET) {
                close(partners[from]);
                close(from);
            }
        }
    }
    return 1;
}

} // namespace spillway::bench
