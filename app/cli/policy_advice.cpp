#include "cli/policy_advice.h"

#include "base/json.h"
#include "cli/option_values.h"
#include "cli/policy_output.h"
#include "cli/survey.h"
#include "twin/sources/configured.h"
#include "twin/twin.h"

namespace spillway::cli {
namespace {

/// Advice must not hold up a save for long, least of all while the deployment is in trouble.
policy::Facts factsOf(Session& session, Duration watch, bool wasAskedToWatch) {
    constexpr std::chrono::seconds patience{3};
    const auto source = survey(session, {.watch = watch, .patience = patience, .skipsUnused = !wasAskedToWatch});
    deployment::Connection& connection = session.connection();
    std::optional<lab::Scenario> scenario;
    if (source) {
        const monitor::Present& present = source->present();
        const auto recent = within(present.readings, present.now - std::chrono::minutes(1) -
                                                         std::chrono::ceil<std::chrono::seconds>(watch));
        if (auto built = twin::learn(
                twin::Configured::of(connection).evidence({recent.begin(), recent.end()}, present.gateways))) {
            scenario = std::move(built->scenario);
        }
    }
    return twin::adviceFacts(connection.fleet(), connection.release().assumed(), scenario);
}

} // namespace

OrExit<Json> printAdvice(const policy::Policy& policy, Session* session, const PolicyOptions& options) {
    using std::chrono::seconds;
    const OrExit<Duration> watch = timeOption("--watch", options.watch, seconds(2), longestWatch);
    if (!watch) {
        return tl::unexpected(watch.error());
    }
    const policy::Facts facts = session ? factsOf(*session, *watch, options.watch.has_value()) : policy::Facts();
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
