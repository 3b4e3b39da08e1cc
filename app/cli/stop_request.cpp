#include "cli/stop_request.h"

#include <QEventLoop>
#include <QTimer>

#include <atomic>
#include <csignal>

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

} // namespace spillway::cli
