#pragma once

#include "lab/job.h"

#include <atomic>
#include <thread>

namespace spillway::cli {

/// A job whose progress shows on standard error, and which Ctrl+C cancels.
class WatchedJob {
public:
    WatchedJob();
    [[nodiscard]] const lab::Job& job() const { return m_job; }

private:
    std::stop_source m_stop;
    std::atomic<double> m_done = 0;
    lab::Job m_job;
    std::jthread m_watcher;
};

} // namespace spillway::cli
