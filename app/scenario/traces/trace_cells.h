#pragma once

#include "scenario/traces/trace_options.h"

// The cells of a trace, as logs, dashboards and spreadsheets spell them.
namespace spillway::lab {

/// Whether `word` is one of the `words`, which have spaces between them. Letter case is ignored.
bool isAmong(std::string_view word, std::string_view words);

/// True for an empty cell, "n/a", "null" and the like.
bool saysNothing(std::string_view cell);

/// With a point or a comma before any decimals, and with any grouping of thousands. A lone mark starts decimals.
std::optional<double> parseCellNumber(std::string_view cell);

/// A whole number in groups of three digits: "4,808", "4.808" or "4 808".
std::optional<double> parseGrouped(std::string_view cell);

/// "2.5 req/s" as "2.5" and "req/s".
std::pair<std::string_view, std::string_view> splitOffUnit(std::string_view cell);

/// Of a cell's unit or a column's whole name, such as "req/s", "rpm" or "requests_per_second".
std::optional<RateUnit> rateUnitNamed(std::string_view name);

/// Of a word such as "ms" or "seconds".
std::optional<Duration> timeUnitNamed(std::string_view word);

/// Watches a column for numbers like "1.185" in a file where that mark may also group thousands.
class GroupingDoubt {
public:
    explicit GroupingDoubt(char mark) : m_mark(mark) {}

    void see(std::string_view number);
    /// Fails unless another number has shown that the mark starts decimals.
    [[nodiscard]] Result<> check() const;

private:
    char m_mark;
    std::string m_example;
    bool m_isSettled = false;
};

} // namespace spillway::lab
