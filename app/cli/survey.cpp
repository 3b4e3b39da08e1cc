#include "cli/survey.h"

#include <QEventLoop>

#include <algorithm>

namespace spillway::cli {

deployment::Observation observe(Session& session, const Survey& survey) {
    using std::chrono::milliseconds;
    deployment::Connection& connection = session.connection();
    QEventLoop loop;
    int pending = 4;
    const auto finishOne = [&](const auto&...) {
        if (--pending == 0) {
            loop.quit();
        }
    };
    connection.readTopology({&loop, finishOne});
    connection.readAccess({&loop, finishOne});
    connection.readFleet({&loop, finishOne}, 2 * connection.timing().optional);
    connection.readRelease({&loop, finishOne});

    std::optional<deployment::Monitor> monitor;
    const auto interval =
        std::clamp(std::chrono::ceil<milliseconds>(survey.watch / 4), milliseconds(50), milliseconds(5000));
    if (survey.watch > Duration::zero()) {
        ++pending;
        monitor.emplace(connection, interval);
        const auto isHopeless = [&](const deployment::Monitor::Gateway& gateway) {
            const auto& page = gateway.track.latest();
            return page ? survey.skipsUnused && page->requests == 0 : gateway.error.has_value();
        };
        QObject::connect(&*monitor, &deployment::Monitor::updated, &loop, [&, isHopeless, start = monitor->now()] {
            if (monitor->now() - start + interval / 2 >= survey.watch ||
                std::ranges::all_of(monitor->gateways(), isHopeless)) {
                monitor->disconnect(&loop);
                finishOne();
            }
        });
    }
    QTimer::singleShot(std::chrono::ceil<milliseconds>(survey.watch + survey.patience), Qt::PreciseTimer, &loop,
                       &QEventLoop::quit);
    loop.exec();
    return deployment::Observation::of(connection, monitor ? &*monitor : nullptr);
}

} // namespace spillway::cli
