#include "monitor/sources/prometheus/scrapes.h"

#include "metrics/series.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace spillway::monitor::prometheus {
namespace {

/// The samples of one target.
struct PagesInProgress {
    struct Draft {
        metrics::PageBuilder builder;
        size_t series = 0;
        bool isDown = false;
    };

    std::map<WallTime, Draft> drafts;
    /// Prometheus keeps no TYPE lines, so that a series exists at some time must stand for them.
    std::set<std::string_view> names;

    void take(const Series& series) {
        metrics::Sample sample = series.sample();
        names.insert(sample.name);
        for (const Point& point : series.points) {
            Draft& draft = drafts[point.time];
            if (sample.name == "up") {
                draft.isDown = point.value <= 0;
            } else {
                sample.value = point.value;
                draft.builder.take(sample);
                ++draft.series;
            }
        }
    }

    TargetScrapes finish() && {
        TargetScrapes scrapes;
        for (auto& [time, draft] : drafts) {
            for (const std::string_view name : names) {
                draft.builder.declare(name);
            }
            if (auto page = std::move(draft.builder).finish(); page && !draft.isDown) {
                scrapes[time] = {std::make_shared<metrics::Page>(std::move(*page)), draft.series};
            } else if (draft.isDown) {
                scrapes[time] = {};
            }
        }
        return scrapes;
    }
};

} // namespace

std::chrono::milliseconds longestSlice(const Census& census) {
    // A sample takes about 25 bytes.
    constexpr size_t mostSamples = 600'000;
    constexpr size_t fewestScrapes = 8;
    const size_t scrapes =
        std::max(mostSamples / (census.seriesPerInstance * census.instances().size()), fewestScrapes);
    return static_cast<int64_t>(scrapes) * census.interval.value_or(std::chrono::seconds(15));
}

std::vector<Query> scrapeQueries(const Census& census, WallTime from, WallTime to) {
    namespace series = metrics::series;
    // The labels of a series take about 500 bytes, and the address of a query must stay short.
    constexpr size_t mostSeries = 15'000;
    const size_t perQuery = std::clamp<size_t>(mostSeries / census.seriesPerInstance, 1, 40);
    const std::string names = fmt::format("up|{}|{}|{}|{}|{}|{}", series::open, series::waiting, series::busy,
                                          series::configVersion, series::rejected, fmt::join(counterPatterns(), "|"));
    const std::vector<std::string> instances = census.instances();
    std::vector<Query> queries;
    for (size_t first = 0; first < instances.size(); first += perQuery) {
        const std::string some =
            oneOf("instance", std::span(instances).subspan(first, std::min(perQuery, instances.size() - first)));
        const std::string selector = census.selector.empty() ? some : fmt::format("{},{}", census.selector, some);
        queries.push_back({fmt::format("{}[{}]", select(names, selector), spanText(to - from)), to});
    }
    return queries;
}

Scrapes scrapesIn(const Census& census, std::span<const Answer> answers) {
    std::map<Labels, PagesInProgress> targets;
    for (const Answer& answer : answers) {
        for (const Series& series : answer.series) {
            targets[census.targetOf(series)].take(series);
        }
    }
    Scrapes scrapes;
    for (auto& [labels, pages] : targets) {
        if (const auto known = census.targets.find(labels); known != census.targets.end()) {
            scrapes[known->second][labels] = std::move(pages).finish();
        }
    }
    return scrapes;
}

} // namespace spillway::monitor::prometheus
