#include "cli/policy_advice.h"

#include "base/json.h"
#include "cli/option_values.h"
#include "cli/policy_output.h"
#include "cli/survey.h"
#include "twin/sources/configured.h"
#include "twin/twin.h"

namespace spillway::cli {

OrExit<Observation> observe(Session* session, const PolicyOptions& options, Duration usual) {
    using namespace std::chrono_literals;
    const OrExit<Duration> watch = timeOption("--watch", options.watch, usual, longestWatch);
    if (!watch || session == nullptr) {
        return watch.map([](Duration) { return Observation(); });
    }
    // Advice must not hold up a save for long, and a revert not at all.
    const Duration patience = usual > 0s ? 3000ms : 500ms;
    Observation seen{
        survey(*session, {.watch = *watch, .patience = patience, .skipsUnused = !options.watch && !options.guard})};
    if (seen.source) {
        const monitor::Present& present = seen.source->present();
        const auto recent =
            within(present.readings, present.now - 1min - std::chrono::ceil<std::chrono::seconds>(*watch));
        if (auto built = twin::learn(twin::Configured::of(session->connection())
                                         .evidence({recent.begin(), recent.end()}, present.gateways))) {
            seen.twin = std::move(built->scenario);
        }
    }
    return seen;
}

std::vector<policy::Advice> adviceOn(const policy::Policy& policy, Session* session, const Observation& seen) {
    return policy::advise(policy, session ? twin::adviceFacts(session->connection().fleet(),
                                                              session->connection().release().assumed(), seen.twin)
                                          : policy::Facts());
}

void printAdvice(const policy::Policy& policy, const std::vector<policy::Advice>& all) {
    for (const policy::Advice& advice : all) {
        note((advice.isWarning ? Tr::tr("Advice: %1") : Tr::tr("Note: %1")).arg(QString::fromStdString(advice.title)) +
             "\n  " + QString::fromStdString(advice.reason));
        if (const policy::Changes fix = policy::diff(policy, policy.with(advice.fix)); !fix.empty()) {
            note("  " + Tr::tr("Fix: %1").arg(toLines(fix, ", ")));
        }
    }
}

Json adviceJson(const policy::Policy& policy, const std::vector<policy::Advice>& all) {
    Json list = Json::array();
    for (const policy::Advice& advice : all) {
        list.push_back({{"id", advice.id},
                        {"level", advice.isWarning ? "warning" : "note"},
                        {"field", policy::spec(advice.field).key},
                        {"title", advice.title},
                        {"reason", advice.reason},
                        {"fix", toJson(policy::diff(policy, policy.with(advice.fix)))}});
    }
    return list;
}

} // namespace spillway::cli
