#include "cli/stop_request.h"

#include "cli/console.h"

#include <QEventLoop>
#include <QTimer>

#include <atomic>
#include <csignal>
#include <future>

namespace spillway::cli {
namespace {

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
}

bool stopRequested() {
    return stopSignalled;
}

void waitForStop(const std::function<bool()>& finished) {
    QEventLoop loop;
    QTimer check;
    QObject::connect(&check, &QTimer::timeout, &loop, [&] {
        if (stopRequested() || (finished && finished())) {
            loop.quit();
        }
    });
    check.start(std::chrono::milliseconds(50));
    loop.exec();
}

void serveUntilStopped(const std::function<void(std::function<void()>)>& drain) {
    waitForStop();
    const auto drained = std::make_shared<std::promise<void>>();
    const std::future<void> finished = drained->get_future();
    drain([drained] { drained->set_value(); });
    if (finished.wait_for(std::chrono::seconds(1)) != std::future_status::ready) {
        note(Tr::tr("Waiting for open requests. Press Ctrl+C again to cut them off."));
        finished.wait();
    }
}

} // namespace spillway::cli
