#pragma once

#include "monitor/sources/prometheus/census.h"

// Raw samples, put together again into the pages that Prometheus scraped.
namespace spillway::monitor::prometheus {

struct Scrape {
    /// Null if the gateway did not answer.
    std::shared_ptr<const metrics::Page> page;
    size_t series = 0;
};

using TargetScrapes = std::map<WallTime, Scrape>;
/// By gateway, then by target.
using Scrapes = std::map<std::string, std::map<Labels, TargetScrapes>>;

/// The longest time whose samples make answers of a safe size.
std::chrono::milliseconds longestSlice(const Census& census);

std::vector<Query> scrapeQueries(const Census& census, WallTime from, WallTime to);
Scrapes scrapesIn(const Census& census, std::span<const Answer> answers);

} // namespace spillway::monitor::prometheus
