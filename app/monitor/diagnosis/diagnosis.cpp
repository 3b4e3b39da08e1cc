#include "monitor/diagnosis/diagnosis.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"
#include "monitor/diagnosis/backlog.h"
#include "monitor/diagnosis/causes.h"
#include "objective/wording.h"

#include <algorithm>
#include <cmath>

namespace spillway::monitor {
namespace {

using namespace std::chrono_literals;

/// Failing rather than degraded: a tenth of all requests or half of a route's, and far more than is allowed.
bool isGross(double unserved, bool isRoute, const Setup& setup) {
    return unserved >= std::max(isRoute ? 0.5 : 0.1, std::min(2 * (1 - setup.objective.requiredSuccess()), 1.0));
}

State stateOf(const Trouble& trouble, const Breakdown& figures, const Setup& setup) {
    if (!trouble.isCertain) {
        return State::Unknown;
    }
    const bool isLoss = trouble.kind == objective::Reason::Kind::Success;
    const bool onlyWaits = figures.backlog > 0 && !isGross(figures.ledger.lost() / figures.requests(), false, setup);
    return isLoss && !onlyWaits && isGross(trouble.share, trouble.route.has_value(), setup) ? State::Failing
                                                                                            : State::Degraded;
}

/// So long without a request that it is no longer a pause between two.
bool hasFallenIdle(ReadingsView readings) {
    const ReadingsView recent = within(readings, readings.back()->to - 5min);
    double quiet = 0;
    double earlier = 0;
    double requests = 0;
    for (const auto& reading : recent) {
        const metrics::Counts& counts = reading->counts;
        const bool isQuiet = counts.requests <= 0 && counts.open.seconds <= 0;
        earlier += isQuiet ? 0 : quiet + reading->seconds();
        quiet = isQuiet ? quiet + reading->seconds() : 0;
        requests += counts.requests;
    }
    return quiet > 0 && (earlier <= 0 || (quiet >= 10 && requests / earlier * quiet >= 10));
}

void judgeRoutes(Diagnosis& diagnosis, const Findings& findings, const Setup& setup) {
    const double required = setup.objective.requiredSuccess();
    for (const auto& [model, route] : diagnosis.figures.routes) {
        const auto success = route.success();
        State& state = diagnosis.routes[model] = success >= required ? State::Healthy : State::Unknown;
        if (route.requests <= 0 && route.unserved) {
            state = State::Idle;
        }
        for (const Trouble& trouble : findings.troubles) {
            const bool isTheWhole =
                !trouble.route && success && *success < required && route.requests >= diagnosis.figures.requests() - 1;
            if (trouble.isCertain && (trouble.route == model || isTheWhole)) {
                state = std::max(state, isGross(1 - *success, true, setup) ? State::Failing : State::Degraded);
            }
        }
        state = findings.lateRoutes.contains(model) ? std::max(state, State::Degraded) : state;
    }
}

void worsen(Diagnosis& diagnosis, State state, std::string summary, Cause cause) {
    if (state > diagnosis.state || diagnosis.summary.empty()) {
        diagnosis.state = std::max(state, diagnosis.state);
        diagnosis.summary = std::move(summary);
    }
    diagnosis.causes.push_back(std::move(cause));
}

std::string turnedAwayIn(const Ledger& ledger) {
    return translate("Monitor", "{0} of requests are turned away before any provider.")
        .with(localPercent(std::min(ledger.turnedAway / ledger.arrived, 1.0), 0));
}

void judgeRequests(Diagnosis& diagnosis, ReadingsView readings, const Setup& setup) {
    // Callers whose requests fail back off, so a silence right after trouble is part of it.
    const bool isIdle = hasFallenIdle(readings) &&
                        !findTrouble(within(readings, readings.back()->to - 59s), diagnosis.usual, setup).since;
    const Findings findings = findTrouble(isIdle ? readings.last(1) : readings, diagnosis.usual, setup);
    const Ledger& ledger = findings.look.figures.ledger;
    diagnosis.reading = findings.look.all;
    if (const auto missing = missingSeries(findings.look.all.counts)) {
        worsen(diagnosis, State::Unknown, translate("Monitor", "Requests cannot be accounted for."),
               {translate("Monitor", "The metrics lack {0}. Check that nothing drops it on the way.").with(*missing)});
        return;
    }
    diagnosis.figures = findings.look.figures;
    diagnosis.providers = conditionsIn(findings, diagnosis.usual, setup);
    diagnosis.since = findings.since;
    judgeRoutes(diagnosis, findings, setup);
    explainTrouble(diagnosis, findings, setup);
    for (const Trouble& trouble : findings.troubles) {
        diagnosis.state = std::max(diagnosis.state, stateOf(trouble, diagnosis.figures, setup));
    }
    if (findings.since) {
        diagnosis.summary = summaryOf(findings);
        const auto isSilent = [&](const Cause& cause) {
            return cause.provider && diagnosis.providers.at(*cause.provider) == Condition::NotAnswering;
        };
        if (std::ranges::any_of(diagnosis.causes, isSilent) &&
            isGross(1 - diagnosis.figures.success().value_or(1), false, setup)) {
            diagnosis.state = State::Failing;
        }
    } else if (!findings.troubles.empty()) {
        const bool onlyWaits = diagnosis.figures.backlog > ledger.lost();
        diagnosis.summary = (onlyWaits ? summaryOf(findings) : findings.troubles.front().text) + ' ' +
                            translate("Monitor", "It is too early to be sure.");
    } else if (ledger.turnedAway >= 3 && isGross(ledger.turnedAway / ledger.arrived, false, setup)) {
        worsen(diagnosis, State::Unknown, turnedAwayIn(ledger),
               {translate("Monitor", "They lack a valid key, are over a budget or a rate limit, are malformed or name "
                                     "no route. No policy setting changes that.")});
    } else if (const int64_t stuck = std::llround(stuckIn(findings.look.all, diagnosis.usual)); stuck > 0) {
        worsen(diagnosis, State::Unknown,
               translate("Monitor", "%Ln requests are open, far more than the traffic explains.", nullptr, stuck),
               {translate("Monitor", "Requests that are open may be slow, or may be stuck.")});
    } else if (ledger.succeeded > 0) {
        diagnosis.state = State::Healthy;
        if (ledger.turnedAway >= std::max(3.0, 0.01 * ledger.arrived)) {
            diagnosis.remarks.push_back({turnedAwayIn(ledger)});
        }
        diagnosis.summary = translate("Monitor", "{0} of requests succeed.")
                                .with(objective::measuredShare(*diagnosis.figures.success()));
    } else if (isIdle) {
        diagnosis.summary = translate("Monitor", "No requests arrive.");
    } else {
        worsen(diagnosis, State::Unknown, translate("Monitor", "No request has succeeded yet."),
               {translate("Monitor", "Requests that are open may be slow, or may be stuck.")});
    }
}

void judgeGateway(Diagnosis& diagnosis, const Gateway& gateway, bool anyAnswers, WallTime now, Duration period) {
    const std::string name = printable(gateway.name);
    if (gateway.error || (gateway.page && now - gateway.readAt > 2.5 * period)) {
        // With none answering, it may well be our own way to them that is down.
        const bool isLost = gateway.page && anyAnswers;
        const std::string reason = gateway.error.value_or(translate("Monitor", "It does not answer."));
        worsen(diagnosis, isLost ? State::Degraded : State::Unknown,
               isLost ? translate("Monitor", "A gateway has stopped answering.")
                      : translate("Monitor", "Not all gateways can be read."),
               {.text = translate("Monitor", "Gateway {0} cannot be read, so its requests are not counted. {1}")
                            .with(name, reason),
                .gateway = gateway.name});
    } else if (gateway.restartedAt && *gateway.restartedAt > now - 5min) {
        const Cause restart{
            .text = translate("Monitor", "Gateway {0} restarted. What became of its open requests is not known.")
                        .with(name),
            .gateway = gateway.name};
        if (*gateway.restartedAt == gateway.readAt) {
            worsen(diagnosis, State::Unknown, translate("Monitor", "A gateway has just restarted."), restart);
        } else {
            diagnosis.remarks.push_back(restart);
        }
    } else if (!gateway.latest) {
        worsen(diagnosis, State::Unknown, translate("Monitor", "Not all gateways have been read twice yet."),
               {.text = translate("Monitor", "Gateway {0} is not counted until its next read.").with(name),
                .gateway = gateway.name});
    }
}

void judgeFleet(Diagnosis& diagnosis, ReadingsView readings, std::span<const Gateway> gateways, const Setup& setup,
                WallTime now) {
    int restarts = 0;
    std::ranges::for_each(within(readings, now - 5min), [&](const auto& reading) { restarts += reading->restarts; });
    // A rollout restarts each of them once.
    if (restarts > std::max<int64_t>(std::ssize(gateways), 2)) {
        worsen(diagnosis, State::Degraded, translate("Monitor", "Gateways keep restarting."),
               {translate("Monitor",
                          "Counters have fallen %Ln times in five minutes. A gateway keeps crashing, or one address "
                          "leads to several gateways.",
                          nullptr, restarts)});
    }
    if (const int64_t known = std::ssize(gateways); known < setup.liveGateways) {
        worsen(diagnosis, State::Unknown, translate("Monitor", "Only part of the fleet is read."),
               {translate("Monitor",
                          "Only %Ln of {0} live gateways are read. Add the others' addresses, or a Prometheus that "
                          "scrapes them all.",
                          nullptr, known)
                    .with(setup.liveGateways)});
    }
}

} // namespace

std::string_view key(State state) {
    constexpr std::array<std::string_view, 5> keys{"idle", "healthy", "unknown", "degraded", "failing"};
    return keys.at(static_cast<size_t>(state));
}

std::string label(State state) {
    const std::array labels{translate("Monitor", "Idle"), translate("Monitor", "Healthy"),
                            translate("Monitor", "Not known"), translate("Monitor", "Degraded"),
                            translate("Monitor", "Failing")};
    return labels.at(static_cast<size_t>(state));
}

Diagnosis diagnose(ReadingsView readings, std::span<const Gateway> gateways, const Setup& setup, WallTime now,
                   Duration period) {
    readings = within(readings, WallTime::min(), now);
    Diagnosis diagnosis{.state = State::Idle, .usual = Usual::of(readings, gateways)};
    if (!readings.empty() && now - readings.back()->to <= 2.5 * period) {
        judgeRequests(diagnosis, readings, setup);
    } else {
        diagnosis.state = State::Unknown;
        diagnosis.summary = translate("Monitor", "There are no current readings.");
    }
    const bool anyAnswers = std::ranges::any_of(gateways, [&](const Gateway& gateway) {
        return gateway.page && !gateway.error && now - gateway.readAt <= 2.5 * period;
    });
    for (const Gateway& gateway : gateways) {
        judgeGateway(diagnosis, gateway, anyAnswers, now, period);
    }
    judgeFleet(diagnosis, readings, gateways, setup, now);
    return diagnosis;
}

Diagnosis review(const Reading& reading, const Usual& usual, const Setup& setup) {
    Diagnosis diagnosis{.state = State::Idle, .usual = usual};
    judgeRequests(diagnosis, Readings{std::make_shared<Reading>(reading)}, setup);
    return diagnosis;
}

} // namespace spillway::monitor
