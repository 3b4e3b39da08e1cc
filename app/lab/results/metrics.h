#pragma once

#include "lab/results/run.h"

namespace spillway::lab {

/// What tables of results list, in their order.
enum class Metric {
    Success,
    LatencyP50,
    LatencyP95,
    LatencyP99,
    FirstTokenP50,
    FirstTokenP95,
    FirstTokenP99,
    QueueWaitP50,
    QueueWaitP95,
    QueueWaitP99,
    Shed,
    CallsPerRequest,
    WastedCalls,
    AbandonedCalls,
    DuplicatedCalls,
    EarlyRetries,
    RecoveryTime,
    RanTwice,
};

enum class Unit { Share, Seconds, Count, Ratio };

struct MetricSpec {
    Metric metric;
    std::string_view key; ///< In JSON and CSV.
    Unit unit;
};

/// In the order of Metric.
const std::vector<MetricSpec>& metrics();
const MetricSpec& spec(Metric metric);
/// Translated.
std::string label(Metric metric);

/// In the metric's unit. Nothing where nothing was measured, such as a latency without a success.
std::optional<double> valueOf(Metric metric, const Figures& figures);

/// What is given for each route.
inline constexpr std::array routeMetrics{Metric::Success, Metric::LatencyP50, Metric::LatencyP95, Metric::LatencyP99,
                                         Metric::FirstTokenP99};
/// Nothing for a metric that is not kept by route.
std::optional<double> valueOf(Metric metric, const RouteFigures& route);

/// A metric over the seeds of a run.
struct Spread {
    /// Of all seeds together; for a count, the mean of one seed.
    double value = 0;
    double lowest = 0;
    double highest = 0;
};
std::optional<Spread> spreadOf(Metric metric, const Run& run);

/// Unclear means that the seeds do not tell the difference from noise. Survivors means that the figure looks better
/// while fewer requests succeed, which is no gain.
enum class Comparison { Same, Unclear, Better, Worse, Survivors };

/// How `run` stands against `baseline`, by a paired t-test at 95% over their seeds. One seed is never more than
/// Unclear.
Comparison compare(Metric metric, const Run& baseline, const Run& run);

/// In the user's locale: "99.2%", "4.1 s", "420" or "1.11", and a dash for a missing figure.
std::string formatValue(std::optional<double> value, Unit unit);
/// Over all the run's seeds. A recovery that never came says so.
std::string formatValue(Metric metric, const Run& run);
/// Translated: "met", "missed" or "not shown", and a dash without an objective.
std::string label(std::optional<Standing> standing);

/// What charts show over time.
enum class Curve { Success, LatencyP99, QueueDepth, UpstreamCalls, Requests, Shed };
inline constexpr std::array curves{Curve::Success,       Curve::LatencyP99, Curve::QueueDepth,
                                   Curve::UpstreamCalls, Curve::Requests,   Curve::Shed};

std::string_view key(Curve curve);
std::string label(Curve curve);
Unit unitOf(Curve curve);
/// Nothing where the line has a gap. Calls, requests and sheds are per second.
std::optional<double> valueOf(Curve curve, const Slice& slice);

} // namespace spillway::lab
