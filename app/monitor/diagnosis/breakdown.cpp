#include "monitor/diagnosis/breakdown.h"

#include "monitor/diagnosis/suspects.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace spillway::monitor {
namespace {

using metrics::Counts;
using metrics::TargetCounts;
using metrics::TargetName;

/// The metrics count successes by target and times by route. This joins the two.
class TargetMap {
public:
    TargetMap(const Counts& counts, const Usual& usual, const Setup& setup) : m_counts(counts) {
        for (const auto& [model, targets] : setup.routes) {
            m_routes[model];
            for (const Setup::Target& target : targets) {
                link(model, target.name);
            }
        }
        std::set<TargetName> seen;
        std::set<std::string> hidden;
        for (const Counts* each : {&counts, &usual.counts}) {
            std::ranges::for_each(each->targets, [&](const auto& target) { seen.insert(target.first); });
            std::ranges::for_each(each->routes, [&](const auto& route) { hidden.insert(route.first); });
        }
        std::erase_if(hidden, [&](const std::string& model) { return !m_routes[model].targets.empty(); });
        linkHidden(std::move(hidden), std::move(seen));
        divideShared();
    }

    struct Route {
        std::set<TargetName> targets;
        TargetCounts counts;
        bool sharesTargets = false;
        /// Its targets are only known to be among these.
        bool isPooled = false;
        double weight = 1;
    };

    [[nodiscard]] const std::map<std::string, Route>& routes() const { return m_routes; }

private:
    void link(const std::string& model, const TargetName& target) {
        if (m_routes[model].targets.insert(target).second) {
            m_users[target].push_back(&m_routes[model]);
        }
    }

    /// Routes that the config does not show. A target bears its route's name unless it renames the model.
    void linkHidden(std::set<std::string> models, std::set<TargetName> targets) {
        for (const std::string& model : models) {
            for (const TargetName& target : targets) {
                if (model == target.upstreamModel || model.ends_with('/' + target.upstreamModel)) {
                    link(model, target);
                }
            }
        }
        std::erase_if(models, [&](const std::string& model) { return !m_routes[model].targets.empty(); });
        std::erase_if(targets, [&](const TargetName& target) { return m_users.contains(target); });
        for (const std::string& model : models) {
            m_routes[model].isPooled = models.size() > 1;
            std::ranges::for_each(targets, [&](const TargetName& target) { link(model, target); });
        }
    }

    /// Proportional fitting: each target's counts go to its routes so that every route gets about what it ended.
    void divideShared() {
        const bool anyShared = std::ranges::any_of(m_users, [](const auto& each) { return each.second.size() > 1; });
        for (int round = anyShared ? 12 : 1; round > 0; --round) {
            for (auto& [model, route] : m_routes) {
                const double got = route.counts.ok + route.counts.errors;
                route.weight *= entryOf(m_counts.routes, model).latency.count() / (got > 0 ? got : 1);
                route.counts = {};
            }
            for (const auto& [name, users] : m_users) {
                divide(entryOf(m_counts.targets, name), users);
            }
        }
    }

    static void divide(const TargetCounts& target, const std::vector<Route*>& users) {
        double total = 0;
        std::ranges::for_each(users, [&](const Route* route) { total += route->weight; });
        for (Route* route : users) {
            const double share = total > 0 ? route->weight / total : 0;
            route->counts.ok += share * target.ok;
            route->counts.errors += share * target.errors;
            route->sharesTargets = route->sharesTargets || (share > 0 && share < 1);
        }
    }

    const Counts& m_counts;
    std::map<std::string, Route> m_routes;
    std::map<TargetName, std::vector<Route*>> m_users;
};

/// The losses that are in a route's histogram. Returns how many of them fit no route.
double addRoutes(Breakdown& breakdown, const Counts& counts, const TargetMap& map) {
    const Ledger& ledger = breakdown.ledger;
    const double left = ledger.abandoned - ledger.untimed;
    double claimed = 0;
    for (const auto& [model, known] : map.routes()) {
        RouteFigures& route = breakdown.routes[model];
        route.times = entryOf(counts.routes, model);
        route.requests = route.times.latency.count();
        // The rest of what did not end at a target was served from the cache.
        route.unserved = std::clamp(route.requests - known.counts.ok, 0.0, known.counts.errors + left);
        route.abandoned = std::clamp(*route.unserved - known.counts.errors, 0.0, left);
        route.derived = known.sharesTargets && *route.unserved > 0;
        claimed += *route.unserved;
        for (const TargetName& target : known.isPooled ? std::set<TargetName>() : known.targets) {
            route.providers.insert(target.provider);
            breakdown.providers[target.provider].routes.insert(model);
        }
    }
    const double lost = ledger.failed + ledger.shed + left;
    for (auto& [model, route] : breakdown.routes) {
        *route.unserved *= claimed > lost ? lost / claimed : 1;
        if (map.routes().at(model).isPooled && *route.unserved > 0) {
            route.unserved.reset();
        }
    }
    return std::max(lost - claimed, 0.0);
}

/// Sheds are among a provider's errors, and only their total is counted apart.
void divideSheds(std::map<std::string, ProviderFigures>& providers, double shed) {
    const auto hasQueued = [](const ProviderFigures& each) { return each.queue && each.queue->waiting.seconds > 0; };
    const auto fitsAlone = [&](const ProviderFigures& each) { return std::abs(each.failed - shed) <= shed / 10; };
    const auto any = [](const ProviderFigures&) { return true; };
    for (const auto& isCandidate :
         std::array<std::function<bool(const ProviderFigures&)>, 3>{hasQueued, fitsAlone, any}) {
        double errors = 0;
        std::ranges::for_each(providers,
                              [&](const auto& each) { errors += isCandidate(each.second) ? each.second.failed : 0; });
        if (errors > 0 && errors >= 0.9 * shed) {
            for (auto& [name, provider] : providers) {
                provider.shed = isCandidate(provider) ? provider.failed * std::min(shed / errors, 1.0) : 0;
                provider.failed -= provider.shed;
            }
            return;
        }
    }
}

void addProviders(Breakdown& breakdown, const Counts& counts, const Usual& usual, const Setup& setup) {
    std::ranges::for_each(usual.counts.targets, [&](const auto& each) { breakdown.providers[each.first.provider]; });
    std::ranges::for_each(counts.queues, [&](const auto& each) { breakdown.providers[each.first]; });
    for (const auto& [name, target] : counts.targets) {
        breakdown.providers[name.provider].ok += target.ok;
        breakdown.providers[name.provider].failed += target.errors;
    }
    for (const auto& [model, targets] : setup.routes) {
        for (const Setup::Target& target : targets) {
            std::optional<Setup::Breaker>& worst = breakdown.providers[target.name.provider].breaker;
            worst = std::max(worst, target.breaker);
        }
    }
    for (auto& [name, provider] : breakdown.providers) {
        if (counts.showsQueues) {
            provider.queue = entryOf(counts.queues, name);
        }
    }
    divideSheds(breakdown.providers, breakdown.ledger.shed);
}

} // namespace

std::optional<double> RouteFigures::success() const {
    return unserved && requests > 0 ? std::optional(1 - *unserved / requests) : std::nullopt;
}

std::optional<double> Breakdown::success() const {
    return requests() > 0 ? std::optional(ledger.succeeded / requests()) : std::nullopt;
}

Breakdown Breakdown::of(const Reading& reading, const Usual& usual, const Setup& setup, double backlog) {
    Breakdown breakdown{.ledger = Ledger::of(reading.counts), .backlog = backlog};
    double unplaced = addRoutes(breakdown, reading.counts, TargetMap(reading.counts, usual, setup));
    addProviders(breakdown, reading.counts, usual, setup);

    const Ledger& ledger = breakdown.ledger;
    const double unlabelled = ledger.noTarget + ledger.untimed + backlog;
    if (unlabelled + ledger.abandoned > 0) {
        const Suspects suspects = findSuspects(breakdown, reading, usual, setup);
        breakdown.guessed = suspects.guessed;
        for (const auto& [model, share] : suspects.routes) {
            RouteFigures& route = breakdown.routes.at(model);
            route.requests += share * unlabelled;
            route.unserved = route.unserved ? std::optional(*route.unserved + share * unlabelled) : std::nullopt;
            route.abandoned += share * ledger.untimed;
            route.derived = route.derived || unlabelled > 0;
        }
        for (const auto& [name, share] : suspects.providers) {
            breakdown.providers.at(name).missing = share * (ledger.noTarget + ledger.abandoned + backlog);
        }
        unplaced += suspects.routes.empty() ? unlabelled : 0;
    }
    // No route is called well while more is lost than the objective allows and nobody knows where.
    if (unplaced > std::max(2.0, (1 - setup.objective.requiredSuccess()) * breakdown.requests())) {
        for (auto& [model, route] : breakdown.routes) {
            route.unserved = route.unserved > 0 ? route.unserved : std::nullopt;
        }
    }
    return breakdown;
}

} // namespace spillway::monitor
