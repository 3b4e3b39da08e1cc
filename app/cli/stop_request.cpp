#include "cli/stop_request.h"

#include "cli/console.h"

#include <atomic>
#include <csignal>

namespace spillway::cli {
namespace {

constexpr std::chrono::milliseconds stopCheckPeriod(50);
std::atomic<bool> stopSignalled = false;

void onStopSignal(int /*signal*/) {
    stopSignalled = true;
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
}

} // namespace

void catchStopSignals() {
    std::signal(SIGINT, onStopSignal);
    std::signal(SIGTERM, onStopSignal);
#ifdef SIGHUP
    // A closed terminal stops it cleanly too, unless it runs under nohup.
    if (std::signal(SIGHUP, onStopSignal) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
#endif
}

bool stopRequested() {
    return stopSignalled;
}

void serveUntilStopped(http::EventLoop& loop, const std::function<void(std::function<void()>)>& drain) {
    http::Timer impatience(loop,
                           [] { note(Tr::tr("Waiting for open requests. Press Ctrl+C again to cut them off.")); });
    http::Timer check(loop, [&] {
        if (stopRequested()) {
            impatience.startAfter(std::chrono::seconds(1));
            drain([&loop] { loop.stop(); });
        } else {
            check.startAfter(stopCheckPeriod);
        }
    });
    check.startAfter(stopCheckPeriod);
    loop.run();
}

} // namespace spillway::cli
