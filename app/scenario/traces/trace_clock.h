#pragma once

#include "scenario/traces/trace_cells.h"
#include "scenario/traces/trace_layout.h"

#include <limits>

namespace spillway::lab {

/// Reads the time column. The unit of bare numbers can be told only from all of them, so each row first gets a stamp,
/// which becomes a time once settle() has succeeded.
class TraceClock {
public:
    TraceClock(const TraceLayout& layout, const TraceOptions& options);

    Result<Duration> stamp(const RoleCells& cells);
    Result<> settle();
    [[nodiscard]] Duration timeOf(Duration stamp) const;

    /// The step of a clock so coarse that it gave several of these rows one time, or else 0. They are in order.
    [[nodiscard]] Duration stepOf(const TraceRows& rows) const;
    /// Of bare numbers.
    [[nodiscard]] std::optional<Duration> unit() const { return m_hasDates == true ? std::nullopt : m_unit; }
    /// The date at which stamp() failed because its day and month could be swapped, or empty.
    [[nodiscard]] const std::string& swappableDate() const { return m_swappableDate; }

private:
    std::optional<Duration> clockTime(const RoleCells& cells);
    /// The plausible ones.
    [[nodiscard]] std::vector<Duration> units() const;

    const TraceLayout& m_layout;
    std::optional<DateOrder> m_dateOrder;
    std::optional<Duration> m_unit;
    std::optional<bool> m_hasDates;
    std::string m_swappableDate;
    /// Of times without a date, counted on through midnight.
    std::optional<Duration> m_lastTimeOfDay;
    GroupingDoubt m_doubt;
    double m_least = std::numeric_limits<double>::max();
    double m_most = std::numeric_limits<double>::lowest();
    double m_numbers = 0;
    bool m_hasFractions = false;
    bool m_hasFineFractions = false;
    bool m_areAllRounded = true; ///< Like 1.77348E+12.
};

} // namespace spillway::lab
