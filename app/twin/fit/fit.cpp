#include "twin/fit/fit.h"

#include "twin/fit/first_guess.h"

#include <algorithm>

namespace spillway::twin {
namespace {

/// In squared deviations: what each further unknown must gain.
constexpr double priceOfAnUnknown = 5;
/// Below this, two explanations are about equally likely.
constexpr double tooCloseToCall = 4;
/// The requests that one round of the search may simulate before fewer rounds are made.
constexpr double ampleRequests = 60'000;

double unknownsIn(const Model& model) {
    double count = 0;
    for (const ProviderModel& provider : model.providers) {
        for (const auto* shares : {&provider.errors, &provider.hangs}) {
            count += static_cast<double>(std::ranges::count_if(*shares, [](double share) { return share > 0; }));
        }
        count +=
            static_cast<double>(std::ranges::count_if(provider.slowdown, [](double factor) { return factor != 1; }));
        count += (provider.concurrency > 0 ? 1 : 0) + (provider.callsPerSecond > 0 ? 1 : 0) +
                 (provider.slowsAbove > 0 ? 1 : 0) + (provider.limitsFrom > 0 ? 1 : 0);
    }
    return count;
}

double priced(const Fitted& fitted) {
    return fitted.score + priceOfAnUnknown * unknownsIn(fitted.model);
}

class Fitter {
public:
    Fitter(const Course& course, const Evidence& evidence, const Replay& replay, const lab::Job& job)
        : m_course(course), m_evidence(evidence), m_replay(replay), m_job(job),
          m_search(course, evidence, replay, job) {}

    Result<Fit> run() {
        Result<> done = chooseStart()
                            .and_then([&] { return dropNeedlessTroubles(); })
                            .and_then([&] { return trySteadySlowdowns(); })
                            .and_then([&] { return refineTimes(); });
        m_job.report(0.7);
        std::vector<size_t> troubled = done ? busiestInTrouble() : std::vector<size_t>();
        // The first was judged beside a wrong account of the second.
        if (troubled.size() > 1) {
            troubled.push_back(troubled.front());
        }
        for (const size_t provider : troubled) {
            done = done.and_then([&] { return tryLimits(provider); }).and_then([&] {
                return trySlowingUnderLoad(provider);
            });
        }
        m_job.report(0.9);
        return done.map([&] { return Fit{std::move(m_best.model), std::move(m_undecided)}; });
    }

private:
    [[nodiscard]] int rounds(const Model& model, int most) const {
        return std::clamp(static_cast<int>(most * ampleRequests / m_replay.cost(model)), 1, most);
    }

    /// Each start gets a short search, and the best of them a long one.
    Result<> chooseStart() {
        const auto waitedInVain = [](const Phase& phase) {
            const monitor::Ledger& ledger = phase.figures.ledger;
            const double hidden = phase.all.counts.hidesQueues ? phase.all.counts.retries - ledger.noTarget : 0;
            return hidden + phase.figures.backlog + ledger.abandoned + ledger.shed + ledger.unanswered -
                       phase.all.counts.connectErrors >=
                   2;
        };
        std::vector<Allowance> starts;
        for (const Allowance allowance : {Allowance{false, false}, {false, true}, {true, false}, {true, true}}) {
            if ((!allowance.change || m_course.phases.size() > 1) &&
                (!allowance.hangs || std::ranges::any_of(m_course.phases, waitedInVain))) {
                starts.push_back(allowance);
            }
        }
        // Where another target takes over, a call that hung is only one more error.
        const auto mostlyFails = [](const ProviderModel& provider) { return provider.errors.back() >= 0.5; };
        if (const Allowance hanging{.change = m_course.phases.size() > 1, .failuresHang = true};
            std::ranges::any_of(firstGuess(m_course, m_evidence, {.change = hanging.change}).providers, mostlyFails)) {
            starts.push_back(hanging);
        }
        m_best.model = firstGuess(m_course, m_evidence, starts.front());
        for (size_t index = 0; starts.size() > 1 && index < starts.size(); ++index) {
            const Model start = firstGuess(m_course, m_evidence, starts[index]);
            Result<Fitted> tried = m_search.improve(start, rounds(start, 3),
                                                    {Unknown::Onset, Unknown::FirstToken, Unknown::Errors,
                                                     Unknown::Hangs, Unknown::Patience, Unknown::WarmUp,
                                                     Unknown::Slowdown, Unknown::Pace, Unknown::Share});
            if (!tried) {
                return failure(tried.error());
            }
            if (priced(*tried) < priced(m_best)) {
                m_best = std::move(*tried);
                m_allowance = starts[index];
            }
            m_job.report(0.3 * static_cast<double>(index + 1) / static_cast<double>(starts.size()));
        }
        return m_search.improve(m_best.model, rounds(m_best.model, 3))
            .and_then([&](const Fitted& fitted) {
                return m_search.allowForChance(fitted.model).and_then([&] {
                    return m_search.improve(fitted.model, rounds(fitted.model, 4));
                });
            })
            .map([&](Fitted fitted) { m_best = std::move(fitted); });
    }

    /// A queue that is just filling looks like calls that hang, and one slow provider like all of its route's.
    Result<> dropNeedlessTroubles() {
        constexpr size_t mostTried = 4;
        std::vector<std::pair<size_t, bool>> doubts;
        for (size_t index = 0; const ProviderModel& provider : m_best.model.providers) {
            if (const double hangs = std::ranges::max(provider.hangs); hangs > 0 && hangs < 0.5) {
                doubts.emplace_back(index, true);
            }
            if (std::ranges::any_of(provider.slowdown, [](double factor) { return factor != 1; })) {
                doubts.emplace_back(index, false);
            }
            ++index;
        }
        for (const auto& [index, isHang] : std::span(doubts).first(std::min(doubts.size(), mostTried))) {
            Model rival = m_best.model;
            ProviderModel& provider = rival.providers[index];
            (isHang ? provider.hangs : provider.slowdown) = {isHang ? 0.0 : 1.0};
            auto fitted =
                m_search.improve(rival, rounds(rival, 2), {Unknown::Slowdown, Unknown::FirstToken, Unknown::Errors});
            if (!fitted) {
                return failure(fitted.error());
            }
            if (priced(*fitted) < priced(m_best)) {
                m_best = std::move(*fitted);
            }
        }
        return {};
    }

    /// A queue that fills passes through several phases while its cause stays the same.
    Result<> trySteadySlowdowns() {
        Model rival = m_best.model;
        bool differs = false;
        for (ProviderModel& provider : rival.providers) {
            const auto isSlow = [](double factor) { return factor > 1.5; };
            const auto onset = std::ranges::find_if(provider.slowdown, isSlow);
            std::vector<double> since(onset, provider.slowdown.end());
            if (onset != provider.slowdown.begin() && since.size() > 1) {
                std::ranges::sort(since);
                provider.slowFrom = provider.slowdown.size() - since.size();
                provider.slowdown = {since[since.size() / 2]};
                differs = true;
            }
        }
        if (!differs) {
            return {};
        }
        // The search has bent the callers' patience to suit the account that is in doubt.
        for (size_t index = 0; const RouteModel& route : firstGuess(m_course, m_evidence, m_allowance).routes) {
            rival.routes[index++].patience = route.patience;
        }
        return m_search
            .improve(rival, rounds(rival, 3),
                     {Unknown::Onset, Unknown::Slowdown, Unknown::Patience, Unknown::FirstToken})
            .map([&](Fitted fitted) {
                // How a queue near its limit wanders is chance, which a slowdown for each phase would explain away.
                constexpr double wandering = 1.5;
                if (priced(fitted) < wandering * priced(m_best)) {
                    m_best = std::move(fitted);
                }
            });
    }

    /// Slow first tokens look like answers that do not stream, so the plainer reading gets its turn.
    [[nodiscard]] Result<Fitted> withPlainStreams(Fitted fitted) const {
        Allowance plain = m_allowance;
        plain.mixedStreams = false;
        const Model guess = firstGuess(m_course, m_evidence, plain);
        Model rival = fitted.model;
        for (size_t index = 0; RouteModel & route : rival.routes) {
            if (const RouteModel& other = guess.routes[index++]; route.stream < 1 && other.stream >= 1) {
                route.patience = std::exchange(route, other).patience;
            }
        }
        if (rival.routes == fitted.model.routes) {
            return fitted;
        }
        return m_search.improve(rival, 1, {Unknown::FirstToken, Unknown::Rest, Unknown::RestSpread})
            .and_then([&](Fitted each) { return m_search.bend(std::move(each)); })
            .and_then(
                [&](const Fitted& each) { return m_search.bestOfRoutes(std::move(fitted), each, tooCloseToCall); });
    }

    Result<> refineTimes() {
        return m_search.bend(std::move(m_best))
            .and_then([&](Fitted fitted) { return withPlainStreams(std::move(fitted)); })
            .and_then([&](Fitted fitted) { return m_search.bend(std::move(fitted)); })
            .and_then([&](const Fitted& fitted) { return m_search.improve(fitted.model, rounds(fitted.model, 2)); })
            .map([&](Fitted fitted) { m_best = std::move(fitted); });
    }

    [[nodiscard]] double callsOf(size_t provider) const {
        return monitor::entryOf(m_course.phases.back().figures.providers, m_course.deployment.providers[provider].name)
            .ok;
    }

    /// Those whose trouble may come from their load. Only the first few are worth the time.
    [[nodiscard]] std::vector<size_t> busiestInTrouble() const {
        const auto troubleOf = [&](size_t index) {
            const ProviderModel& provider = m_best.model.providers[index];
            return callsOf(index) * (provider.errors.back() + std::max(provider.slowdown.back() - 1, 0.0));
        };
        std::vector<size_t> providers;
        for (size_t index = 0; index < m_best.model.providers.size(); ++index) {
            if (troubleOf(index) >= 3) {
                providers.push_back(index);
            }
        }
        std::ranges::stable_sort(providers, std::greater(), troubleOf);
        providers.erase(providers.begin() + std::min<ptrdiff_t>(std::ssize(providers), 2), providers.end());
        return providers;
    }

    /// The mean number of calls that it has open in the last phase.
    [[nodiscard]] double openCallsOf(size_t provider) const {
        double time = 0;
        double share = 0;
        for (size_t index = 0; const lab::Route& route : m_course.deployment.routes) {
            const double part = std::ranges::count(route.targets, m_course.deployment.providers[provider].name,
                                                   &lab::Target::provider) > 0
                                    ? m_course.whole.mix[index]
                                    : 0;
            time += part * (m_best.model.routes[index].firstToken + m_best.model.routes[index].rest);
            share += part;
            ++index;
        }
        return callsOf(provider) / m_course.phases.back().all.seconds() * time / share *
               m_best.model.providers[provider].pace;
    }

    [[nodiscard]] Result<double> likelihoodOf(const Fitted& fitted, size_t provider) const {
        return m_replay.bySeed(fitted.model, m_job).map([&](const std::vector<Played>& seeds) {
            return priced(fitted) + distanceOverTime(seeds, m_course, m_course.deployment.providers[provider].name);
        });
    }

    /// Whether a provider's failures are 429s, if the log shows enough of them.
    [[nodiscard]] std::optional<bool> throttles(size_t provider) const {
        int failed = 0;
        int throttled = 0;
        for (const LoggedTry& row : m_evidence.log) {
            if (row.ending == LoggedTry::Ending::Failed &&
                row.target.provider == m_course.deployment.providers[provider].name) {
                ++failed;
                throttled += row.isThrottled ? 1 : 0;
            }
        }
        return failed >= 2 ? std::optional(2 * throttled > failed) : std::nullopt;
    }

    /// Failures that come only at a plateau of open calls, or of calls a second, grow with the traffic.
    Result<> tryLimits(size_t index) {
        const ProviderModel& failing = m_best.model.providers[index];
        const std::optional<bool> isKnownLimit = throttles(index);
        if (failing.errors.back() <= 0 || failing.errors.back() >= 1 || failing.error != lab::Fault() ||
            isKnownLimit == false) {
            return {};
        }
        const auto calmPhases = static_cast<size_t>(
            std::ranges::find_if(failing.errors, [](double share) { return share > 0; }) - failing.errors.begin());
        const double room = 1 - std::min(2 * failing.errors.back(), 1.0);
        const double open = openCallsOf(index);
        const double rate = callsOf(index) / m_course.phases.back().all.seconds();
        std::vector<Model> rivals(2, m_best.model);
        rivals[0].providers[index].concurrency = open + 0.5 + (0.5 + 1.5 * room) * std::sqrt(open);
        rivals[1].providers[index].callsPerSecond = rate + 0.8 * room * std::sqrt(rate);
        rivals[1].providers[index].rateWindow = 1.5;
        // The limit may have been there while all was calm, or have come with the failures.
        for (size_t kind = 0; calmPhases > 0 && kind < 2; ++kind) {
            rivals.emplace_back(rivals[kind]).providers[index].limitsFrom = calmPhases;
        }
        const Result<double> steady = likelihoodOf(m_best, index);
        double least = HUGE_VAL;
        Fitted limited;
        ProviderModel rateLimited;
        for (Model& rival : rivals) {
            rival.providers[index].errors = {0};
            rival.providers[index].possibleRate = 0;
            auto fitted =
                m_search.improve(rival, rounds(rival, 5),
                                 {Unknown::Concurrency, Unknown::CallRate, Unknown::RateWindow, Unknown::Share});
            const Result<double> likelihood =
                steady.and_then([&](double) { return fitted; }).and_then([&](const Fitted& each) {
                    return likelihoodOf(each, index);
                });
            if (!likelihood) {
                return failure(likelihood.error());
            }
            if (fitted->model.providers[index].callsPerSecond > 0) {
                rateLimited = fitted->model.providers[index];
            }
            if (*likelihood < least) {
                least = *likelihood;
                limited = std::move(*fitted);
            }
        }
        const std::string& name = m_course.deployment.providers[index].name;
        std::erase(m_undecided, name);
        if (!isKnownLimit && std::abs(least - *steady) < tooCloseToCall) {
            m_undecided.push_back(name);
        }
        // A limit gets worse with more traffic, so missing one is the graver error: it wins at odds of 1 to 2.
        if (isKnownLimit || least < *steady + 2 * std::log(2.0)) {
            m_best = std::move(limited);
        } else {
            // Limits come in more kinds than the model has, so a poor fit does not rule one out.
            m_best.model.providers[index].possibleRate = rateLimited.callsPerSecond;
            m_best.model.providers[index].rateWindow = rateLimited.rateWindow;
        }
        return {};
    }

    /// A provider that slowed down just when it got more calls may do so because of them.
    Result<> trySlowingUnderLoad(size_t index) {
        const Phase& first = m_course.phases.front();
        const Phase& last = m_course.phases.back();
        if (m_best.model.providers[index].slowdown.back() <= 1 ||
            m_course.rate(last.begin, last.end) < 1.15 * m_course.rate(first.begin, first.end)) {
            return {};
        }
        Model rival = m_best.model;
        rival.providers[index].slowdown = {1};
        rival.providers[index].slowFrom = 0;
        rival.providers[index].slowsAbove = std::max(openCallsOf(index), 1.0);
        return m_search.improve(rival, rounds(rival, 3), {Unknown::SlowsAbove, Unknown::FirstToken})
            .map([&](Fitted fitted) {
                if (priced(fitted) < priced(m_best) + tooCloseToCall) {
                    m_best = std::move(fitted);
                }
            });
    }

    const Course& m_course;
    const Evidence& m_evidence;
    const Replay& m_replay;
    const lab::Job& m_job;
    Search m_search;
    Fitted m_best;
    /// What its first guess was allowed.
    Allowance m_allowance;
    std::vector<std::string> m_undecided;
};

} // namespace

Result<Fit> fit(const Course& course, const Evidence& evidence, const Replay& replay, const lab::Job& job) {
    return Fitter(course, evidence, replay, job).run();
}

} // namespace spillway::twin
