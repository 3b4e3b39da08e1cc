#pragma once

#include "base/time.h"

#include <QTimer>

#include <fmt/format.h>

#include <ctime>

namespace spillway::test {

/// Finds the longest time for which this thread does not turn its event loop.
class PauseMeter {
public:
    PauseMeter() {
        m_beat.setTimerType(Qt::PreciseTimer);
        m_beat.callOnTimeout([this] {
            const Times before = std::exchange(m_atBeat, now());
            m_longest = {std::max(m_longest.wall, m_atBeat.wall - before.wall),
                         std::max(m_longest.cpu, m_atBeat.cpu - before.cpu)};
        });
        m_beat.start(1);
    }

    /// The CPU time tells the thread's own work from its wait for a core.
    [[nodiscard]] std::string report() const {
        return fmt::format("longest pause {:.1f} ms, most CPU time in one {:.1f} ms", toMilliseconds(m_longest.wall),
                           toMilliseconds(m_longest.cpu));
    }

private:
    struct Times {
        Duration wall{};
        Duration cpu{};
    };

    static Times now() {
        timespec spent{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
        return {std::chrono::steady_clock::now().time_since_epoch(),
                std::chrono::seconds(spent.tv_sec) + std::chrono::nanoseconds(spent.tv_nsec)};
    }

    Times m_atBeat = now();
    Times m_longest;
    QTimer m_beat;
};

} // namespace spillway::test
