#pragma once

#include "lab/scenario/traffic_trace.h"

#include <array>

namespace spillway::lab {

/// Turns the cells of a table into a trace, whichever format they came in.
class TraceBuilder {
public:
    enum Role : size_t {
        Time,
        Day,
        Model,
        Input,
        Output,
        Status,
        Latency,
        FirstToken,
        Body,
        CacheHit,
        Weight,
        RoleCount
    };
    using Cells = std::array<std::string, RoleCount>;

    /// Nothing if none of the columns holds the time.
    static std::optional<TraceBuilder> forColumns(const std::vector<std::string>& names, const TraceOptions& options,
                                                  bool decimalComma = false);
    /// What to say then.
    static std::string noTimeColumn(const TraceOptions& options);

    /// The position among the names of the column that has this role.
    [[nodiscard]] std::optional<size_t> column(size_t role) const { return m_columns[role]; }

    /// A cell that is absent is empty.
    Result<> add(const Cells& cells);
    Parsed<ParsedTrace> finish();

private:
    struct Weighted {
        TraceRow row;
        double weight;
    };

    Result<Duration> timeOf(const Cells& cells);
    [[nodiscard]] std::optional<double> numberOf(std::string_view text) const;
    [[nodiscard]] Result<int32_t> countOf(const Cells& cells, Role role) const;
    void expandWeighted();

    std::array<std::optional<size_t>, RoleCount> m_columns;
    std::vector<std::string> m_names;
    std::string m_onlyModel;
    std::optional<Duration> m_unit;
    std::optional<bool> m_hasDates;
    bool m_decimalComma = false;
    /// Where commas may be decimal, "1.185" may be grouped, until another time shows that points are decimal.
    std::string m_ambiguousTime;
    bool m_hasDecimalPoints = false;
    bool m_isStampedAtEnd = false;
    ParsedTrace m_trace;
    std::vector<Weighted> m_weighted;
    double m_requests = 0;
};

Parsed<ParsedTrace> parseCsvTrace(std::string_view text, const TraceOptions& options);
Parsed<ParsedTrace> parseJsonTrace(std::string_view text, const TraceOptions& options);

/// Takes the first line off `text`, with its ending.
std::string_view takeLine(std::string_view& text);

/// Time since 1970 of "2023-11-16 18:17:03.98" or RFC 3339. Without a zone it is UTC.
std::optional<Duration> parseTimestamp(std::string_view text);

} // namespace spillway::lab
