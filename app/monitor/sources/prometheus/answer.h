#pragma once

#include "metrics/page_reader.h"
#include "monitor/readings/reading.h"

#include <map>
#include <string>
#include <vector>

namespace spillway::monitor::prometheus {

using Labels = std::map<std::string, std::string, std::less<>>;

struct Point {
    WallTime time;
    double value = 0;
};

struct Series {
    Labels labels;
    /// Oldest first. An instant query gives one.
    std::vector<Point> points;

    /// Empty if it has none, which is the same to Prometheus.
    [[nodiscard]] const std::string& label(std::string_view name) const;
    /// With its name and the labels that Rolter gave it. The name refers to this series.
    [[nodiscard]] metrics::Sample sample(std::string_view nameLabel = "__name__") const;
};

/// The answer to one query.
struct Answer {
    std::vector<Series> series;
    /// The server's words, if it refused.
    std::optional<std::string> error;
    /// Its words, if data may be missing. They can be empty.
    std::optional<std::string> warning;
};

std::optional<std::string> warningAmong(std::span<const Answer> answers);

/// Nothing if it is not an answer of Prometheus's HTTP API.
std::optional<Answer> parseAnswer(std::string_view json);

} // namespace spillway::monitor::prometheus
