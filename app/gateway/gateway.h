#pragma once

#include "gateway/request_log.h"
#include "http/address.h"

#include <functional>

namespace spillway::gateway {

/// A provider of model routes, or a server of a chain, at one moment.
struct UpstreamStatus {
    std::string_view name;
    int64_t busy = 0;     ///< Calls awaiting headers; in a chain, calls in progress.
    int64_t workers = 0;  ///< 0 where nothing limits the calls.
    int64_t depth = 0;    ///< Requests waiting for a worker.
    int64_t capacity = 0; ///< 0 where there is no queue.
    uint64_t calls = 0;
    uint64_t rejections = 0;
    uint64_t timeouts = 0;
    bool isUp = true;
    /// Why a model route passes it over at present, such as a cooldown.
    engine::Reason objection = engine::Reason::None;

    bool operator==(const UpstreamStatus&) const = default;
};

struct Status {
    uint64_t requests = 0;
    uint64_t retries = 0;
    int64_t open = 0;
    std::vector<UpstreamStatus> upstreams;

    bool operator==(const Status&) const = default;
};

/// A running gateway of either kind: model routes or middleware chains. It belongs to its loop's thread.
class Gateway {
public:
    virtual ~Gateway() = default;

    /// Where it listens, with the ports that it really got. Never empty.
    [[nodiscard]] virtual std::vector<http::Address> addresses() const = 0;
    [[nodiscard]] virtual Status status() const = 0;

    /// Stops listening, lets open requests finish, then calls `done`, which may destroy the gateway.
    virtual void drain(std::function<void()> done) = 0;

    /// Of the first address, such as "http://127.0.0.1:4000".
    [[nodiscard]] std::string url() const { return "http://" + addresses().front().toString(); }
    [[nodiscard]] RequestLog& log() { return m_log; }

private:
    RequestLog m_log;
};

} // namespace spillway::gateway
