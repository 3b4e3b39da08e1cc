#include "cli/policy_advice.h"

#include "base/json.h"
#include "cli/option_values.h"
#include "cli/policy_output.h"
#include "cli/survey.h"

namespace spillway::cli {

OrExit<Json> printAdvice(const policy::Policy& policy, Session* session, const PolicyOptions& options) {
    using std::chrono::seconds;
    const OrExit<Duration> watch = timeOption("--watch", options.watch, seconds(2), deployment::usageKept);
    if (!watch) {
        return tl::unexpected(watch.error());
    }
    // Advice must not hold up a save for long, least of all while the deployment is in trouble.
    const policy::Facts facts =
        session ? observe(*session, {.watch = *watch, .patience = seconds(3), .skipsUnused = !options.watch}).facts()
                : policy::Facts();
    Json all = Json::array();
    for (const policy::Advice& advice : policy::advise(policy, facts)) {
        const QString title = QString::fromStdString(advice.title);
        const QString reason = QString::fromStdString(advice.reason);
        const policy::Changes fix = policy::diff(policy, policy.with(advice.fix));
        note((advice.isWarning ? Tr::tr("Advice: %1") : Tr::tr("Note: %1")).arg(title) + "\n  " + reason);
        if (!fix.empty()) {
            note("  " + Tr::tr("Fix: %1").arg(toLines(fix, ", ")));
        }
        all.push_back({{"id", advice.id},
                       {"level", advice.isWarning ? "warning" : "note"},
                       {"field", policy::spec(advice.field).key},
                       {"title", title},
                       {"reason", reason},
                       {"fix", toJson(fix)}});
    }
    return all;
}

} // namespace spillway::cli
