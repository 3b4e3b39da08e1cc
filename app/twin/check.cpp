#include "twin/check.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"

#include <algorithm>
#include <cmath>

namespace spillway::twin {
namespace {

using metrics::Counts;
using monitor::entryOf;

/// Both sides go through Monitor's own accounting, so that what it derives is derived alike.
class Accountant {
public:
    Accountant(const Course& course, const Evidence& evidence)
        : m_course(course), m_usual(monitor::Usual::of(evidence.readings, evidence.gateways)), m_setup(evidence.setup),
          m_replaySetup(evidence.setup) {
        m_replaySetup.routes.clear();
        for (const lab::Route& route : course.deployment.routes) {
            for (const lab::Target& target : route.targets) {
                m_replaySetup.routes[route.model].push_back({.name = {target.provider, route.model}});
            }
        }
    }

    /// The whole first, then each route.
    [[nodiscard]] std::vector<CheckedFigures> figuresOf(const Counts& counts, size_t begin, size_t end,
                                                        bool isReplay) const {
        const bool pilesUp = std::ranges::any_of(m_course.phases, [&](const Phase& phase) {
            return phase.figures.backlog > 0 && phase.begin < end && begin < phase.end;
        });
        const monitor::Reading reading{
            .from = m_course.readings[begin]->from, .to = m_course.readings[end - 1]->to, .counts = counts};
        const auto all = monitor::Breakdown::of(reading, m_usual, isReplay ? m_replaySetup : m_setup,
                                                pilesUp ? std::max(counts.open.rise, 0.0) : 0);
        std::vector<CheckedFigures> figures{{all.requests(), all.success(), counts.times().latency.quantile(0.95)}};
        for (const lab::Route& each : m_course.deployment.routes) {
            const monitor::RouteFigures& route = entryOf(all.routes, each.model);
            figures.push_back({route.requests, route.success(), route.times.latency.quantile(0.95)});
        }
        return figures;
    }

    [[nodiscard]] std::vector<Comparison::Pair> compare(const Shown& shown, size_t begin, size_t end) const {
        const auto measured = figuresOf(
            monitor::joined(std::span(m_course.readings).subspan(begin, end - begin)).counts, begin, end, false);
        const auto simulated = figuresOf(countsOf(shown, {.begin = begin, .end = end}), begin, end, true);
        std::vector<Comparison::Pair> pairs;
        std::ranges::transform(measured, simulated, std::back_inserter(pairs),
                               [](const auto& one, const auto& other) { return Comparison::Pair{one, other}; });
        return pairs;
    }

private:
    const Course& m_course;
    monitor::Usual m_usual;
    const monitor::Setup& m_setup;
    monitor::Setup m_replaySetup;
};

/// How far single seeds lie from their mean, and so how far the deployment itself may.
struct Scatter {
    double success = 0;
    double logP95 = 0;
};

std::vector<Scatter> scatterOf(const Accountant& accountant, const std::vector<Played>& seeds, const Phase& phase,
                               const std::vector<Comparison::Pair>& means) {
    std::vector<Scatter> scatter(means.size());
    for (const Played& seed : seeds) {
        const auto figures = accountant.figuresOf(countsOf(seed.shown, phase), phase.begin, phase.end, true);
        for (size_t index = 0; index < means.size(); ++index) {
            const CheckedFigures& mean = means[index].simulated;
            const CheckedFigures& own = figures[index];
            scatter[index].success += own.success && mean.success ? std::pow(*own.success - *mean.success, 2) : 0;
            scatter[index].logP95 +=
                own.p95 && mean.p95
                    ? std::pow(std::log((toMilliseconds(*own.p95) + 1) / (toMilliseconds(*mean.p95) + 1)), 2)
                    : 0;
        }
    }
    const auto count = static_cast<double>(seeds.size());
    std::ranges::for_each(
        scatter, [&](Scatter& each) { each = {std::sqrt(each.success / count), std::sqrt(each.logP95 / count)}; });
    return scatter;
}

std::optional<std::string> mismatchOf(const Comparison::Pair& pair, const Scatter& scatter, double deviations) {
    constexpr double enoughRequests = 20;
    const auto& [measured, simulated] = pair;
    if (measured.success && simulated.success) {
        const double counting =
            std::sqrt((*measured.success * (1 - *measured.success) * measured.requests + 0.25)) / measured.requests;
        if (std::abs(*measured.success - *simulated.success) >
            successTolerance + deviations * std::max(scatter.success, counting)) {
            return translate("Twin", "{0} of requests succeeded, and {1} do in the twin.")
                .with(localPercent(*measured.success, 1), localPercent(*simulated.success, 1));
        }
    }
    if (measured.p95 && simulated.p95 && measured.requests * measured.success.value_or(1) >= enoughRequests) {
        // A few milliseconds are the network's.
        const double ratio = (toMilliseconds(*measured.p95) + 20) / (toMilliseconds(*simulated.p95) + 20);
        if (std::abs(std::log(ratio)) > latencyTolerance + deviations * scatter.logP95) {
            return translate("Twin", "The p95 latency was about {0}, and is {1} in the twin.")
                .with(localSpan(*measured.p95), localSpan(*simulated.p95));
        }
    }
    return std::nullopt;
}

std::string placeOf(const Comparison& comparison) {
    return comparison.model.empty() ? translate("Twin", "All routes")
                                    : translate("Twin", "Route “{0}”").with(printable(comparison.model));
}

} // namespace

std::string describe(const Comparison& comparison) {
    const auto share = [](const CheckedFigures& figures) {
        return figures.success ? localPercent(*figures.success, 1) : "–";
    };
    const auto time = [](const CheckedFigures& figures) { return figures.p95 ? localSpan(*figures.p95) : "–"; };
    const auto& [measured, simulated] = comparison.total;
    return translate("Twin", "{0}: success {1} measured and {2} simulated; p95 {3} and {4}")
        .with(placeOf(comparison), share(measured), share(simulated), time(measured), time(simulated));
}

Check check(const Course& course, const Evidence& evidence, const std::vector<Played>& seeds) {
    Shown mean(course.readings.size());
    for (const Played& seed : seeds) {
        for (size_t reading = 0; reading < mean.size(); ++reading) {
            mean[reading].addBeside(seed.shown[reading], 1 / static_cast<double>(seeds.size()));
        }
    }
    const Accountant accountant(course, evidence);
    Check result{.from = course.readings.front()->from};
    std::vector<Comparison> all(1);
    std::ranges::for_each(course.deployment.routes,
                          [&](const lab::Route& route) { all.push_back({.model = route.model}); });
    for (size_t index = 0; const auto& pair : accountant.compare(mean, 0, mean.size())) {
        all[index++].total = pair;
    }
    for (size_t reading = 0; reading < mean.size(); ++reading) {
        result.times.push_back(course.readings[reading]->to);
        for (size_t index = 0; const auto& pair : accountant.compare(mean, reading, reading + 1)) {
            all[index++].overTime.push_back(pair);
        }
    }
    // The more figures are compared, the further one of them strays by chance.
    const double deviations = std::sqrt(2 * std::log(10.0 * static_cast<double>(all.size() * course.phases.size())));
    for (const Phase& phase : course.phases) {
        const auto pairs = accountant.compare(mean, phase.begin, phase.end);
        const auto scatter = scatterOf(accountant, seeds, phase, pairs);
        for (size_t index = 0; index < all.size(); ++index) {
            const auto mismatch = mismatchOf(pairs[index], scatter[index], deviations);
            if (mismatch && std::exchange(all[index].matches, false)) {
                result.mismatches.push_back(translate("Twin", "{0}, from {1} to {2} into the range: {3}")
                                                .with(placeOf(all[index]), localSpan(course.timeOf(phase.begin)),
                                                      localSpan(course.timeOf(phase.end)), *mismatch));
            }
        }
    }
    if (evidence.blindSpot) {
        result.mismatches.push_back(*evidence.blindSpot);
    }
    result.whole = std::move(all.front());
    result.routes.assign(std::make_move_iterator(all.begin() + 1), std::make_move_iterator(all.end()));
    return result;
}

} // namespace spillway::twin
