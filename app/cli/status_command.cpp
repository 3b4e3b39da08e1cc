#include "cli/status_command.h"

#include "base/amounts.h"
#include "base/json.h"
#include "cli/option_values.h"
#include "cli/status_output.h"
#include "cli/survey.h"

#include <QEventLoop>

#include <algorithm>

namespace spillway::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto longestUnaskedWatch = 60s;

/// Whether watching for longer is unlikely to change the verdict.
bool isSettled(const monitor::Status& status) {
    const monitor::Present& present = status.present;
    const auto cannotBeRead = [](const monitor::Gateway& gateway) { return gateway.error.has_value(); };
    if (present.error || std::ranges::all_of(present.gateways, cannotBeRead)) {
        return true;
    }
    if (present.readings.empty()) {
        return false;
    }
    const monitor::Reading all = joined(present.readings);
    const monitor::Diagnosis& diagnosis = status.diagnosis;
    const auto hasLasted = [&](Duration time) { return all.to - all.from + present.period / 2 >= time; };
    if (diagnosis.since) {
        const bool isNamed =
            std::ranges::any_of(diagnosis.causes, [](const auto& cause) { return cause.provider.has_value(); });
        return hasLasted(isNamed && !diagnosis.figures.guessed ? 15s : 30s);
    }
    if (diagnosis.state == monitor::State::Idle) {
        const auto isUnused = [](const auto& gateway) { return gateway.page && gateway.page->counts.requests <= 0; };
        return hasLasted(15s) || std::ranges::all_of(present.gateways, isUnused);
    }
    // Fewer requests would too often hide a tenth that is lost, and those that pile up may yet be lost.
    constexpr double enoughRequests = 100;
    const bool isAmple = monitor::Ledger::of(all.counts).succeeded >= enoughRequests &&
                         all.counts.open.rise <= 0.05 * all.counts.requests;
    const bool doubtsRequests = diagnosis.figures.success() < status.setup.objective.requiredSuccess();
    const bool awaitsGateway = std::ranges::any_of(
        present.gateways, [](const monitor::Gateway& gateway) { return !gateway.error && !gateway.latest; });
    return hasLasted(isAmple && !doubtsRequests && !awaitsGateway ? 15s : longestUnaskedWatch);
}

} // namespace

Exit runStatus(const StatusOptions& options) {
    const OrExit<Duration> watch = timeOption("--watch", options.watch, longestUnaskedWatch, 1h);
    const auto session = watch ? Session::open(options.target) : tl::unexpected(watch.error());
    if (!session) {
        return session.error();
    }
    deployment::Connection& connection = (*session)->connection();
    const bool hasPrometheus = connection.deployment().hasPrometheus();
    if (const auto stored = (*session)->readPolicy(); !stored) {
        // The state of the gateways matters most when the control plane is down.
        if (!hasPrometheus && connection.deployment().gateways.isEmpty()) {
            return stop(stored.error());
        }
        note(Tr::tr("%1 Going on without the policy.").arg(stored.error().message));
    }
    survey(**session, {.patience = 5s});
    if (options.watch || !hasPrometheus) {
        note(options.watch
                 ? Tr::tr("Watching the gateways' metrics for %1…").arg(QString::fromStdString(localSpan(*watch)))
                 : Tr::tr("Watching the gateways' metrics until the verdict is sound, a minute at most…"));
    }

    const auto interval =
        std::clamp<std::chrono::milliseconds>(std::chrono::ceil<std::chrono::milliseconds>(*watch / 3), 100ms, 5s);
    monitor::Monitor watcher(connection, monitor::openSource(connection, {.interval = interval}));
    QEventLoop loop;
    QObject::connect(&watcher, &monitor::Monitor::updated, &loop, [&, start = std::chrono::steady_clock::now()] {
        const monitor::Status& status = *watcher.status();
        const Duration watched = std::chrono::steady_clock::now() - start;
        // A verdict takes two reads, however short the watch.
        const bool isOver = watched + interval / 2 >= *watch && (hasPrometheus || watched + interval / 2 >= interval);
        // Prometheus has done the watching already.
        const bool hasPast = hasPrometheus && !status.present.readings.empty();
        if (isOver ||
            (options.watch ? status.present.error && status.present.readings.empty() : hasPast || isSettled(status))) {
            loop.quit();
        }
    });
    loop.exec();

    const monitor::Status& status = *watcher.status();
    if (options.json) {
        printJson(statusJson(status));
    } else {
        printStatus(status, watcher.source().title());
    }
    return status.diagnosis.state <= monitor::State::Healthy ? Exit::Done : Exit::CheckFailed;
}

} // namespace spillway::cli
