#include "cli/policy_save.h"

#include "base/amounts.h"
#include "base/json.h"
#include "cli/option_values.h"
#include "cli/policy_guard.h"
#include "cli/policy_output.h"
#include "deployment/client/await.h"
#include "deployment/saving/saving.h"

#include <QDeadlineTimer>
#include <QThread>

#include <algorithm>

namespace spillway::cli {
namespace {

using deployment::Fleet;

OrExit<> confirm(Session& session) {
    if (!isInteractive()) {
        return tl::unexpected(
            stop(Exit::BadInput, Tr::tr("Nothing was written. There is no terminal to ask on, so add --yes to save.")));
    }
    const deployment::Deployment& target = session.connection().deployment();
    const QString word = target.production ? target.name : "yes";
    const QString answer = ask(Tr::tr("Type “%1” to save:").arg(word)).value_or(QString()).trimmed();
    if (answer.compare(word, Qt::CaseInsensitive) == 0 || (!target.production && answer.toLower() == "y")) {
        return {};
    }
    return tl::unexpected(stop(Exit::CheckFailed, Tr::tr("Nothing was written.")));
}

void showReview(Session& session, const deployment::Review& review) {
    note(Tr::tr("Changes to %1:").arg(session.title()) + "\n  " + toLines(review.changes(), "\n  "));
    for (const QString& line : review.notes()) {
        note(line);
    }
    if (const QString overlap = review.overlapNote(); !overlap.isEmpty()) {
        note(overlap);
    }
}

Fleet readFleetWithin(deployment::Connection& connection, Duration time) {
    const auto timeout = std::clamp(std::chrono::ceil<std::chrono::milliseconds>(time), connection.timing().optional,
                                    connection.timing().read);
    return deployment::await<Fleet>([&](const auto& reply) { connection.readFleet(reply, timeout); }).value();
}

QStringList unconfirmedGateways(const Fleet& fleet) {
    QStringList ids;
    for (const deployment::GatewayNode& node : fleet.gateways) {
        if (node.lost || (node.live && !node.converged)) {
            ids << node.id;
        }
    }
    return ids;
}

Fleet awaitRollout(deployment::Connection& connection, Duration patience) {
    const QDeadlineTimer deadline(patience);
    QString shown;
    while (true) {
        Fleet fleet = readFleetWithin(connection, deadline.remainingTimeAsDuration());
        if (fleet.rollout == Fleet::Rollout::Converged || deadline.hasExpired()) {
            return fleet;
        }
        if (std::exchange(shown, fleet.rolloutText()) != fleet.rolloutText()) {
            note(Tr::tr("Waiting: %1").arg(shown));
        }
        QThread::msleep(250);
    }
}

Exit reportRollout(Session& session, Duration patience, Json& result, bool json) {
    const Fleet fleet = awaitRollout(session.connection(), patience);
    const bool converged = fleet.rollout == Fleet::Rollout::Converged;
    result["gateways"] = toJson(fleet.gateways);
    result["converged"] = converged;
    const QStringList unconfirmed = unconfirmedGateways(fleet);
    result["unconfirmed"] = unconfirmed;
    if (!json) {
        printGateways(fleet);
    }
    if (converged) {
        return Exit::Done;
    }
    return stop(Exit::CheckFailed,
                Tr::tr("The policy is stored, but the wait ran out: %1. %2")
                    .arg(fleet.rolloutText(), unconfirmed.isEmpty()
                                                  ? fleet.caveat
                                                  : Tr::tr("Not confirmed by: %1.").arg(unconfirmed.join(", ")))
                    .trimmed());
}

Exit reportVerdict(guard::Guard& guard, Json& result, bool json) {
    awaitVerdict(guard);
    result["guard"] = toJson(guard.story());
    if (!json) {
        print(guard.headline());
        print("  " + guard.detail());
    }
    const bool didHarm = guard.leaning() == guard::Verdict::Harmful || guard.leaning() == guard::Verdict::Reverted;
    return didHarm ? Exit::CheckFailed : Exit::Done;
}

/// Why nothing was read, where the source says.
QString readingProblem(const monitor::Present& present) {
    const auto failed = std::ranges::find_if(present.gateways, [](const auto& each) { return each.error.has_value(); });
    return QString::fromStdString(present.error.value_or(failed == present.gateways.end() ? "" : *failed->error));
}

/// A guard needs a time before the save to compare with.
OrExit<Observation> observeBefore(Session& session, const PolicyOptions& options, Duration guarded) {
    if (guarded <= Duration::zero()) {
        return observe(&session, options, options.version.empty() ? usualObservation : Duration());
    }
    const Duration before = std::min<Duration>(guarded, std::chrono::seconds(20));
    if (!options.watch && !session.connection().deployment().hasPrometheus()) {
        note(Tr::tr("Reading the gateways' metrics for %1 before the save…")
                 .arg(QString::fromStdString(localSpan(before))));
    }
    return observe(&session, options, before).and_then([&](Observation seen) -> OrExit<Observation> {
        if (!seen.source && options.revert) {
            return tl::unexpected(
                stop(Exit::BadInput,
                     Tr::tr("--revert needs a time before the save to compare with, so --watch cannot be 0.")));
        }
        if (seen.source && seen.source->present().readings.empty()) {
            return tl::unexpected(
                stop(Exit::ServerFailed,
                     Tr::tr("Nothing was written, because --guard got no reading of the gateways' metrics. %1")
                         .arg(readingProblem(seen.source->present()))
                         .trimmed()));
        }
        seen.source = seen.source ? std::move(seen.source) : monitor::openSource(session.connection());
        return seen;
    });
}

OrExit<> commit(Session& session, guard::Guard& guard, const deployment::Review& review, guard::Plan plan,
                const Observation& seen, const PolicyOptions& options) {
    if (options.guard || (options.watch && seen.source)) {
        plan.forecast = printForecast(seen, review);
    }
    printAdvice(review.next, guard::newWarnings(adviceOn(review.current.values, &session, seen),
                                                adviceOn(review.next, &session, seen)));
    if (const QString notice = session.connection().release().workersNotice(review.current.values, review.next);
        !notice.isEmpty()) {
        note(notice);
    }
    if (const OrExit<> confirmed = options.yes ? OrExit<>() : confirm(session); !confirmed) {
        return confirmed;
    }
    if (options.wait) {
        // Those that are live now must confirm, whatever becomes of them.
        readFleetWithin(session.connection(), {});
    }
    const auto saved = deployment::await<deployment::Saved>(
        [&](const auto& reply) { guard.save(review, plan, seen.source.get(), reply); });
    if (!saved) {
        return tl::unexpected(stop(saved.error()));
    }
    if (saved->confirmedByReading) {
        note(Tr::tr("The server's answer was lost, but reading the policy again shows that it was stored."));
    }
    session.connection().setWatching(guard.isBusy());
    return {};
}

} // namespace

Exit savePolicy(Session& session, const policy::Policy& next, const PolicyOptions& options) {
    const OrExit<Duration> wait = timeOption("--wait", options.wait, {});
    const OrExit<guard::Plan> plan = wait ? planOf(options) : tl::unexpected(wait.error());
    if (!plan) {
        return plan.error();
    }
    guard::Guard guard(session.connection());
    noteAbandonedWatch(guard);
    const deployment::Review review{.current = session.policy(), .next = next};
    const bool saves = !review.changes().empty();
    if (saves) {
        showReview(session, review);
    }
    const OrExit<Observation> seen = observeBefore(session, options, saves ? plan->watch : Duration());
    if (!seen) {
        return seen.error();
    }
    Json result{{"saved", saves},
                {"changes", toJson(review.changes())},
                {"advice", adviceJson(next, adviceOn(next, &session, *seen))}};
    if (const OrExit<> done = saves ? commit(session, guard, review, *plan, *seen, options) : OrExit<>(); !done) {
        return done.error();
    }
    if (!options.json) {
        print(saves ? Tr::tr("Saved to %1.").arg(session.title())
                    : Tr::tr("The server already holds this policy. Nothing was written."));
    }
    Exit status = options.wait ? reportRollout(session, *wait, result, options.json) : Exit::Done;
    if (options.guard) {
        result["guard"] = nullptr;
        status = std::max(status, saves ? reportVerdict(guard, result, options.json) : Exit::Done);
    }
    result["policy"] = toJson(session.policy());
    if (options.json) {
        printJson(result);
    }
    return status;
}

} // namespace spillway::cli
