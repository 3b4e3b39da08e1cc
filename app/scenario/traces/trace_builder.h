#pragma once

#include "scenario/traces/rate_table.h"

namespace spillway::lab {

/// Turns the rows of a table into a trace, whichever format they came in. It serves for one reading.
class TraceBuilder {
public:
    /// Both must outlive it.
    TraceBuilder(const TraceLayout& layout, const TraceOptions& options);

    Parsed<ParsedTrace> read(TraceTable& table);
    [[nodiscard]] const std::string& swappableDate() const { return m_clock.swappableDate(); }

private:
    /// What a request log says beyond a TraceRow, until the times are settled.
    struct Logged {
        TraceRow row;
        int32_t earlierMs = 0;
        double weight = 1;
    };

    Result<> add(const RoleCells& cells);
    Result<> addRequest(Duration stamp, const RoleCells& cells);
    [[nodiscard]] Result<int32_t> tokensIn(const RoleCells& cells, size_t role) const;
    /// Notes what is wrong with it in the reading.
    int32_t millisecondsIn(const RoleCells& cells, size_t role);
    [[nodiscard]] std::string notANumber(const RoleCells& cells, size_t role) const;

    Result<> finish();
    void placeRequests();
    void placeLogged();
    void spreadTies(TraceRows& rows);
    void noteChoices();

    const TraceLayout& m_layout;
    const TraceOptions& m_options;
    TraceClock m_clock;
    RateTable m_rates;
    ParsedTrace m_trace;
    std::vector<Logged> m_logged;
    double m_requests = 0;
};

} // namespace spillway::lab
