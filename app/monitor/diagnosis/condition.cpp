#include "monitor/diagnosis/condition.h"

#include "base/translate.h"
#include "monitor/diagnosis/suspects.h"
#include "objective/chance.h"

#include <algorithm>
#include <cmath>

namespace spillway::monitor {
namespace {

class Examination {
public:
    Examination(const Findings& findings, const Usual& usual, const Setup& setup)
        : m_findings(findings), m_look(findings.look), m_now(findings.look.figures), m_usual(usual), m_setup(setup),
          m_latest(Breakdown::of(*m_look.readings.back(), usual, setup)),
          m_before(Breakdown::of({.counts = usual.counts}, usual, setup)) {}

    [[nodiscard]] Condition conditionOf(const std::string& name) const {
        const ProviderFigures& provider = m_now.providers.at(name);
        const Ledger& ledger = m_now.ledger;
        const double unlabelled = ledger.noTarget + ledger.abandoned + m_now.backlog;
        const double withoutTarget = unlabelled > 0 ? provider.missing * ledger.noTarget / unlabelled : 0;
        const double failed = provider.failed + withoutTarget;
        const double heldUp = provider.shed + provider.missing - withoutTarget;
        if (isBeyondChance(failed + heldUp, provider.ok + failed + heldUp)) {
            return failed > heldUp ? kindOfFailure(provider) : kindOfDelay(name);
        }
        if (isLate(name)) {
            return hasQueue(provider) && !hasSlowedDown(name) ? Condition::Overloaded : Condition::Slow;
        }
        const bool isAvoided = m_look.all.counts.hidesQueues && m_look.all.counts.retries > 0 &&
                               shortfallAmongPeers(name, m_now, m_usual) > provider.ok;
        if (isAvoided || provider.breaker > Setup::Breaker::Closed) {
            return Condition::PassedOver;
        }
        if (provider.ok > failed + heldUp) {
            return Condition::Serving;
        }
        // The counters are silent about a provider that loses everything, so only a calm whole proves it idle.
        const bool isInUse = failed + heldUp > 0 || (provider.queue && provider.queue->busy.last > 0);
        const bool isRuledOut = m_findings.troubles.empty() || provider.queue || !m_now.guessed;
        return !isInUse && isRuledOut ? Condition::Idle : Condition::Unknown;
    }

private:
    [[nodiscard]] bool isBeyondChance(double bad, double requests) const {
        const auto count = [](double amount) { return static_cast<uint64_t>(std::round(amount)); };
        return objective::chanceOfFailures(count(bad), count(requests), m_setup.objective.requiredSuccess()) < 1e-3;
    }

    /// Only the whole gateway counts failed connections and missing responses.
    [[nodiscard]] Condition kindOfFailure(const ProviderFigures& provider) const {
        const metrics::Counts& counts = m_look.all.counts;
        if (provider.missing < provider.failed && counts.connectErrors >= provider.failed / 2) {
            return Condition::Unreachable;
        }
        if (provider.missing < provider.failed &&
            (m_now.ledger.unanswered >= provider.failed / 2 || runsIntoTimeout(provider))) {
            return provider.ok > 0 ? Condition::TimingOut : Condition::NotAnswering;
        }
        return Condition::Failing;
    }

    [[nodiscard]] Condition kindOfDelay(const std::string& name) const {
        const ProviderFigures& provider = m_now.providers.at(name);
        if (isSilent(name)) {
            return Condition::NotAnswering;
        }
        const bool queues =
            provider.shed > 0 ||
            (provider.queue ? hasQueue(provider) : m_setup.workers && (m_now.backlog > 0 || provider.ok <= 0));
        return queues && !hasSlowedDown(name) ? Condition::Overloaded : Condition::Slow;
    }

    [[nodiscard]] bool isSilent(const std::string& name) const {
        const ProviderFigures& provider = m_now.providers.at(name);
        const ProviderFigures& latest = entryOf(m_latest.providers, name);
        const auto reads = static_cast<double>(m_look.readings.size());
        // One that serves a request now and then is merely slow.
        if (latest.ok > 0 || (provider.ok > 0 && provider.ok < 3 * reads && !servedOnlyAtFirst(name))) {
            return false;
        }
        if (latest.queue && m_setup.workers) {
            // It may be answering callers that have left. Then more calls end than timeouts can account for.
            const metrics::QueueCounts& queue = *latest.queue;
            return queue.waits.count() <= queue.busy.rise || runsIntoTimeout(provider) ||
                   ((m_look.readings.size() > 1 || m_look.all.seconds() >= 10) &&
                    provider.queue->waits.count() <= queue.busy.last);
        }
        return !fellBehindFirst(provider) && !hasFullQueueThatMoves(provider);
    }

    [[nodiscard]] bool servedOnlyAtFirst(const std::string& name) const {
        return std::ranges::none_of(m_look.readings.subspan(1), [&](const auto& reading) {
            return std::ranges::any_of(reading->counts.targets, [&](const auto& target) {
                return target.first.provider == name && target.second.ok > 0;
            });
        });
    }

    /// Its last successes had waited ever longer, so the queue outgrew its callers' patience.
    [[nodiscard]] bool fellBehindFirst(const ProviderFigures& provider) const {
        if (!m_findings.course) {
            return false;
        }
        return std::ranges::any_of(provider.routes, [&](const std::string& model) {
            const RouteFigures& route = entryOf(m_findings.course->routes, model);
            const double late = answersNearPatience(route.times.firstByte, m_now.routes.at(model));
            return slowdownOf(model, *m_findings.course, m_usual) > 2 ||
                   (late >= 5 && late > 0.3 * (route.requests - route.unserved.value_or(0)));
        });
    }

    /// A full queue takes a request only when a call has ended, though that call's caller may have left long ago.
    [[nodiscard]] bool hasFullQueueThatMoves(const ProviderFigures& provider) const {
        const auto sheds = [](const auto& reading) { return reading->counts.shed() > 0; };
        const ReadingsView full = m_look.readings.subspan(1);
        if (provider.shed <= 0 || full.empty() || !std::ranges::all_of(m_look.readings, sheds)) {
            return false;
        }
        const Reading all = joined(full);
        const Duration timeout = m_setup.policy ? m_setup.policy->headerTimeout() : Duration::zero();
        const auto workers = static_cast<double>(all.gateways * m_setup.workers.value_or(1));
        const double timeouts = timeout > Duration::zero() ? workers * all.seconds() / toSeconds(timeout) : 0;
        return all.counts.disconnects + all.counts.open.rise > 2 * timeouts + 3 * std::sqrt(all.counts.open.last) + 5;
    }

    [[nodiscard]] bool runsIntoTimeout(const ProviderFigures& provider) const {
        const auto time = callTimeOf(provider);
        const Duration timeout = m_setup.policy ? m_setup.policy->headerTimeout() : Duration::zero();
        return time && timeout > Duration::zero() && *time > timeout / 2;
    }

    [[nodiscard]] bool hasQueue(const ProviderFigures& provider) const {
        return provider.queue && provider.queue->waiting.seconds > provider.queue->busy.seconds / 2;
    }

    [[nodiscard]] bool hasSlowedDown(const std::string& name) const {
        const ProviderFigures& provider = m_now.providers.at(name);
        const ProviderFigures& before = entryOf(m_before.providers, name);
        if (!m_usual.seconds) {
            return false;
        }
        if (const auto now = callTimeOf(provider), usual = callTimeOf(before); now && usual) {
            return *now > 2 * *usual;
        }
        // It serves fewer than it used to, and not because a surge has outgrown its callers' patience.
        const double usual = before.ok / *m_usual.seconds * m_look.all.seconds();
        return provider.ok < 0.6 * usual && provider.ok + provider.missing + provider.shed < 1.5 * usual;
    }

    /// It serves a route that makes the whole miss its latency, and stands out there if any provider does.
    [[nodiscard]] bool isLate(const std::string& name) const {
        const auto isLateRoute = [&](const std::string& model) { return m_findings.lateRoutes.contains(model); };
        const auto standsOut = [&](const std::string& peer) {
            const ProviderFigures& figures = m_now.providers.at(peer);
            return figures.queue ? hasQueue(figures) || hasSlowedDown(peer)
                                 : shortfallAmongPeers(peer, m_now, m_usual) > 0;
        };
        return std::ranges::any_of(m_now.providers.at(name).routes, [&](const std::string& model) {
            return isLateRoute(model) &&
                   (standsOut(name) || std::ranges::none_of(m_now.routes.at(model).providers, standsOut));
        });
    }

    const Findings& m_findings;
    const Look& m_look;
    const Breakdown& m_now;
    const Usual& m_usual;
    const Setup& m_setup;
    Breakdown m_latest;
    Breakdown m_before;
};

} // namespace

std::string_view key(Condition condition) {
    constexpr std::array<std::string_view, 10> keys{"unknown",     "idle",         "serving", "passed_over",
                                                    "slow",        "overloaded",   "failing", "timing_out",
                                                    "unreachable", "not_answering"};
    return keys.at(static_cast<size_t>(condition));
}

std::string label(Condition condition) {
    const std::array labels{translate("Monitor", "Not known"),   translate("Monitor", "Idle"),
                            translate("Monitor", "Serving"),     translate("Monitor", "Passed over"),
                            translate("Monitor", "Slow"),        translate("Monitor", "Overloaded"),
                            translate("Monitor", "Failing"),     translate("Monitor", "Timing out"),
                            translate("Monitor", "Unreachable"), translate("Monitor", "Not answering")};
    return labels.at(static_cast<size_t>(condition));
}

std::map<std::string, Condition> conditionsIn(const Findings& findings, const Usual& usual, const Setup& setup) {
    const Examination examination(findings, usual, setup);
    std::map<std::string, Condition> conditions;
    for (const auto& [name, provider] : findings.look.figures.providers) {
        conditions[name] = examination.conditionOf(name);
    }
    return conditions;
}

double answersNearPatience(const metrics::Histogram& firstBytes, const RouteFigures& route) {
    if (route.abandoned < route.requests / 4 || route.abandoned < 1) {
        return 0;
    }
    return firstBytes.likelySlowerThan(
        scaled(std::chrono::milliseconds(1), route.times.latency.sumMs / route.abandoned / 3));
}

std::optional<Duration> callTimeOf(const ProviderFigures& provider) {
    if (!provider.queue || provider.queue->busy.seconds <= 0) {
        return std::nullopt;
    }
    const double ended = std::max(provider.queue->waits.count() - provider.queue->busy.rise, provider.calls());
    return scaled(std::chrono::seconds(1), provider.queue->busy.seconds / std::max(ended, 1.0));
}

} // namespace spillway::monitor
