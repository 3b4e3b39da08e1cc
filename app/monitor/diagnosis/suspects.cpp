#include "monitor/diagnosis/suspects.h"

#include <algorithm>
#include <cmath>

namespace spillway::monitor {
namespace {

/// Trouble is known to exist by the time that a suspect is sought, so this need not guard against false alarms.
constexpr double deviations = 3;

/// What `seen` lacks of its usual part of `whole`, if that is beyond chance; else 0.
double shortfall(double seen, double whole, double usualPart, double usualWhole, double beyond = deviations) {
    if (usualWhole <= 0) {
        return 0;
    }
    const double share = std::min(usualPart / usualWhole, 1.0);
    const double expected = share * whole;
    const double variance = expected * std::max(1 - share, 0.25) * (1 + whole / usualWhole);
    return expected - seen > beyond * std::sqrt(variance) ? expected - seen : 0;
}

double usualSuccesses(const Usual& usual, const std::string& provider) {
    double ok = 0;
    for (auto target = usual.counts.targets.lower_bound({provider, ""});
         target != usual.counts.targets.end() && target->first.provider == provider; ++target) {
        ok += target->second.ok;
    }
    return ok;
}

/// Those that `weigh` gives a positive weight, the weightiest first, until they make up `enough`.
template <typename Figures, typename Weigh>
Shares sharesBy(const std::map<std::string, Figures>& all, Weigh weigh, double enough = HUGE_VAL) {
    std::multimap<double, std::string, std::greater<>> ranked;
    for (const auto& [name, figures] : all) {
        ranked.emplace(weigh(name, figures), name);
    }
    Shares shares;
    double total = 0;
    for (auto next = ranked.begin(); next != ranked.end() && next->first > 0 && total < enough; ++next) {
        total += shares[next->second] = next->first;
    }
    std::ranges::for_each(shares, [&](auto& share) { share.second /= total; });
    return shares;
}

bool anyAmong(const std::set<std::string>& names, const Shares& shares) {
    return std::ranges::any_of(names, [&](const std::string& name) { return shares.contains(name); });
}

class Search {
public:
    Search(const Breakdown& labelled, const Reading& reading, const Usual& usual, const Setup& setup)
        : m_now(labelled), m_reading(reading), m_usual(usual), m_setup(setup),
          m_requestsWait(labelled.ledger.abandoned + labelled.backlog > labelled.ledger.noTarget) {}

    [[nodiscard]] Suspects run() const {
        Suspects found{.providers = m_requestsWait ? holdingCalls() : Shares()};
        found.routes = conspicuousRoutes(found.providers);
        if (found.routes.empty()) {
            found.routes = routesThrough(found.providers);
        }
        if (found.routes.empty()) {
            found.guessed = m_now.routes.size() > 1;
            found.routes = remainingRoutes();
        }
        if (found.providers.empty()) {
            found.providers = providersOf(found.routes);
        }
        return found;
    }

private:
    /// Where queues are shown: providers that were given more requests than they ended.
    [[nodiscard]] Shares holdingCalls() const {
        return sharesBy(
            m_now.providers,
            [&](const std::string&, const ProviderFigures& provider) {
                if (!provider.queue) {
                    return 0.0;
                }
                const metrics::QueueCounts& queue = *provider.queue;
                const double given =
                    std::max(queue.waits.count(), provider.calls() + queue.busy.rise) + queue.waiting.rise;
                const double held = given - provider.calls();
                // By chance, it differs only by how many of its calls happen to be under way.
                const double underWay = provider.calls() * std::min(usualSeconds(provider) / m_reading.seconds(), 1.0);
                // Callers that leave a standing queue joined it earlier.
                const double left = queue.waiting.seconds > 2 * queue.busy.seconds
                                        ? std::min(queue.waiting.last, m_now.ledger.abandoned)
                                        : 0;
                return std::max(held > deviations * std::sqrt(2 * underWay + 1) ? held : 0, left);
            },
            enough());
    }

    /// Routes whose callers leave, that end fewer requests than usual, or that have slowed down.
    [[nodiscard]] Shares conspicuousRoutes(const Shares& providers) const {
        const auto slowed = [&](const std::string& model) {
            return m_requestsWait && slowdownOf(model, m_now, m_usual) > 1;
        };
        const bool anySlowed = std::ranges::any_of(m_now.routes, [&](const auto& each) { return slowed(each.first); });
        const double unlabelled = m_now.ledger.noTarget + m_now.ledger.untimed + m_now.backlog;
        // A queue spares none of its routes, so a slight sign is enough for each.
        const bool sharesAQueue = std::ranges::any_of(providers, [&](const auto& each) {
            const metrics::QueueCounts& queue = m_now.providers.at(each.first).queue.value();
            return queue.waiting.seconds > queue.busy.seconds / 2;
        });
        return sharesBy(
            m_now.routes,
            [&](const std::string& model, const RouteFigures& route) {
                if (!providers.empty() && !route.providers.empty() && !anyAmong(route.providers, providers)) {
                    return 0.0;
                }
                // Without a usual rate, a surge on another route would look like a shortfall on this one.
                const bool isComparable = m_usual.seconds || !anySlowed || route.requests <= 0;
                const double lacking = isComparable ? shortfallOf(model, route, sharesAQueue ? 1 : deviations) : 0;
                return route.abandoned + std::max(lacking, slowed(model) ? std::min(route.requests, unlabelled) : 0);
            },
            sharesAQueue ? HUGE_VAL : enough());
    }

    [[nodiscard]] double shortfallOf(const std::string& model, const RouteFigures& route, double beyond) const {
        double whole = m_now.requests();
        if (m_usual.seconds) {
            whole = std::min(whole, m_usual.ledger.routed() / *m_usual.seconds * m_reading.seconds());
        }
        return shortfall(route.requests, whole, usualRequests(model), m_usual.ledger.routed(), beyond);
    }

    [[nodiscard]] Shares routesThrough(const Shares& providers) const {
        return sharesBy(m_now.routes, [&](const std::string& model, const RouteFigures& route) {
            return anyAmong(route.providers, providers) ? usualRequests(model) + route.requests + 1 : 0;
        });
    }

    /// Without a calm time to compare with, a route that loses everything shows nothing at all.
    [[nodiscard]] Shares remainingRoutes() const {
        const Ledger& usual = m_usual.ledger;
        const double usualLoss = usual.noTarget + usual.untimed + std::max(usual.stillOpen, 0.0);
        const bool neverWasCalm =
            !m_usual.seconds && 2 * usualLoss * m_now.requests() >= m_now.unserved() * usual.routed();
        const Shares lopsided = sharesBy(m_now.routes, [&](const std::string& model, const RouteFigures&) {
            const auto isSilent = [&](const Setup::Target& target) {
                return !target.isStandby && entryOf(m_now.providers, target.name.provider).calls() <= 0;
            };
            const double requests = m_now.routes.at(model).requests;
            return m_requestsWait && requests >= 10 && std::ranges::any_of(entryOf(m_setup.routes, model), isSilent)
                       ? requests
                       : 0;
        });
        const Shares silent = sharesBy(m_now.routes, [&](const std::string& model, const RouteFigures& route) {
            return route.requests <= 0 && (neverWasCalm || m_now.ledger.succeeded <= 0) ? usualRequests(model) + 0.1
                                                                                        : 0;
        });
        if (!lopsided.empty() || !silent.empty()) {
            return lopsided.empty() ? silent : lopsided;
        }
        const Shares active =
            sharesBy(m_now.routes, [](const std::string&, const RouteFigures& route) { return route.requests; });
        return active.size() == 1 ? active : Shares();
    }

    /// Those that lag behind their peers or, if none does, all of them. A request runs out of targets only if all fail.
    [[nodiscard]] Shares providersOf(const Shares& routes) const {
        const auto weightOf = [&](const ProviderFigures& provider) {
            double weight = 0;
            for (const std::string& model : provider.routes) {
                weight += entryOf(routes, model) / static_cast<double>(m_now.routes.at(model).providers.size());
            }
            return weight;
        };
        const Shares lagging = sharesBy(m_now.providers, [&](const std::string& name, const ProviderFigures& provider) {
            const bool lags = m_requestsWait && (provider.ok <= 0 || shortfallAmongPeers(name, m_now, m_usual) > 0);
            return lags ? weightOf(provider) : 0;
        });
        return sharesBy(m_now.providers, [&](const std::string& name, const ProviderFigures& provider) {
            const auto hasLaggard = [&](const std::string& model) {
                return anyAmong(m_now.routes.at(model).providers, lagging);
            };
            return lagging.contains(name) || std::ranges::none_of(provider.routes, hasLaggard) ? weightOf(provider) : 0;
        });
    }

    [[nodiscard]] double usualRequests(const std::string& model) const {
        return entryOf(m_usual.counts.routes, model).latency.count();
    }

    /// The mean latency of its slowest route.
    [[nodiscard]] double usualSeconds(const ProviderFigures& provider) const {
        const auto meanOf = [](const metrics::Histogram& times) {
            return times.sumMs / 1000 / std::max(times.count(), 1.0);
        };
        double slowest = provider.routes.empty() ? meanOf(m_usual.latency) : 0;
        for (const std::string& model : provider.routes) {
            slowest = std::max(slowest, meanOf(entryOf(m_usual.counts.routes, model).latency));
        }
        return slowest;
    }

    /// Once most of the requests are placed, a further suspect is more likely chance.
    [[nodiscard]] double enough() const {
        return 0.7 * (m_now.ledger.noTarget + m_now.ledger.abandoned + m_now.backlog);
    }

    const Breakdown& m_now;
    const Reading& m_reading;
    const Usual& m_usual;
    const Setup& m_setup;
    /// Most of them waited in vain, rather than ran out of targets.
    bool m_requestsWait;
};

} // namespace

Suspects findSuspects(const Breakdown& labelled, const Reading& reading, const Usual& usual, const Setup& setup) {
    return Search(labelled, reading, usual, setup).run();
}

double slowdownOf(const std::string& model, const Breakdown& labelled, const Usual& usual) {
    const RouteFigures& route = entryOf(labelled.routes, model);
    const metrics::Histogram& before = entryOf(usual.counts.routes, model).firstByte;
    const double served = route.requests - route.unserved.value_or(0);
    if (served < 1 || before.sumMs <= 0) {
        return 1;
    }
    const double factor = route.times.firstByte.sumMs / served / (before.sumMs / before.count());
    // Times to the first byte vary by about as much as their mean.
    return factor > 1.3 + deviations * std::sqrt(1 / served + 1 / before.count()) ? factor : 1;
}

double shortfallAmongPeers(const std::string& provider, const Breakdown& labelled, const Usual& usual) {
    std::set<std::string> peers;
    for (const std::string& model : labelled.providers.at(provider).routes) {
        peers.insert(labelled.routes.at(model).providers.begin(), labelled.routes.at(model).providers.end());
    }
    double now = 0;
    double before = 0;
    for (const std::string& peer : peers) {
        now += labelled.providers.at(peer).ok;
        before += usualSuccesses(usual, peer);
    }
    return shortfall(labelled.providers.at(provider).ok, now, usualSuccesses(usual, provider), before);
}

} // namespace spillway::monitor
