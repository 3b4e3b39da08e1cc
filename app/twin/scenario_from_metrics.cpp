#include "deployment/client/wording.h"
#include "twin/scenario_assembly.h"

#include <cmath>
#include <numeric>

namespace spillway::deployment {
namespace {

/// In less, a long queue would swallow an overload that never ends.
constexpr std::chrono::seconds shortestRehearsal{60};

/// Arrivals in equal steps of time, summed over the gateways.
struct RateGrid {
    WallTime from;
    Duration step;
    size_t steps = 0;
    /// Requests a second in each step, by model.
    std::map<QString, std::vector<double>> rates;

    /// The share of the step that the span covers.
    [[nodiscard]] double overlap(const Usage& span, size_t index) const {
        const Duration start = step * static_cast<int64_t>(index);
        return std::max(0.0, toSeconds(std::min<Duration>(span.to - from, start + step) -
                                       std::max<Duration>(span.from - from, start))) /
               toSeconds(step);
    }

    void addGateway(const UsageSpans& spans);
};

/// Metrics name a request's model only when it ends, so a span's arrivals are divided as its endings are.
void RateGrid::addGateway(const UsageSpans& spans) {
    std::map<QString, double> endings;
    double ended = 0;
    double arrived = 0;
    double seconds = 0;
    for (const auto& span : spans) {
        arrived += span->arrived;
        seconds += span->seconds();
        for (const auto& [model, use] : span->models) {
            endings[model] += use.ended;
            ended += use.ended;
        }
    }
    std::vector<double> covered(steps);
    std::vector<double> undivided(steps);
    for (const auto& span : spans) {
        const double endedNow = std::accumulate(span->models.begin(), span->models.end(), 0.0,
                                                [](double sum, const auto& each) { return sum + each.second.ended; });
        for (size_t index = 0; index < steps; ++index) {
            const double share = overlap(*span, index);
            const double rate = share * span->arrived / span->seconds();
            covered[index] += share;
            undivided[index] += endedNow > 0 ? 0 : rate;
            for (auto each = span->models.begin(); share > 0 && each != span->models.end(); ++each) {
                rates.try_emplace(each->first, steps).first->second[index] += rate * each->second.ended / endedNow;
            }
        }
    }
    for (const auto& [model, count] : endings) {
        std::vector<double>& rate = rates.try_emplace(model, steps).first->second;
        for (size_t index = 0; index < steps; ++index) {
            // While the gateway was not read, its mean rate stands in.
            const double unread = 1 - covered[index] > 1e-6 ? (1 - covered[index]) * arrived / seconds : 0;
            rate[index] += (undivided[index] + unread) * count / ended;
        }
    }
}

RateGrid gridOf(const std::vector<UsageSpans>& usage) {
    WallTime from = WallTime::max();
    WallTime to = WallTime::min();
    size_t steps = 0;
    for (const UsageSpans& spans : usage) {
        size_t first = spans.size();
        for (size_t index = 0; index < spans.size(); ++index) {
            if (spans[index]->arrived > 0) {
                first = std::min(first, index);
                from = std::min(from, spans[index]->from);
                to = std::max(to, spans[index]->to);
                steps = std::max(steps, index - first + 1);
            }
        }
    }
    if (steps == 0) {
        return {};
    }
    RateGrid grid{from, Duration(to - from) / static_cast<int64_t>(steps), steps};
    for (const UsageSpans& spans : usage) {
        grid.addGateway(spans);
    }
    return grid;
}

/// Joins neighbours that differ by no more than chance, which the simulator adds again by itself.
std::vector<lab::RateStep> stepsOf(const std::vector<double>& rates, Duration step, double factor) {
    std::vector<lab::RateStep> steps;
    double joined = 0;
    for (int64_t index = 0; const double rate : rates) {
        const double level = steps.empty() ? 0 : steps.back().rate;
        const double chance =
            2.5 * std::sqrt(std::max(level, rate) / toSeconds(step) * (1 + 1 / std::max(joined, 1.0)));
        if (steps.empty() || std::abs(rate - level) > std::max(chance, level / 10)) {
            steps.push_back({std::chrono::round<std::chrono::milliseconds>(step * index)});
            joined = 0;
        }
        steps.back().rate += (rate - steps.back().rate) / ++joined;
        ++index;
    }
    for (lab::RateStep& each : steps) {
        const double scale = each.rate * factor < 1 ? 10'000 : 100;
        each.rate = std::round(each.rate * factor * scale) / scale;
    }
    return steps;
}

void describeRates(TrafficScenario& built, const Observation& seen, const RateGrid& grid,
                   const std::vector<double>& total) {
    const Duration watched = grid.step * static_cast<int64_t>(grid.steps);
    const auto steps = stepsOf(total, grid.step, 1);
    const double mean = std::accumulate(total.begin(), total.end(), 0.0) / static_cast<double>(grid.steps);
    built.measured << Tr::tr("Arrivals over %1 of the gateways' metrics: %2 on average, %3 at the peak.")
                          .arg(describeSpan(watched), describeRate(mean),
                               describeRate(std::ranges::max(steps, {}, &lab::RateStep::rate).rate));
    built.assumed << Tr::tr("Requests come at random within each step of the rate. A route's providers share its "
                            "times, unless their busy workers differ.");
    if (std::cmp_less(seen.usage.size(), seen.gateways())) {
        built.assumed << Tr::tr("Only %Ln of %L1 gateways were read. The others get the same traffic on top.", nullptr,
                                static_cast<int>(seen.usage.size()))
                             .arg(seen.gateways());
    }
    built.scenario.duration = std::chrono::ceil<std::chrono::milliseconds>(watched);
    const bool goesOn =
        std::ranges::any_of(seen.usage, [](const UsageSpans& spans) { return spans.back()->arrived > 0; });
    if (goesOn && watched < shortestRehearsal) {
        built.scenario.duration = shortestRehearsal;
        built.assumed
            << Tr::tr("The last rate goes on until the scenario is %1 long.").arg(describeSpan(shortestRehearsal));
    }
}

} // namespace

Result<TrafficScenario> scenarioFromMetrics(const Observation& seen) {
    if (const Result<> known = checkRoutesKnown(seen); !known) {
        return failure(known.error());
    }
    if (seen.usage.empty()) {
        return failure(
            Tr::tr("No gateway's metrics have been read twice yet. Wait a moment, or check the gateways' addresses.")
                .toStdString());
    }
    const RateGrid grid = gridOf(seen.usage);
    const double factor = static_cast<double>(seen.gateways()) / static_cast<double>(seen.usage.size());
    TrafficScenario built;
    std::vector<double> total(grid.steps);
    double all = 0;
    double unrouted = 0;
    for (const auto& [model, rates] : grid.rates) {
        const double sum = std::accumulate(rates.begin(), rates.end(), 0.0);
        all += sum;
        if (!seen.routeOf(model)) {
            unrouted += sum;
        } else if (sum > 0) {
            built.scenario.traffic.push_back({.model = model.toStdString(), .rate = stepsOf(rates, grid.step, factor)});
            std::ranges::transform(total, rates, total.begin(), std::plus());
        }
    }
    if (built.scenario.traffic.empty()) {
        return failure(Tr::tr("No request for a route has ended while the gateways were watched. Send some traffic, or "
                              "watch for longer.")
                           .toStdString());
    }
    describeRates(built, seen, grid, total);
    noteUnrouted(built, unrouted, all);
    return assembleScenario(std::move(built), seen, seen.providerLoads());
}

} // namespace spillway::deployment
