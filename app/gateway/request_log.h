#pragma once

#include "engine/trace.h"
#include "http/message.h"

#include <cstdint>
#include <functional>

namespace spillway::gateway {

/// A request that has ended. It holds no body, query or credential, and no header but the request id.
struct RequestRecord {
    enum class Ending {
        Relayed,  ///< The caller got an upstream's whole response.
        Answered, ///< The gateway answered by itself.
        Shed,
        Cut, ///< The response broke off.
        CallerLeft,
    };

    uint64_t number = 0; ///< From 1, in the order of ending.
    TimePoint start;
    TimePoint end;
    std::string method;
    std::string path;
    std::string requestId;  ///< Empty if the request had none.
    std::string_view route; ///< The model or router; empty if none matched. It lasts, as Span::place does.
    int status = 0;         ///< 0 if no response began.
    std::string_view code;  ///< The error code of an answer that the gateway made; a literal.
    Ending ending = Ending::Relayed;
    engine::Trace trace;

    /// Upstream calls that were made.
    [[nodiscard]] int attempts() const;
    [[nodiscard]] bool succeeded() const;
    /// It succeeded without a retry.
    [[nodiscard]] bool isPlain() const { return succeeded() && attempts() <= 1; }
    /// Sets method, path and request id, cut to a bounded length.
    void describe(const http::RequestHead& request);
};

/// The latest requests. Failed and retried ones are kept apart, so that a flood of successes cannot push them out.
class RequestLog {
public:
    static constexpr size_t keptOfEachKind = 512;

    /// Numbers the record and keeps a copy.
    void add(RequestRecord& record);
    /// Adds a request that the gateway answered at once, before any route took it.
    void addAnswer(const http::RequestHead& request, int status, std::string_view code, TimePoint now);

    /// Those still kept that ended after request number `after`, oldest first.
    [[nodiscard]] std::vector<RequestRecord> since(uint64_t after) const;
    [[nodiscard]] uint64_t total() const { return m_total; }

    /// The observer sees every record, on the gateway's thread.
    void observe(std::function<void(const RequestRecord&)> observer) { m_observer = std::move(observer); }

private:
    struct Ring {
        std::vector<RequestRecord> records;
        size_t next = 0;
    };

    Ring m_plain;
    Ring m_notable;
    uint64_t m_total = 0;
    std::function<void(const RequestRecord&)> m_observer;
};

} // namespace spillway::gateway
