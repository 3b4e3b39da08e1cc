#pragma once

#include "metrics/counts.h"

#include <string_view>

namespace spillway::metrics {

/// Writes Prometheus's text format. A name that ends in _total is a counter, in _ms a histogram, and else a gauge.
class PageWriter {
public:
    static constexpr std::string_view contentType = "text/plain; version=0.0.4; charset=utf-8";

    /// `name="value"`, escaped. Join several with commas.
    static std::string label(std::string_view name, std::string_view value);

    /// Begins a family; its samples follow.
    PageWriter& family(std::string_view name, std::string_view help);

    void sample(double value, std::string_view labels = {}) { line("", labels, value); }
    void sample(std::integral auto value, std::string_view labels = {}) { sample(static_cast<double>(value), labels); }
    void sample(const Histogram& histogram, std::string_view labels);

    /// Whole families, under Rolter's names.
    void add(const Counts& counts);

    [[nodiscard]] const std::string& text() const { return m_text; }

private:
    void line(std::string_view suffix, std::string_view labels, double value);

    std::string m_text;
    std::string_view m_family;
};

} // namespace spillway::metrics
