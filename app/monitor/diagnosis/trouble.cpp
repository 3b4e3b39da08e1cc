#include "monitor/diagnosis/trouble.h"

#include "monitor/diagnosis/backlog.h"
#include "objective/chance.h"

#include <algorithm>
#include <cmath>

namespace spillway::monitor {
namespace {

using namespace std::chrono_literals;
using Kind = objective::Reason::Kind;

constexpr std::array lookLengths{15s, 30s, 60s, 120s, 300s};

/// How rare by chance a miss must be to count, and how rare an improvement to end it.
struct Strictness {
    double miss;
    double recovery;
};
/// A look every few seconds makes thousands an hour.
constexpr Strictness forAlarm{1e-6, 1e-3};
constexpr Strictness forDoubt{3e-3, 5e-2};

uint64_t whole(double count) {
    return static_cast<uint64_t>(std::max(std::round(count), 0.0));
}

constexpr double beyondP99 = 0.01;

/// The p99 as far as it bears on the limit. One that chance or the buckets' width may explain is not known.
std::optional<Duration> judgedP99(const metrics::Histogram& times, std::optional<Duration> limit, double significance) {
    const auto p99 = times.quantile(1 - beyondP99);
    if (!limit || !p99 || *p99 <= *limit) {
        return p99;
    }
    const uint64_t slow = std::min(whole(times.surelySlowerThan(*limit)), whole(times.count()));
    return objective::chanceOfFailures(slow, whole(times.count()), 1 - beyondP99) < significance ? p99 : std::nullopt;
}

objective::Observed observed(double requests, double unserved) {
    return {.requests = whole(requests), .succeeded = whole(requests) - std::min(whole(unserved), whole(requests))};
}

bool isAboutLatency(const Trouble& trouble) {
    return trouble.kind == Kind::P99 || trouble.kind == Kind::FirstTokenP99;
}

double slowAmong(const metrics::RouteCounts& times, const Trouble& trouble, const Setup& setup) {
    return trouble.kind == Kind::P99 ? times.latency.likelySlowerThan(*setup.objective.p99)
                                     : times.firstByte.likelySlowerThan(*setup.objective.firstTokenP99);
}

/// How many requests a trouble is about, and how many of them are bad.
std::pair<double, double> extentOf(const Trouble& trouble, const Look& look, const Setup& setup) {
    const Breakdown& figures = look.figures;
    if (isAboutLatency(trouble)) {
        const metrics::RouteCounts times = look.all.counts.times();
        return {times.latency.count(), slowAmong(times, trouble, setup)};
    }
    if (trouble.route) {
        const RouteFigures& route = entryOf(figures.routes, *trouble.route);
        return {route.requests, route.unserved.value_or(route.requests)};
    }
    return {figures.requests(), figures.unserved()};
}

std::vector<Trouble> judged(const Look& look, const Setup& setup, double significance, bool countsAnyShortfall) {
    const Breakdown& figures = look.figures;
    const metrics::RouteCounts times = look.all.counts.times();
    objective::Evidence evidence{.whole = observed(figures.requests(), figures.unserved()),
                                 .backlogGrows = figures.backlog > 0};
    evidence.whole.p99 = judgedP99(times.latency, setup.objective.p99, significance);
    evidence.whole.firstTokenP99 = judgedP99(times.firstByte, setup.objective.firstTokenP99, significance);
    for (const auto& [model, route] : figures.routes) {
        if (route.unserved && route.requests > 0) {
            evidence.routes.push_back({.model = model, .observed = observed(route.requests, *route.unserved)});
        }
    }
    std::vector<Trouble> troubles;
    for (auto& reason :
         objective::judge(setup.objective, evidence, {.falseAlarm = significance, .doubtsTheWhole = true}).reasons) {
        const bool counts =
            reason.standing == objective::Standing::Missed || reason.kind == Kind::Backlog || countsAnyShortfall;
        if (counts && reason.kind != Kind::NoRequests) {
            Trouble trouble{.kind = reason.kind, .text = std::move(reason.text)};
            trouble.route = reason.route ? std::optional(evidence.routes[*reason.route].model) : std::nullopt;
            const auto [requests, bad] = extentOf(trouble, look, setup);
            trouble.share = std::min(bad / std::max(requests, 1.0), 1.0);
            troubles.push_back(std::move(trouble));
        }
    }
    return troubles;
}

bool isOver(const Trouble& trouble, std::span<const Look> later, const Setup& setup, double significance) {
    const bool isLatency = isAboutLatency(trouble);
    const double allowed = isLatency ? beyondP99 : 1 - setup.objective.requiredSuccess();
    return std::ranges::any_of(later, [&](const Look& look) {
        const auto [requests, bad] = extentOf(trouble, look, setup);
        if (whole(requests) <= whole(bad) || bad > allowed * requests) {
            return false;
        }
        // A backlog loses nothing yet, so a short look that sees none of its own says nothing against it.
        return trouble.kind != Kind::Backlog &&
               1 - objective::chanceOfFailures(whole(bad) + 1, whole(requests), 1 - std::min(trouble.share, 0.999)) <
                   significance;
    });
}

/// The position of the shortest look that shows trouble which is not over, with that trouble.
std::pair<size_t, std::vector<Trouble>> firstTrouble(const std::vector<Look>& looks, const Setup& setup,
                                                     bool forCertain) {
    const Strictness strictness = forCertain ? forAlarm : forDoubt;
    std::set<std::pair<Kind, std::optional<std::string>>> over;
    for (size_t index = 0; index < looks.size(); ++index) {
        if (forCertain && looks[index].isOnlySuspected) {
            continue;
        }
        auto troubles = judged(looks[index], setup, strictness.miss, !forCertain && index + 1 == looks.size());
        std::erase_if(troubles, [&](const Trouble& trouble) {
            if (isOver(trouble, std::span(looks).first(index), setup, strictness.recovery)) {
                over.emplace(trouble.kind, trouble.route);
            }
            return over.contains({trouble.kind, trouble.route});
        });
        if (!troubles.empty()) {
            std::ranges::for_each(troubles, [&](Trouble& trouble) { trouble.isCertain = forCertain; });
            return {index, std::move(troubles)};
        }
    }
    return {};
}

/// The first of the readings from which on the most requests are bad beyond a third of the present share.
size_t onsetOf(const Trouble& trouble, const Look& look, ReadingsView readings, const Setup& setup) {
    const bool isLatency = isAboutLatency(trouble);
    const double share = isLatency ? trouble.share : 1 - look.figures.success().value_or(1);
    // Requests that wait in vain pile up before they are lost.
    const Ledger& now = look.figures.ledger;
    const bool pilesUp = 2 * (now.failed - now.unanswered + now.noTarget) < look.figures.unserved();
    size_t onset = readings.size() - 1;
    double excess = 0;
    double most = 0;
    for (size_t index = readings.size(); index-- > 0 && excess > -most - look.figures.unserved();) {
        const Reading& reading = *readings[index];
        if (index + 1 < readings.size() && readings[index + 1]->from - reading.to > lookLengths.back()) {
            break;
        }
        const Ledger ledger = Ledger::of(reading.counts);
        const double bad = isLatency ? slowAmong(reading.counts.times(), trouble, setup)
                                     : ledger.lost() + (pilesUp ? ledger.stillOpen : 0);
        excess += bad - share / 3 * ledger.routed();
        if (excess > most) {
            most = excess;
            onset = index;
        }
    }
    return onset;
}

std::set<std::string> lateRoutesIn(const Findings& findings, const Setup& setup) {
    std::set<std::string> late;
    const double ended = findings.look.all.counts.times().latency.count();
    for (const Trouble& trouble : findings.troubles) {
        for (const auto& [model, route] : findings.look.figures.routes) {
            if (isAboutLatency(trouble) && slowAmong(route.times, trouble, setup) > 0.2 * trouble.share * ended) {
                late.insert(model);
            }
        }
    }
    return late;
}

} // namespace

Look Look::at(ReadingsView readings, const Usual& usual, const Setup& setup) {
    Look look{.readings = readings, .all = joined(readings)};
    const Backlog backlog = backlogIn(readings, look.all, usual);
    look.figures = Breakdown::of(look.all, usual, setup, backlog.growth);
    // Requests for a slow route that was not in use pile up for a while too.
    const bool mayBeNewTraffic = look.figures.guessed && look.all.seconds() < 90;
    look.isOnlySuspected = backlog.growth > look.figures.ledger.lost() && (!backlog.isCertain || mayBeNewTraffic);
    return look;
}

Findings findTrouble(ReadingsView readings, const Usual& usual, const Setup& setup) {
    std::vector<Look> looks;
    for (const auto length : lookLengths) {
        // The second allows for reads that come a little early or late.
        const ReadingsView recent = within(readings, readings.back()->to - length + 1s);
        if (looks.empty() || recent.size() > looks.back().readings.size()) {
            looks.push_back(Look::at(recent, usual, setup));
        }
    }
    if (auto [index, troubles] = firstTrouble(looks, setup, true); !troubles.empty()) {
        const size_t onset = onsetOf(troubles.front(), looks[index], readings, setup);
        Findings findings{
            .troubles = std::move(troubles), .look = std::move(looks[index]), .since = readings[onset]->from};
        // Calm readings from before it began would only blur its figures.
        if (readings.size() - onset < findings.look.readings.size()) {
            Look sharper = Look::at(readings.subspan(onset), usual, setup);
            if (auto same = judged(sharper, setup, forAlarm.miss, false); same.size() >= findings.troubles.size()) {
                std::ranges::for_each(same, [](Trouble& trouble) { trouble.isCertain = true; });
                findings.troubles = std::move(same);
                findings.look = std::move(sharper);
            }
        }
        findings.course = Breakdown::of(joined(readings.subspan(onset)), usual, setup);
        findings.lateRoutes = lateRoutesIn(findings, setup);
        return findings;
    }
    if (auto [index, troubles] = firstTrouble(looks, setup, false); !troubles.empty()) {
        return {.troubles = std::move(troubles), .look = std::move(looks[index])};
    }
    constexpr double enoughRequests = 20;
    size_t index = 0;
    while (index + 1 < looks.size() &&
           (looks[index].all.seconds() < 45 || looks[index].figures.requests() < enoughRequests) &&
           judged(looks[index + 1], setup, forDoubt.miss, true).empty()) {
        ++index;
    }
    return {.look = std::move(looks[index])};
}

} // namespace spillway::monitor
