#include "cli/policy_save.h"

#include "base/json.h"
#include "cli/option_values.h"
#include "cli/policy_advice.h"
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

Exit report(Session& session, const policy::Changes& changes, const Json& advice, std::optional<Duration> patience,
            bool json) {
    Json result{{"saved", !changes.empty()},
                {"changes", toJson(changes)},
                {"policy", toJson(session.policy())},
                {"advice", advice}};
    if (!json) {
        print(changes.empty() ? Tr::tr("The server already holds this policy. Nothing was written.")
                              : Tr::tr("Saved to %1.").arg(session.title()));
    }
    Exit status = Exit::Done;
    if (patience) {
        const Fleet fleet = awaitRollout(session.connection(), *patience);
        const bool converged = fleet.rollout == Fleet::Rollout::Converged;
        result["gateways"] = toJson(fleet.gateways);
        result["converged"] = converged;
        const QStringList unconfirmed = unconfirmedGateways(fleet);
        result["unconfirmed"] = unconfirmed;
        if (!json) {
            printGateways(fleet);
        }
        if (!converged) {
            status = stop(Exit::CheckFailed,
                          Tr::tr("The policy is stored, but the wait ran out: %1. %2")
                              .arg(fleet.rolloutText(),
                                   unconfirmed.isEmpty() ? fleet.caveat
                                                         : Tr::tr("Not confirmed by: %1.").arg(unconfirmed.join(", ")))
                              .trimmed());
        }
    }
    if (json) {
        printJson(result);
    }
    return status;
}

} // namespace

Exit savePolicy(Session& session, const policy::Policy& next, const PolicyOptions& options) {
    const OrExit<Duration> wait = timeOption("--wait", options.wait, {});
    if (!wait) {
        return wait.error();
    }
    const deployment::Review review{.current = session.policy(), .next = next};
    if (!review.changes().empty()) {
        showReview(session, review);
    }
    const auto advice = printAdvice(next, &session, options);
    if (!advice) {
        return advice.error();
    }
    if (!review.changes().empty()) {
        if (const QString notice = session.connection().release().workersNotice(review.current.values, next);
            !notice.isEmpty()) {
            note(notice);
        }
        if (const OrExit<> confirmed = options.yes ? OrExit<>() : confirm(session); !confirmed) {
            return confirmed.error();
        }
        if (options.wait) {
            // Those that are live now must confirm, whatever becomes of them.
            readFleetWithin(session.connection(), {});
        }
        const auto saved = deployment::await<deployment::Saved>(
            [&](const auto& reply) { deployment::commitSave(session.connection(), review, reply); });
        if (!saved) {
            return stop(saved.error());
        }
        if (saved->confirmedByReading) {
            note(Tr::tr("The server's answer was lost, but reading the policy again shows that it was stored."));
        }
    }
    return report(session, review.changes(), *advice, options.wait ? std::optional(*wait) : std::nullopt, options.json);
}

} // namespace spillway::cli
