#include "monitor/sources/prometheus/census.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace spillway::monitor::prometheus {
namespace {

/// An address alone is not unique across clusters, nor behind an agent on each host.
constexpr std::array placeLabels{"cluster", "region", "zone", "namespace", "host", "node", "pod", "exported_instance"};

std::string gatewayName(const Series& target, std::span<const std::string> gatewayLabels) {
    std::vector<std::string> place;
    for (const std::string& label : gatewayLabels.subspan(1)) {
        place.push_back(target.label(label));
    }
    const std::string& instance = target.label("instance");
    return place.empty() ? instance : fmt::format("{} ({})", instance, fmt::join(place, ", "));
}

std::optional<std::chrono::seconds> slowestInterval(const Census& census, const Answer& scrapes) {
    using std::chrono::seconds;
    std::map<std::string, std::vector<seconds>> gapsByJob;
    for (const Series& series : scrapes.series) {
        for (size_t index = 1; index < series.points.size(); ++index) {
            const auto gap = std::chrono::round<seconds>(series.points[index].time - series.points[index - 1].time);
            gapsByJob[series.label("job")].push_back(std::max(gap, seconds(1)));
        }
    }
    std::ranges::for_each(gapsByJob, [](auto& job) { std::ranges::sort(job.second); });
    std::map<std::string, seconds> byGateway;
    for (const Series& series : scrapes.series) {
        if (const auto gaps = gapsByJob.find(series.label("job")); gaps != gapsByJob.end()) {
            const seconds median = gaps->second[(gaps->second.size() - 1) / 2];
            seconds& quickest = byGateway.try_emplace(census.targets.at(census.targetOf(series)), median).first->second;
            quickest = std::min(quickest, median);
        }
    }
    std::optional<seconds> slowest;
    std::ranges::for_each(byGateway, [&](const auto& each) { slowest = std::max(slowest, {each.second}); });
    return slowest;
}

} // namespace

std::vector<Query> Census::queries(const std::string& selector, std::optional<WallTime> at,
                                   std::chrono::milliseconds span) {
    const std::string requests = select(requestsSeries, selector);
    const std::string seen = fmt::format("last_over_time({}[{}])", requests, spanText(span));
    // A target that has never answered is a gateway too if every target of its job that does answer is one.
    const std::string targets =
        fmt::format("{0} or (({1} == 0 and on(job) {2}) unless on(job) ({1} == 1 unless on(job, instance) {0}))", seen,
                    select("up", selector), requests);
    const std::string all = select(fmt::format("{}", fmt::join(counterPatterns(), "|")), selector);
    return {{"vector(0)", at}, {targets, at}, {requests + "[5m]", at}, {"max(count by (instance) (" + all + "))", at}};
}

std::optional<Census> Census::of(std::string selector, std::span<const Answer> answers) {
    const Answer& clock = answers[0];
    const Answer& scrapes = answers[2];
    const Answer& size = answers[3];
    // VictoriaMetrics hides the last half minute from all but raw samples, so only they may show a new gateway.
    std::vector<Series> all = answers[1].series;
    all.insert(all.end(), scrapes.series.begin(), scrapes.series.end());
    if (all.empty() || clock.series.empty()) {
        return std::nullopt;
    }
    constexpr double usualSeries = 500;
    const double series = size.series.empty() ? usualSeries : size.series.front().points.front().value;
    Census census{.selector = std::move(selector),
                  .at = clock.series.front().points.front().time,
                  .gatewayLabels = {"instance"},
                  .seriesPerInstance = static_cast<size_t>(std::clamp(series, 50.0, 1e6)),
                  .warning = warningAmong(answers)};
    for (const Series& target : all) {
        std::ranges::for_each(target.labels, [&](const auto& label) { census.targetLabels.insert(label.first); });
    }
    census.targetLabels.erase("__name__");
    std::ranges::copy_if(placeLabels, std::back_inserter(census.gatewayLabels), [&](const char* label) {
        return std::ranges::all_of(all, [&](const Series& target) { return target.labels.contains(label); });
    });
    for (const Series& target : all) {
        census.targets.emplace(census.targetOf(target), gatewayName(target, census.gatewayLabels));
    }
    for (const Series& target : scrapes.series) {
        census.latestScrape = std::max(census.latestScrape, {target.points.back().time});
    }
    census.interval = slowestInterval(census, scrapes);
    return census;
}

Labels Census::targetOf(const Series& series) const {
    Labels target = series.labels;
    std::erase_if(target, [this](const auto& label) { return !targetLabels.contains(label.first); });
    return target;
}

std::vector<std::string> Census::instances() const {
    std::set<std::string> all;
    for (const auto& [labels, gateway] : targets) {
        all.insert(Series{.labels = labels}.label("instance"));
    }
    return {all.begin(), all.end()};
}

size_t Census::gatewayCount() const {
    std::set<std::string> all;
    std::ranges::for_each(targets, [&](const auto& target) { all.insert(target.second); });
    return all.size();
}

} // namespace spillway::monitor::prometheus
