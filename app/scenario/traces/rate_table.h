#pragma once

#include "scenario/traces/trace_clock.h"

#include <map>

namespace spillway::lab {

/// Turns rows that each give a rate or a count, as dashboards and load generators write them, into rate steps.
class RateTable {
public:
    explicit RateTable(const TraceLayout& layout) : m_layout(layout), m_doubt(layout.groupingMark) {}

    Result<> add(Duration stamp, const RoleCells& cells);
    /// Empty if no request arrives.
    Result<RateSteps> steps(const TraceClock& clock);
    /// Known once steps() has succeeded.
    [[nodiscard]] RateUnit unit() const { return m_layout.rateUnit.value_or(RateUnit::Second); }

private:
    struct Point {
        Duration at;
        double value;
        size_t series;
    };

    /// One value for each time: the sum of its series, unless one of those is the sum already.
    [[nodiscard]] RateSteps merged() const;

    const TraceLayout& m_layout;
    GroupingDoubt m_doubt;
    std::vector<Point> m_points;
    /// Numbered from 1, since 0 is the sum of the others.
    std::map<std::string, size_t> m_series;
};

} // namespace spillway::lab
