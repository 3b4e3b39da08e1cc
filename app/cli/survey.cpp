#include "cli/survey.h"

#include <QEventLoop>

#include <algorithm>

namespace spillway::cli {

std::unique_ptr<monitor::Source> survey(Session& session, const Survey& plan) {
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

    std::unique_ptr<monitor::Source> source;
    const auto interval =
        std::clamp(std::chrono::ceil<milliseconds>(plan.watch / 12), milliseconds(50), milliseconds(5000));
    if (plan.watch > Duration::zero()) {
        ++pending;
        source = monitor::openSource(connection, {.interval = interval});
        const auto isHopeless = [&](const monitor::Gateway& gateway) {
            return gateway.page ? plan.skipsUnused && gateway.page->counts.requests == 0 : gateway.error.has_value();
        };
        const monitor::Present& present = source->present();
        QObject::connect(source.get(), &monitor::Source::updated, &loop, [&, isHopeless, start = present.now] {
            // A Prometheus has watched already.
            const monitor::WallTime from =
                present.readings.empty() ? start : std::min(start, present.readings.front()->from);
            if (present.now - from + interval / 2 >= plan.watch || std::ranges::all_of(present.gateways, isHopeless)) {
                source->disconnect(&loop);
                finishOne();
            }
        });
    }
    QTimer::singleShot(std::chrono::ceil<milliseconds>(plan.watch + plan.patience), Qt::PreciseTimer, &loop,
                       &QEventLoop::quit);
    loop.exec();
    return source;
}

} // namespace spillway::cli
