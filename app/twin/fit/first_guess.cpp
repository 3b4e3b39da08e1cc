#include "twin/fit/first_guess.h"

#include "twin/fit/distance.h"
#include "twin/fit/paces.h"
#include "twin/fit/shapes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spillway::twin {
namespace {

using metrics::Histogram;
using monitor::entryOf;
using monitor::ProviderFigures;

/// Of a route's successes in a phase.
metrics::RouteCounts servedTimes(const Phase& phase, const std::string& model) {
    const monitor::RouteFigures& route = entryOf(phase.figures.routes, model);
    const monitor::Ledger& ledger = phase.figures.ledger;
    const double served = route.requests * route.success().value_or(phase.figures.success().value_or(0));
    const double lost = std::max(route.times.latency.count() - served, 0.0);
    // A refused connection gets no response either, but at once.
    const double timedOut = std::max(ledger.unanswered - phase.all.counts.connectErrors, 0.0);
    const double waited =
        std::min(lost, (ledger.untimed > 0 ? 0 : route.abandoned) + lost * timedOut / std::max(ledger.lost(), 1.0));
    const double timesWaiting = phase.all.counts.showsQueues ? waited : 0;
    return {withoutEnds(route.times.latency, lost - waited, waited),
            withoutEnds(route.times.firstByte, lost - timesWaiting, timesWaiting)};
}

class Guesser {
public:
    Guesser(const Course& course, const Evidence& evidence, Allowance allowance)
        : m_course(course), m_evidence(evidence), m_allowance(allowance), m_deployment(course.deployment),
          m_phases(allowance.change ? std::span(course.phases) : std::span(&course.whole, 1)) {}

    [[nodiscard]] Model run() const {
        Model model;
        for (const lab::Route& route : m_deployment.routes) {
            model.routes.push_back(routeOf(route));
        }
        for (const lab::Provider& provider : m_deployment.providers) {
            model.providers.push_back(providerOf(provider.name));
        }
        guessPaces(model, m_course, m_evidence);
        guessWarmUp(model);
        return model;
    }

private:
    /// The phase that shows a route's own times best: the first with a fair part of its successes.
    [[nodiscard]] const Phase& referenceOf(const std::string& model) const {
        const double enough = std::min(servedTimes(m_course.whole, model).latency.count() / 6, 100.0);
        const auto found = std::ranges::find_if(
            m_phases, [&](const Phase& phase) { return servedTimes(phase, model).latency.count() > enough; });
        return found != m_phases.end() ? *found : m_phases.front();
    }

    [[nodiscard]] RouteModel routeOf(const lab::Route& route) const {
        const Phase& phase = referenceOf(route.model);
        metrics::RouteCounts served = servedTimes(phase, route.model);
        if (m_allowance.failuresHang && route.targets.size() > 1) {
            // Those that hung first were served after the timeout.
            const double late = std::min(phase.all.counts.retries * phase.mix[*m_deployment.routeOf(route.model)],
                                         served.latency.count() / 2);
            served = {withoutEnds(served.latency, 0, late), withoutEnds(served.firstByte, 0, late)};
        }
        RouteModel model{.firstTokenShape = spreadAround(1, 0.5),
                         .restShape = spreadAround(1, 0.6),
                         .isUntimed = served.latency.count() < 0.5};
        if (!model.isUntimed && !takeLoggedTimes(model, route.model, phase)) {
            takeTimes(model, served);
        }
        const double own = ownShare(route, phase, meanSeconds(served.firstByte));
        if (model.isUntimed && !m_allowance.hangs && m_evidence.setup.workers && waitedInVain(route.model) > 0) {
            // The queue is so long that every caller has left before its turn.
            model.firstToken = 1.5 * workers() * phase.all.seconds() /
                               std::max(entryOf(phase.figures.routes, route.model).requests, 1.0) *
                               static_cast<double>(route.targets.size());
        } else if (!model.isUntimed) {
            model.firstToken =
                std::max(model.firstToken - (1 - own) * meanSeconds(served.firstByte), 0.1 * own * model.firstToken);
        }
        if (own < 0.6) {
            model.firstTokenShape = spreadAround(1, 0.5);
        } else if (const double cut = cutShare(phase, route.model);
                   !m_allowance.hangs && !model.isUntimed && cut > 0.005 && cut < 0.7) {
            const double seen = toSeconds(model.firstTokenShape.mean());
            model.firstTokenShape = withUnseenTail(model.firstTokenShape, cut);
            model.firstToken *= toSeconds(model.firstTokenShape.mean()) / seen;
        }
        model.patience = patienceOf(route.model, served);
        return model;
    }

    /// Of a route's requests, those that a timeout or their caller ended.
    static double cutShare(const Phase& phase, const std::string& model) {
        const monitor::RouteFigures& route = entryOf(phase.figures.routes, model);
        const double timedOut = std::max(phase.figures.ledger.unanswered - phase.all.counts.connectErrors, 0.0);
        return (route.abandoned + route.unserved.value_or(0) * timedOut / std::max(phase.figures.unserved(), 1.0)) /
               std::max(route.requests, 1.0);
    }

    void takeTimes(RouteModel& model, const metrics::RouteCounts& served) const {
        const double latency = meanSeconds(served.latency);
        const double body = latency - meanSeconds(served.firstByte);
        model.firstToken = std::max(meanSeconds(served.firstByte), 1e-3);
        model.firstTokenShape = timingOf(served.firstByte);
        if (body < 0.01 * latency + 0.002) {
            model.stream = 0;
            return;
        }
        model.rest = body;
        if (body < 0.2 * latency) {
            return;
        }
        // A first byte that comes as late as most answers end is that of an answer which does not stream.
        const Duration median = served.latency.quantile(0.5).value();
        const double whole = std::min(2 * served.firstByte.likelySlowerThan(median) / served.firstByte.count(), 0.9);
        if (m_allowance.mixedStreams && whole > 0.12 && body / (1 - whole) < latency) {
            model.stream = 1 - whole;
            model.rest = body / model.stream;
            model.firstToken = std::max(latency - model.rest, 0.02 * latency);
            model.firstTokenShape = timingOf(withoutEnds(served.firstByte, 0, whole * served.firstByte.count()));
        }
        model.restShape = timingOf(served.latency);
        model.restSpread = std::min(std::sqrt(latency / model.rest), 1.5);
    }

    [[nodiscard]] bool takeLoggedTimes(RouteModel& model, const std::string& name, const Phase& phase) const {
        std::vector<Duration> firstTokens;
        std::vector<Duration> rests;
        std::vector<Duration> wholes;
        for (const LoggedTry& row : m_evidence.log) {
            if (row.model == name && row.ending == LoggedTry::Ending::Succeeded && row.arrived >= phase.all.from &&
                row.arrived < phase.all.to && row.attempts.value_or(1) == 1) {
                wholes.push_back(row.latency);
                if (row.streams && row.firstByte) {
                    firstTokens.push_back(*row.firstByte);
                    rests.push_back(row.latency - *row.firstByte);
                }
            }
        }
        constexpr size_t enough = 20;
        if (wholes.size() < enough) {
            return false;
        }
        const auto sumOf = [](const std::vector<Duration>& times) {
            return std::accumulate(times.begin(), times.end(), Duration());
        };
        const bool streams = rests.size() >= enough / 2 && sumOf(rests) > sumOf(firstTokens) / 100;
        model.stream = streams ? static_cast<double>(rests.size()) / static_cast<double>(wholes.size()) : 0;
        model.firstTokenShape = timingOf(streams ? firstTokens : wholes);
        model.firstToken = toSeconds(model.firstTokenShape.mean());
        if (streams) {
            model.restShape = timingOf(rests);
            model.rest = toSeconds(model.restShape.mean());
        }
        return true;
    }

    [[nodiscard]] double workers() const {
        return static_cast<double>(m_evidence.setup.workers.value_or(0) * m_deployment.gateways);
    }

    /// The part of the time to the first byte that is not spent in a queue.
    [[nodiscard]] double ownShare(const lab::Route& route, const Phase& phase, double firstByte) const {
        if (!m_evidence.setup.workers || firstByte <= 0) {
            return 1;
        }
        double own = 0;
        double calls = 0;
        for (const lab::Target& target : route.targets) {
            const ProviderFigures& provider = entryOf(phase.figures.providers, target.provider);
            // Its workers cannot have been held for longer than this by each call.
            const double made = provider.queue
                                    ? provider.queue->waits.count()
                                    : provider.ok + (provider.missing > provider.ok ? provider.missing / 1.5 : 0);
            const double longest = workers() * phase.all.seconds() / std::max(made, 1.0);
            const double sharpness = 1.2 * std::sqrt(static_cast<double>(*m_evidence.setup.workers));
            double time = longest / std::pow(1 + std::pow(longest / firstByte, sharpness), 1 / sharpness);
            if (provider.queue && meanSeconds(provider.queue->waits) < firstByte / 2) {
                time = std::min(firstByte - meanSeconds(provider.queue->waits), longest);
            }
            own += provider.ok * (std::isfinite(time) && time > 0 ? time : firstByte);
            calls += provider.ok;
        }
        return calls > 0 ? own / calls / firstByte : 1;
    }

    [[nodiscard]] double waitedInVain(const std::string& model) const {
        double count = 0;
        for (const Phase& phase : m_course.phases) {
            count += entryOf(phase.figures.routes, model).abandoned +
                     (phase.figures.backlog > 0 ? entryOf(phase.figures.routes, model).unserved.value_or(0) : 0);
        }
        return count;
    }

    [[nodiscard]] double patienceOf(const std::string& model, const metrics::RouteCounts& served) const {
        const Phase& phase = *std::ranges::max_element(
            m_course.phases, {}, [&](const Phase& each) { return entryOf(each.figures.routes, model).abandoned; });
        const monitor::RouteFigures& route = entryOf(phase.figures.routes, model);
        if (route.abandoned < 2) {
            return 0;
        }
        std::vector<Duration> stays;
        for (const LoggedTry& row : m_evidence.log) {
            if (row.model == model && row.ending == LoggedTry::Ending::Abandoned) {
                stays.push_back(row.latency);
            }
        }
        if (!stays.empty()) {
            std::ranges::sort(stays);
            return std::clamp(toSeconds(stays[stays.size() / 2]), 0.05, 600.0);
        }
        const double succeeded = route.requests - route.unserved.value_or(0);
        const double servedSeconds = succeeded * meanSeconds(served.latency);
        const double slowestServed =
            toSeconds(servedTimes(m_course.whole, model).firstByte.quantile(0.97).value_or(Duration()));
        // Where those that left are not timed, Little's law still tells how long they stayed.
        const double seconds = phase.all.counts.showsQueues
                                   ? phase.all.counts.open.seconds - phase.all.counts.times().latency.sumMs / 1000
                                   : route.times.latency.sumMs / 1000 - servedSeconds;
        const double stayed =
            seconds / (phase.all.counts.showsQueues ? phase.figures.ledger.abandoned + phase.figures.backlog / 2
                                                    : route.abandoned);
        return std::clamp(route.abandoned > 0.15 * route.requests ? std::max(stayed, 0.8 * slowestServed)
                                                                  : slowestServed,
                          0.05, 600.0);
    }

    /// The part of the retries that a release without a count of failed attempts leaves unexplained.
    [[nodiscard]] double hiddenFailures(const Phase& phase, const std::string& name) const {
        const auto shortfallOf = [&](const std::string& provider) {
            double shortfall = 0;
            for (const lab::Route& route : m_deployment.routes) {
                double ok = 0;
                for (const lab::Target& target : route.targets) {
                    ok += entryOf(phase.figures.providers, target.provider).ok;
                }
                if (const double due = dueShare(route, provider); due > 0 && due < 1) {
                    shortfall += std::max(ok * due - entryOf(phase.figures.providers, provider).ok, 0.0) + 0.01 * ok;
                }
            }
            return shortfall;
        };
        const double retries =
            phase.all.counts.retries - phase.figures.ledger.noTarget - phase.figures.ledger.unanswered;
        const double own = phase.all.counts.hidesQueues ? shortfallOf(name) : 0;
        const double ok = entryOf(phase.figures.providers, name).ok;
        if (own <= 0 || retries < 0.5) {
            // A log of that release counts no retries, so only the shortfall tells.
            return m_evidence.readingsAreLogged && own > 0.3 * ok + 3 * std::sqrt(own) ? phase.all.seconds() / 8 : 0;
        }
        double all = 0;
        std::ranges::for_each(m_deployment.providers,
                              [&](const lab::Provider& each) { all += shortfallOf(each.name); });
        return own > 0.15 * all ? retries * own / all : 0;
    }

    [[nodiscard]] ProviderModel providerOf(const std::string& name) const {
        ProviderModel model{.errors = {}, .hangs = {}, .slowdown = {}};
        double failures = 0;
        for (const Phase& phase : m_phases) {
            const ProviderFigures& provider = entryOf(phase.figures.providers, name);
            const monitor::Ledger& ledger = phase.figures.ledger;
            const double withoutTarget = provider.missing * ledger.noTarget /
                                         std::max(ledger.noTarget + ledger.abandoned + phase.figures.backlog, 1.0);
            const double timedOut =
                std::max(ledger.unanswered - phase.all.counts.connectErrors, 0.0) / std::max(ledger.failed, 1.0);
            // Attempts that the release hides may have ended either way.
            const double hidden = hiddenFailures(phase, name);
            const double failed = provider.failed * (1 - timedOut) + withoutTarget + (m_allowance.hangs ? 0 : hidden);
            const double held = provider.missing - withoutTarget + provider.shed + provider.failed * timedOut + hidden;
            const auto shareOf = [&](double bad) {
                return provider.ok < 0.5 ? 1 : std::min(bad / (bad + provider.ok), 0.98);
            };
            model.errors.push_back(failed >= 0.5 && (!m_allowance.hangs || failed > 0.05 * held) ? shareOf(failed) : 0);
            model.hangs.push_back(m_allowance.hangs && held >= 1 ? hangShare(phase, name, shareOf(held)) : 0);
            if (model.errors.back() + model.hangs.back() <= 0 && isLeftOut(phase, name)) {
                model.errors.back() = 1;
            }
            if (m_allowance.failuresHang && model.errors.back() >= 0.5) {
                model.hangs.back() = std::exchange(model.errors.back(), 0);
            }
            const bool isSwamped = !m_allowance.hangs && &phase != m_phases.data() &&
                                   provider.missing - withoutTarget > provider.ok / 4 + 2;
            model.slowdown.push_back(isSwamped ? swampedSlowdownOf(phase, name) : slowdownOf(phase, name));
            failures += failed;
        }
        if (failures >= 1) {
            model.error = errorOf(name, failures);
        }
        return model;
    }

    [[nodiscard]] lab::Fault errorOf(const std::string& name, double failures) const {
        const metrics::Counts& all = m_course.whole.all.counts;
        if (all.connectErrors >= failures / 2) {
            return {.effect = lab::Fault::Effect::Refuse};
        }
        const bool wasIgnored = all.retries + all.cooldowns + all.breakersOpened <= 0;
        return !m_evidence.readingsAreLogged && wouldReactTo(name) && wasIgnored ? lab::Fault{.status = 400}
                                                                                 : lab::Fault();
    }

    /// It served none of the calls that were its due, as when health checks or its breaker keep them away.
    [[nodiscard]] bool isLeftOut(const Phase& phase, const std::string& name) const {
        constexpr double beyondChance = 10;
        double due = 0;
        for (const lab::Route& route : m_deployment.routes) {
            due += dueShare(route, name) * entryOf(phase.figures.routes, route.model).requests;
        }
        return due >= beyondChance && entryOf(phase.figures.providers, name).ok < 0.5 &&
               (m_deployment.healthChecks.enabled || m_deployment.breaker.enabled);
    }

    /// Whether an error of that provider's that is worth a retry would show in some counter.
    [[nodiscard]] bool wouldReactTo(const std::string& name) const {
        const auto hasOtherTargets = [&](const lab::Route& route) {
            return route.targets.size() > 1 && dueShare(route, name) > 0;
        };
        return m_evidence.setup.policy.value_or(policy::Policy()).maxRetries() > 0 &&
               (m_course.whole.all.counts.hidesQueues || m_deployment.cooldown.base > Duration::zero() ||
                std::ranges::any_of(m_deployment.routes, hasOtherTargets));
    }

    /// Answers that were under way when a provider fell silent still end as successes.
    [[nodiscard]] double hangShare(const Phase& phase, const std::string& name, double share) const {
        return countsOfProvider(m_course.readings[phase.end - 1]->counts, name).ok <= 0 ? 1 : share;
    }

    /// Against its routes' reference phases.
    [[nodiscard]] double slowdownOf(const Phase& phase, const std::string& name) const {
        double now = 0;
        double usual = 0;
        double count = 0;
        for (const lab::Route& route : m_deployment.routes) {
            const Phase& reference = referenceOf(route.model);
            if (&reference == &phase || std::ranges::count(route.targets, name, &lab::Target::provider) == 0) {
                continue;
            }
            const auto ownTime = [&](const Phase& each) {
                const double firstByte = meanSeconds(servedTimes(each, route.model).firstByte);
                return firstByte * ownShare(route, each, firstByte);
            };
            const double served = servedTimes(phase, route.model).firstByte.count();
            now += served * ownTime(phase);
            usual += served * ownTime(reference);
            count += served;
        }
        if (count < 3 || usual <= 0 || now <= 0) {
            return 1;
        }
        return std::abs(std::log(now / usual)) > 0.12 + 1.5 / std::sqrt(count) ? now / usual : 1;
    }

    /// Its routes' times are then mostly its peers', but its busy workers still tell how long a call takes.
    [[nodiscard]] double swampedSlowdownOf(const Phase& phase, const std::string& name) const {
        const auto heldFor = [&](const Phase& each) {
            const auto& queue = entryOf(each.figures.providers, name).queue;
            return queue && queue->waits.count() >= 10 ? queue->busy.seconds / queue->waits.count() : 0;
        };
        constexpr double unmeasured = 5;
        const double usual = heldFor(m_phases.front());
        return usual > 0 && heldFor(phase) > 0 ? heldFor(phase) / usual : unmeasured;
    }

    void guessWarmUp(Model& model) const {
        const Phase& first = m_course.phases.front();
        const double rate = std::max(m_course.rate(first.begin, first.end), 1e-3);
        double calmOpen = 0;
        double longest = 0;
        for (size_t index = 0; const RouteModel& route : model.routes) {
            calmOpen += rate * first.mix[index++] * (route.firstToken + route.rest);
            longest = std::max({longest, 4 * (route.firstToken + route.rest), 2 * route.patience});
        }
        const metrics::Level& open = first.all.counts.open;
        const double excess = open.last - open.rise - calmOpen;
        model.startsBacklogged = excess > 0.5 * calmOpen + 4 * std::sqrt(calmOpen) + 5 || first.figures.backlog > 0;
        model.warmUp = std::max(longest, 10.0);
        if (first.figures.backlog > 0) {
            model.warmUp = std::max(excess, 1.0) / open.rise * first.all.seconds();
        } else if (model.startsBacklogged) {
            // A standing queue had to fill, and then to pass through once.
            model.warmUp +=
                4 * excess / rate + excess / std::max(first.figures.ledger.lost() / first.all.seconds(), rate / 10);
        }
        model.warmUp = std::clamp(model.warmUp, 1.0, Model::longestWarmUp);
    }

    const Course& m_course;
    const Evidence& m_evidence;
    Allowance m_allowance;
    const lab::Scenario& m_deployment;
    std::span<const Phase> m_phases;
};

} // namespace

Model firstGuess(const Course& course, const Evidence& evidence, Allowance allowance) {
    return Guesser(course, evidence, allowance).run();
}

} // namespace spillway::twin
