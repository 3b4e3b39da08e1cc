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

    std::unique_ptr<monitor::Source> source;
    const deployment::UsageLog* usage = nullptr;
    const auto interval =
        std::clamp(std::chrono::ceil<milliseconds>(survey.watch / 4), milliseconds(50), milliseconds(5000));
    if (survey.watch > Duration::zero()) {
        ++pending;
        source = monitor::openSource(connection, {.interval = interval});
        usage = new deployment::UsageLog(connection, *source);
        const auto isHopeless = [&](const monitor::Gateway& gateway) {
            return gateway.page ? survey.skipsUnused && gateway.page->counts.requests == 0 : gateway.error.has_value();
        };
        const monitor::Present& present = source->present();
        QObject::connect(source.get(), &monitor::Source::updated, &loop, [&, isHopeless, start = present.now] {
            if (present.now - start + interval / 2 >= survey.watch ||
                std::ranges::all_of(present.gateways, isHopeless)) {
                source->disconnect(&loop);
                finishOne();
            }
        });
    }
    QTimer::singleShot(std::chrono::ceil<milliseconds>(survey.watch + survey.patience), Qt::PreciseTimer, &loop,
                       &QEventLoop::quit);
    loop.exec();
    return deployment::Observation::of(connection, usage);
}

} // namespace spillway::cli
