#include "cli/watched_job.h"

#include "cli/session.h"
#include "cli/stop_request.h"

#include <condition_variable>

namespace spillway::cli {

WatchedJob::WatchedJob() : m_job{m_stop.get_token(), [this](double share) { m_done = share; }} {
    catchStopSignals();
    m_watcher = std::jthread([this](const std::stop_token& finished) {
        std::mutex unshared;
        std::unique_lock lock(unshared);
        std::condition_variable_any sleep;
        int shown = 0;
        for (int looks = 1; !finished.stop_requested(); ++looks) {
            sleep.wait_for(lock, finished, std::chrono::milliseconds(50), [] { return false; });
            if (stopRequested()) {
                m_stop.request_stop();
            }
            // Short runs stay silent, and a long one writes ten lines at most.
            if (const auto percent = static_cast<int>(m_done * 100); looks % 60 == 0 && percent / 10 > shown / 10) {
                note(Tr::tr("%L1% done").arg(shown = percent));
            }
        }
    });
}

} // namespace spillway::cli
