#include "monitor/sources/prometheus/overview.h"

#include "metrics/series.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace spillway::monitor::prometheus {
namespace {

namespace series = metrics::series;

/// Arithmetic drops a series's name, so it is copied to this label. The other says what was computed from it.
constexpr std::string_view nameLabel = "spillway_name";
constexpr std::string_view figureLabel = "spillway_figure";

std::chrono::seconds assumedInterval(const Census& census) {
    return census.interval.value_or(std::chrono::minutes(1));
}

std::string tagged(const std::string& expression, std::string_view label, std::string_view text) {
    return fmt::format(R"(label_replace({}, "{}", "{}", "", ""))", expression, label, text);
}

std::string figure(std::string_view name, const std::string& expression) {
    return tagged(expression, figureLabel, name);
}

/// PromQL about the step that ends at the time of evaluation.
class StepQueries {
public:
    StepQueries(const Census& census, std::chrono::seconds length)
        : m_census(census), m_length(length), m_step(spanText(length)), m_edge(spanText(assumedInterval(census) * 2)),
          m_target(fmt::format("on({})", fmt::join(census.targetLabels, ","))),
          m_gateway(fmt::format("{}", fmt::join(census.gatewayLabels, ","))),
          m_requests(select(requestsSeries, census.selector)),
          m_hasTwins(census.targets.size() > census.gatewayCount()) {
        m_reset = fmt::format("(resets({0}[{1}]) > 0 or min_over_time({0}[{1}]) < {2})", m_requests, m_step,
                              atStart(m_requests));
        // Just after a restart, series that have not been used again still show their old values.
        const std::string cleanStart =
            fmt::format("({} unless resets({}[{}] offset {}) > 0)", atStart(m_requests), m_requests, m_edge, m_step);
        m_steady = fmt::format("(({} and {}) unless {})", inStep(m_requests), cleanStart, m_reset);
        // One that has counted most of its requests since its first scrape is new, and not just new to Prometheus.
        m_young = fmt::format("(({0} >= 2 * min_over_time({1}[{2}])) unless ({3} or {4}))", inStep(m_requests),
                              m_requests, m_step, atStart(m_requests), m_reset);
        m_restarted =
            fmt::format("(({} and {}) unless resets({}[{}]) > 0)", atEnd(m_requests), m_reset, m_requests, m_edge);
        m_counted = fmt::format("({} or {} or {})", m_steady, m_young, m_restarted);
    }

    /// By how much the matching series rose, which for a gauge can be less than nothing.
    [[nodiscard]] std::string rise(std::string_view pattern) const {
        const std::string all = select(pattern, m_census.selector);
        const std::string ends = fmt::format("{} or {}", only(named(inStep(all)), m_steady + " or " + m_young),
                                             only(named(atEnd(all)), m_restarted));
        const std::string starts = figure("start", "-" + only(named(atStart(all)), m_steady));
        return figure("rise", summed(fmt::format("{} or {}", ends, starts)));
    }

    [[nodiscard]] std::vector<std::string> level(std::string_view name) const {
        const std::string all = select(name, m_census.selector);
        const std::string lifetime = fmt::format("clamp_max(count_over_time({}[{}]) * {}, {})", m_requests, m_step,
                                                 assumedInterval(m_census).count(), m_length.count());
        const std::string seconds =
            fmt::format("(avg_over_time({}[{}]) * {} group_left() {})", all, m_step, m_target, lifetime);
        return {rise(name), figure("last", summed(only(named(atEnd(all)), m_counted))),
                figure("seconds", summed(only(tagged(seconds, nameLabel, name), m_counted)))};
    }

    [[nodiscard]] std::vector<std::string> fleet() const {
        const auto inStepOf = [this](std::string_view name) { return inStep(select(name, m_census.selector)); };
        const std::string down = fmt::format("(max by ({0}) (min_over_time({1}[{2}])) == 0 and on({0}) {3})", m_gateway,
                                             select("up", m_census.selector), m_step, everSeen());
        const std::string uncounted = fmt::format("({} unless on({}) {})", inStep(m_requests), m_gateway, m_counted);
        const std::string withoutQueues =
            fmt::format("({} unless on({}) {})", inStepOf(series::targets), m_gateway, inStepOf(series::busy));
        return {figure("counted", gatewaysIn(m_counted)),
                figure("present", gatewaysIn(fmt::format("({} and {})", m_counted, atEnd(m_requests)))),
                figure("restarts", fmt::format("sum(max by ({}) (clamp_min(resets({}[{}]), 1) and {}))", m_gateway,
                                               m_requests, m_step, m_reset)),
                figure("missing", gatewaysIn(fmt::format("({} or {})", down, uncounted))),
                figure("with_queues", gatewaysIn(inStepOf(series::busy))),
                figure("without_queues", gatewaysIn(withoutQueues))};
    }

private:
    /// The last value within the step, at its end, and at its start.
    [[nodiscard]] std::string inStep(const std::string& all) const {
        return fmt::format("last_over_time({}[{}])", all, m_step);
    }
    [[nodiscard]] std::string atEnd(const std::string& all) const {
        return fmt::format("last_over_time({}[{}])", all, m_edge);
    }
    [[nodiscard]] std::string atStart(const std::string& all) const {
        return fmt::format("last_over_time({}[{}] offset {})", all, m_edge, m_step);
    }

    /// Gateways that answered at some time in the last hour, or in this step and the one before.
    [[nodiscard]] std::string everSeen() const {
        return fmt::format("last_over_time({}[{}])", m_requests,
                           spanText(std::max<std::chrono::seconds>(2 * m_length, std::chrono::hours(1))));
    }

    static std::string named(const std::string& expression) {
        return fmt::format(R"re(label_replace({}, "{}", "$1", "__name__", "(.+)"))re", expression, nameLabel);
    }

    [[nodiscard]] std::string only(const std::string& expression, const std::string& targets) const {
        return fmt::format("({} and {} ({}))", expression, m_target, targets);
    }

    /// Those targets of a gateway that were scraped most often share a weight of 1. A mean keeps the sums consistent.
    [[nodiscard]] std::string onceForEachGateway(const std::string& expression) const {
        const std::string scrapes = fmt::format("count_over_time({}[{}])", m_requests, m_step);
        const std::string best = fmt::format("({0} == on({1}) group_left() max by ({1}) ({0}))", scrapes, m_gateway);
        return fmt::format("({0}) * {1} group_left() ({2} / on({3}) group_left() sum by ({3}) {2})", expression,
                           m_target, best, m_gateway);
    }

    /// What is zero is left out, to keep the answer small.
    [[nodiscard]] std::string summed(const std::string& expression) const {
        std::string labels(nameLabel);
        for (const char* own : {"le", "model", "provider", "target", "outcome"}) {
            labels += fmt::format(",{}{}", m_census.targetLabels.contains(own) ? "exported_" : "", own);
        }
        return fmt::format("sum by ({}) ({}) != 0", labels, m_hasTwins ? onceForEachGateway(expression) : expression);
    }

    [[nodiscard]] std::string gatewaysIn(const std::string& targets) const {
        return fmt::format("count(count by ({}) ({}))", m_gateway, targets);
    }

    const Census& m_census;
    std::chrono::seconds m_length;
    std::string m_step;
    std::string m_edge;
    std::string m_target;
    std::string m_gateway;
    std::string m_requests;
    /// Some gateway is more than one target.
    bool m_hasTwins;
    /// Targets whose counters fell in the step.
    std::string m_reset;
    /// Targets that are counted from the step's start, from their own start, and from their last restart.
    std::string m_steady;
    std::string m_young;
    std::string m_restarted;
    std::string m_counted;
};

/// The figures of one step.
struct StepDraft {
    metrics::PageBuilder counters;
    /// By name and provider.
    std::map<std::pair<std::string_view, std::string>, metrics::Level> levels;
    std::map<std::string_view, double> fleet;

    void take(std::string_view kind, const metrics::Sample& sample) {
        if (sample.name.empty()) {
            fleet[kind] = sample.value;
        } else if (sample.name == series::open || sample.name == series::waiting || sample.name == series::busy) {
            metrics::Level& level = levels[{sample.name, sample.provider}];
            double& overTime = kind == "rise" ? level.rise : level.seconds;
            (kind == "last" ? level.last : overTime) += sample.value;
        } else {
            counters.take(sample);
        }
    }

    Reading finish(WallTime from, WallTime to) && {
        counters.take({.name = requestsSeries});
        const auto whole = [this](std::string_view kind) { return static_cast<int>(std::lround(fleet[kind])); };
        Reading reading{.from = from,
                        .to = to,
                        .counts = std::move(counters).finish().value().counts,
                        .gateways = std::max(whole("present"), 1),
                        .partial = whole("missing") + whole("restarts") > 0 || whole("present") == 0,
                        .restarts = whole("restarts")};
        metrics::Counts& counts = reading.counts;
        for (const auto& [key, level] : levels) {
            if (key.first == series::open) {
                counts.open = level;
            } else {
                (key.first == series::busy ? counts.queues[key.second].busy : counts.queues[key.second].waiting) =
                    level;
            }
        }
        counts.showsQueues = whole("with_queues") > 0;
        counts.hidesQueues = !counts.showsQueues || whole("without_queues") > 0;
        return reading;
    }
};

} // namespace

Steps Steps::over(const Census& census, WallTime from, WallTime to, std::chrono::milliseconds resolution) {
    constexpr int64_t mostSteps = 360;
    const std::chrono::seconds interval = assumedInterval(census);
    // Whole intervals, or the steps would differ in how many scrapes they hold.
    const std::chrono::seconds length =
        std::max<int64_t>({(to - from) / (interval * mostSteps) + 1, resolution / interval, 2}) * interval;
    const WallTime last = std::chrono::floor<std::chrono::seconds>(to);
    const int64_t earlier = std::max<int64_t>((last - from - std::chrono::milliseconds(1)) / length, 0);
    return {.first = last - earlier * length, .last = last, .length = length};
}

std::vector<Query> overviewQueries(const Census& census, const Steps& steps) {
    const StepQueries step(census, steps.length);
    std::vector<Query> queries;
    const auto add = [&](const std::string& text) { queries.push_back({text, steps.last, steps.first, steps.length}); };
    // One query for each figure, since some servers limit its length.
    std::ranges::for_each(step.fleet(), add);
    for (const std::string& pattern : counterPatterns()) {
        add(step.rise(pattern));
    }
    for (const std::string_view gauge : {series::open, series::waiting, series::busy}) {
        std::ranges::for_each(step.level(gauge), add);
    }
    return queries;
}

Readings overviewIn(const Steps& steps, std::span<const Answer> answers) {
    std::map<WallTime, StepDraft> drafts;
    for (const Answer& answer : answers) {
        for (const Series& each : answer.series) {
            metrics::Sample sample = each.sample(nameLabel);
            const std::string& kind = each.label(figureLabel);
            for (const Point& point : each.points) {
                sample.value = point.value;
                drafts[point.time].take(kind, sample);
            }
        }
    }
    Readings readings;
    for (auto& [end, draft] : drafts) {
        if (draft.fleet.contains("counted")) {
            readings.push_back(std::make_shared<Reading>(std::move(draft).finish(end - steps.length, end)));
        }
    }
    return readings;
}

} // namespace spillway::monitor::prometheus
