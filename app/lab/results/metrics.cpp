#include "lab/results/metrics.h"

#include "base/amounts.h"
#include "base/translate.h"
#include "objective/wording.h"

#include <algorithm>
#include <cmath>

namespace spillway::lab {
namespace {

/// Student's t for a two-sided test at 95%.
double criticalT(size_t freedom) {
    constexpr std::array few{12.706, 4.303, 3.182, 2.776};
    const auto degrees = static_cast<double>(freedom);
    // The first terms of the Cornish-Fisher expansion, which are within 0.2% from five degrees up.
    return freedom <= few.size() ? few.at(freedom - 1) : 1.96 + (2.372 + (2.822 + 2.556 / degrees) / degrees) / degrees;
}

std::optional<double> secondsOf(const Percentiles& times, Duration Percentiles::* which) {
    return times.count > 0 ? std::optional(toSeconds(times.*which)) : std::nullopt;
}

/// For comparing seeds, a recovery that never came counts as the time that it was awaited.
std::optional<double> comparedValueOf(Metric metric, const Figures& figures) {
    return metric == Metric::RecoveryTime && figures.recovery ? toSeconds(figures.recovery->time)
                                                              : valueOf(metric, figures);
}

Comparison pairedTest(Metric metric, const Run& baseline, const Run& run) {
    const size_t count = std::min(baseline.seeds.size(), run.seeds.size());
    double sum = 0;
    double squares = 0;
    for (size_t index = 0; index < count; ++index) {
        const auto before = comparedValueOf(metric, baseline.seeds[index]);
        const auto after = comparedValueOf(metric, run.seeds[index]);
        if (before.has_value() != after.has_value()) {
            return Comparison::Unclear;
        }
        // Less than one call a request comes from turning requests away, which is no gain.
        const double floor = metric == Metric::CallsPerRequest ? 1 : 0;
        const double change = std::max(after.value_or(0), floor) - std::max(before.value_or(0), floor);
        sum += change;
        squares += change * change;
    }
    if (squares == 0) {
        return Comparison::Same;
    }
    const auto seeds = static_cast<double>(count);
    const double mean = sum / seeds;
    if (count < 2 || std::abs(mean) <=
                         criticalT(count - 1) * std::sqrt(std::max(0.0, squares / seeds - mean * mean) / (seeds - 1))) {
        return Comparison::Unclear;
    }
    return (mean > 0) == (metric == Metric::Success) ? Comparison::Better : Comparison::Worse;
}

} // namespace

const std::vector<MetricSpec>& metrics() {
    static const std::vector<MetricSpec> all{
        {Metric::Success, "success", Unit::Share},
        {Metric::LatencyP50, "latency_p50_s", Unit::Seconds},
        {Metric::LatencyP95, "latency_p95_s", Unit::Seconds},
        {Metric::LatencyP99, "latency_p99_s", Unit::Seconds},
        {Metric::FirstTokenP50, "first_token_p50_s", Unit::Seconds},
        {Metric::FirstTokenP95, "first_token_p95_s", Unit::Seconds},
        {Metric::FirstTokenP99, "first_token_p99_s", Unit::Seconds},
        {Metric::QueueWaitP50, "queue_wait_p50_s", Unit::Seconds},
        {Metric::QueueWaitP95, "queue_wait_p95_s", Unit::Seconds},
        {Metric::QueueWaitP99, "queue_wait_p99_s", Unit::Seconds},
        {Metric::Shed, "shed", Unit::Count},
        {Metric::CallsPerRequest, "calls_per_request", Unit::Ratio},
        {Metric::WastedCalls, "wasted_calls", Unit::Count},
        {Metric::AbandonedCalls, "abandoned_calls", Unit::Count},
        {Metric::DuplicatedCalls, "duplicated_calls", Unit::Count},
        {Metric::EarlyRetries, "early_retries", Unit::Count},
        {Metric::RecoveryTime, "recovery_s", Unit::Seconds},
        {Metric::RanTwice, "ran_twice", Unit::Count},
    };
    return all;
}

const MetricSpec& spec(Metric metric) {
    return metrics().at(static_cast<size_t>(metric));
}

std::string label(Metric metric) {
    switch (metric) {
    case Metric::Success:
        return translate("Results", "Requests that succeed");
    case Metric::LatencyP50:
        return translate("Results", "p50 latency");
    case Metric::LatencyP95:
        return translate("Results", "p95 latency");
    case Metric::LatencyP99:
        return translate("Results", "p99 latency");
    case Metric::FirstTokenP50:
        return translate("Results", "p50 first token");
    case Metric::FirstTokenP95:
        return translate("Results", "p95 first token");
    case Metric::FirstTokenP99:
        return translate("Results", "p99 first token");
    case Metric::QueueWaitP50:
        return translate("Results", "p50 queue wait");
    case Metric::QueueWaitP95:
        return translate("Results", "p95 queue wait");
    case Metric::QueueWaitP99:
        return translate("Results", "p99 queue wait");
    case Metric::Shed:
        return translate("Results", "Shed");
    case Metric::CallsPerRequest:
        return translate("Results", "Upstream calls per request");
    case Metric::WastedCalls:
        return translate("Results", "Wasted upstream calls");
    case Metric::AbandonedCalls:
        return translate("Results", "Calls for callers that had left");
    case Metric::DuplicatedCalls:
        return translate("Results", "Possible duplicate work");
    case Metric::EarlyRetries:
        return translate("Results", "Retries before Retry-After");
    case Metric::RanTwice:
        return translate("Results", "Possibly run twice");
    case Metric::RecoveryTime:
        break;
    }
    return translate("Results", "Recovery after the fault");
}

std::optional<double> valueOf(Metric metric, const RouteFigures& route) {
    switch (metric) {
    case Metric::Success:
        return route.requests > 0
                   ? std::optional(static_cast<double>(route.succeeded()) / static_cast<double>(route.requests))
                   : std::nullopt;
    case Metric::LatencyP50:
        return secondsOf(route.latency, &Percentiles::p50);
    case Metric::LatencyP95:
        return secondsOf(route.latency, &Percentiles::p95);
    case Metric::LatencyP99:
        return secondsOf(route.latency, &Percentiles::p99);
    case Metric::FirstTokenP50:
        return secondsOf(route.firstToken, &Percentiles::p50);
    case Metric::FirstTokenP95:
        return secondsOf(route.firstToken, &Percentiles::p95);
    case Metric::FirstTokenP99:
        return secondsOf(route.firstToken, &Percentiles::p99);
    default:
        return std::nullopt;
    }
}

std::optional<double> valueOf(Metric metric, const Figures& figures) {
    switch (metric) {
    case Metric::Success:
        return figures.requests > 0 ? std::optional(figures.success()) : std::nullopt;
    case Metric::LatencyP50:
    case Metric::LatencyP95:
    case Metric::LatencyP99:
    case Metric::FirstTokenP50:
    case Metric::FirstTokenP95:
    case Metric::FirstTokenP99:
        return valueOf(metric, RouteFigures{figures.requests, figures.latency, figures.firstToken});
    case Metric::QueueWaitP50:
        return secondsOf(figures.queueWait, &Percentiles::p50);
    case Metric::QueueWaitP95:
        return secondsOf(figures.queueWait, &Percentiles::p95);
    case Metric::QueueWaitP99:
        return secondsOf(figures.queueWait, &Percentiles::p99);
    case Metric::Shed:
        return static_cast<double>(figures.shed());
    case Metric::CallsPerRequest:
        return figures.requests > 0 ? std::optional(figures.callsPerRequest()) : std::nullopt;
    case Metric::WastedCalls:
        return static_cast<double>(figures.wastedCalls());
    case Metric::AbandonedCalls:
        return static_cast<double>(figures.abandonedCalls);
    case Metric::DuplicatedCalls:
        return static_cast<double>(figures.duplicatedCalls);
    case Metric::EarlyRetries:
        return static_cast<double>(figures.earlyRetries);
    case Metric::RanTwice:
        return figures.ranTwice ? std::optional(static_cast<double>(*figures.ranTwice)) : std::nullopt;
    case Metric::RecoveryTime:
        break;
    }
    return figures.recovery && figures.recovery->complete ? std::optional(toSeconds(figures.recovery->time))
                                                          : std::nullopt;
}

std::optional<Spread> spreadOf(Metric metric, const Run& run) {
    std::optional<double> value = valueOf(metric, run.total);
    if (!value) {
        return std::nullopt;
    }
    *value /= spec(metric).unit == Unit::Count ? static_cast<double>(run.seeds.size()) : 1;
    Spread spread{*value, *value, *value};
    for (const Figures& seed : run.seeds) {
        const double ofSeed = valueOf(metric, seed).value_or(*value);
        spread.lowest = std::min(spread.lowest, ofSeed);
        spread.highest = std::max(spread.highest, ofSeed);
    }
    return spread;
}

Comparison compare(Metric metric, const Run& baseline, const Run& run) {
    const Comparison comparison = pairedTest(metric, baseline, run);
    if (comparison != Comparison::Better || metric == Metric::Success) {
        return comparison;
    }
    if (!valueOf(metric, run.total)) {
        return Comparison::Unclear;
    }
    return pairedTest(Metric::Success, baseline, run) == Comparison::Worse ? Comparison::Survivors : comparison;
}

std::string formatValue(std::optional<double> value, Unit unit) {
    if (!value) {
        return "–";
    }
    switch (unit) {
    case Unit::Share:
        return objective::measuredShare(*value);
    case Unit::Seconds:
        return objective::measuredTime(*value);
    case Unit::Count:
        return *value < 1 ? localDecimal(*value, 2) : localDecimal(*value, *value < 10 ? 1 : 0);
    case Unit::Ratio:
        break;
    }
    return localNumber(*value, 2);
}

std::string formatValue(Metric metric, const Run& run) {
    const auto staysUnwell = [](const Figures& figures) { return figures.recovery && !figures.recovery->complete; };
    if (metric == Metric::RecoveryTime && staysUnwell(run.total)) {
        const auto unwell = std::ranges::count_if(run.seeds, staysUnwell);
        if (unwell == std::ssize(run.seeds)) {
            return translate("Results", "never");
        }
        return translate("Results", "never in {0} of {1}")
            .with(localNumber(static_cast<double>(unwell)), localNumber(static_cast<double>(run.seeds.size())));
    }
    const std::optional<Spread> spread = spreadOf(metric, run);
    return formatValue(spread ? std::optional(spread->value) : std::nullopt, spec(metric).unit);
}

std::string label(std::optional<Standing> standing) {
    if (!standing) {
        return "–";
    }
    const std::array<std::string, 3> words{translate("Results", "met"), translate("Results", "not shown"),
                                           translate("Results", "missed")};
    return words.at(static_cast<size_t>(*standing));
}

std::string_view key(Curve curve) {
    constexpr std::array<std::string_view, curves.size()> keys{
        "success", "latency_p99_s", "queue_depth", "upstream_calls_per_s", "requests_per_s", "shed_per_s"};
    return keys.at(static_cast<size_t>(curve));
}

std::string label(Curve curve) {
    switch (curve) {
    case Curve::Success:
        return translate("Results", "Success");
    case Curve::LatencyP99:
        return label(Metric::LatencyP99);
    case Curve::QueueDepth:
        return translate("Results", "Queue depth");
    case Curve::UpstreamCalls:
        return translate("Results", "Upstream calls per second");
    case Curve::Requests:
        return translate("Results", "Requests per second");
    case Curve::Shed:
        break;
    }
    return translate("Results", "Sheds per second");
}

Unit unitOf(Curve curve) {
    if (curve == Curve::Success) {
        return Unit::Share;
    }
    return curve == Curve::LatencyP99 ? Unit::Seconds : Unit::Count;
}

std::optional<double> valueOf(Curve curve, const Slice& slice) {
    const auto perSecond = [&](uint64_t count) { return static_cast<double>(count) / toSeconds(slice.length); };
    switch (curve) {
    case Curve::Success:
        return slice.requests > 0
                   ? std::optional(static_cast<double>(slice.succeeded) / static_cast<double>(slice.requests))
                   : std::nullopt;
    case Curve::LatencyP99:
        return secondsOf(slice.latency, &Percentiles::p99);
    case Curve::QueueDepth:
        return slice.queueDepth ? std::optional(static_cast<double>(*slice.queueDepth)) : std::nullopt;
    case Curve::UpstreamCalls:
        return perSecond(slice.upstreamCalls);
    case Curve::Requests:
        return perSecond(slice.requests);
    case Curve::Shed:
        break;
    }
    return perSecond(slice.shedTries);
}

} // namespace spillway::lab
