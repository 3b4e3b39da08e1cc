#pragma once

#include "http/fetch.h"

#include <list>

namespace spillway::lab {

struct BurstProgress {
    int64_t total = 0;
    int64_t succeeded = 0;
    int64_t failed = 0;
    bool isRunning = false;

    bool operator==(const BurstProgress&) const = default;
};

/// Sends one request many times, so many at once, and never retries. Destroying it hangs up on those under way.
class BurstSender {
public:
    struct Plan {
        http::Address gateway;
        http::Request request;
        bool isKeyed = false;
        int64_t count = 1;
        int64_t atOnce = 1;
    };

    BurstSender(http::EventLoop& loop, Plan plan);

    [[nodiscard]] const BurstProgress& progress() const { return m_progress; }

private:
    void sendNext(http::Fetch& caller);

    Plan m_plan;
    BurstProgress m_progress;
    int64_t m_sent = 0;
    uint64_t m_keyPrefix;
    std::shared_ptr<http::Upstream> m_gateway;
    std::list<http::Fetch> m_callers;
};

} // namespace spillway::lab
