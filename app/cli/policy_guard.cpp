#include "cli/policy_guard.h"

#include "cli/option_values.h"
#include "cli/stop_request.h"
#include "guard/wording.h"

#include <QDeadlineTimer>
#include <QEventLoop>

namespace spillway::cli {

OrExit<guard::Plan> planOf(const PolicyOptions& options) {
    const OrExit<Duration> watch = timeOption("--guard", options.guard, {}, guard::longestWatch);
    if (!watch) {
        return tl::unexpected(watch.error());
    }
    if (options.guard && *watch < std::chrono::seconds(1)) {
        return tl::unexpected(stop(Exit::BadInput, Tr::tr("--guard needs a second or more, such as 5m.")));
    }
    const QString reason = QString::fromStdString(options.reason);
    if (reason.size() > guard::longestReason) {
        return tl::unexpected(
            stop(Exit::BadInput, Tr::tr("--reason may have %L1 characters at most.").arg(guard::longestReason)));
    }
    return guard::Plan{.reason = reason, .watch = *watch, .takesBack = options.revert};
}

std::optional<guard::Forecast> printForecast(const Observation& seen, const deployment::Review& review) {
    if (!seen.twin) {
        note(Tr::tr("There is no forecast: the metrics showed no traffic to learn from."));
        return std::nullopt;
    }
    const Result<guard::Forecast> forecast = guard::Forecast::of(*seen.twin, review.current.values, review.next);
    if (!forecast) {
        note(Tr::tr("There is no forecast. %1").arg(QString::fromStdString(forecast.error())));
        return std::nullopt;
    }
    note(Tr::tr("Forecast on the present traffic:"));
    for (const guard::ForecastRow& row : guard::rowsOf(*forecast)) {
        note("  " + Tr::tr("%1: %2 now, %3 after")
                        .arg(QString::fromStdString(row.label), QString::fromStdString(row.now),
                             QString::fromStdString(row.after)));
    }
    if (const std::string remarks =
            guard::sentences({describeHarm(*forecast), describeCause(*forecast), forecast->doubt});
        !remarks.empty()) {
        note(remarks);
    }
    return *forecast;
}

void noteAbandonedWatch(const guard::Guard& guard) {
    if (guard.stage() == guard::Guard::Stage::Over) {
        note(guard.headline() + ' ' + guard.detail());
    }
}

void awaitVerdict(guard::Guard& guard) {
    using namespace std::chrono_literals;
    catchStopSignals();
    QEventLoop loop;
    QDeadlineTimer quiet;
    QString lastNews;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &loop, [&] {
        if (stopRequested()) {
            guard.cutShort();
        }
        if (!guard.isBusy()) {
            loop.quit();
            return;
        }
        const bool isTakingBack = guard.stage() == guard::Guard::Stage::TakingBack;
        const QString news =
            isTakingBack ? guard.detail() : QString(guard.leaning() == guard::Verdict::Unrelated ? "unrelated" : "");
        if (std::exchange(lastNews, news) != news || quiet.hasExpired()) {
            quiet.setRemainingTime(30s);
            note((guard.headline() + "\n  " + guard.detail()).trimmed());
        }
    });
    timer.start(50ms);
    loop.exec();
}

} // namespace spillway::cli
