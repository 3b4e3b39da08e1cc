#pragma once

#include "base/time.h"

#include <array>
#include <string>
#include <string_view>

namespace spillway::gateway {

/// Durations in Rolter's buckets.
class Histogram {
public:
    static constexpr std::array<int64_t, 13> boundsMs{1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10000};

    void add(Duration duration) {
        size_t bucket = 0;
        while (bucket < boundsMs.size() && duration > std::chrono::milliseconds(boundsMs[bucket])) {
            ++bucket;
        }
        ++m_counts[bucket];
        m_sumMs += toMilliseconds(duration);
    }

private:
    friend class MetricsPage;
    std::array<uint64_t, boundsMs.size() + 1> m_counts{};
    double m_sumMs = 0;
};

/// Writes Prometheus's text format. A name that ends in _total is a counter, in _ms a histogram, and else a gauge.
class MetricsPage {
public:
    static constexpr std::string_view contentType = "text/plain; version=0.0.4; charset=utf-8";

    /// `name="value"`, escaped. Join several with commas.
    static std::string label(std::string_view name, std::string_view value);

    /// Begins a family; its samples follow.
    MetricsPage& family(std::string_view name, std::string_view help);

    template <std::integral Number>
    void sample(Number value, std::string_view labels = {}) {
        line("", labels, std::to_string(value));
    }
    void sample(const Histogram& histogram, std::string_view labels);

    [[nodiscard]] const std::string& text() const { return m_text; }

private:
    void line(std::string_view suffix, std::string_view labels, std::string_view value);

    std::string m_text;
    std::string_view m_family;
};

} // namespace spillway::gateway
