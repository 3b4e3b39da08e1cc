#pragma once

#include "scenario/traces/trace_options.h"

namespace spillway::lab {

/// What the name of a column says about it.
struct ColumnName {
    /// The ranks of names for the time.
    enum TimeRank : size_t { Arrival, Stamp, MaybeDuration };

    explicit ColumnName(std::string_view name);

    /// Nothing if the name is not one for that role. The lower, the likelier.
    [[nodiscard]] std::optional<size_t> rankAs(size_t role) const;
    [[nodiscard]] bool isKnown() const;
    [[nodiscard]] bool hasWord(std::string_view anyOf) const;

    /// In lower case, from "promptTokens", "prompt_tokens" or "Prompt tokens".
    std::vector<std::string> words;
    /// The words joined: of the whole name, then without each of its leading parts, as in "usage.prompt_tokens".
    /// Each comes with and without its unit.
    std::vector<std::string> spellings;
    /// As in "time_ms" or "Time (seconds)", or by the custom of the program that uses this name.
    std::optional<Duration> unit;
    size_t depth = 0;
};

} // namespace spillway::lab
