#pragma once

#include "guard/baseline.h"
#include "guard/forecast.h"

// What the window and the command line both say of a save. All is translated, and may quote names from outside.
namespace spillway::guard {

/// Those that are not empty, one after the other.
std::string sentences(std::initializer_list<std::string> all);

/// What got worse and, beside the ledger of the time before, in which way.
std::string describe(const Decline& decline, const monitor::Ledger& before);
/// That the old policy would do no better.
std::string describeAlibi(const Prospect& prospect, Decline::Kind kind);

/// Success and p99: before, since and as forecast, as far as they are known.
std::string describeFigures(const deployment::Story& story);

/// Whom it harms. Empty if it harms nobody.
std::string describeHarm(const Forecast& forecast);
/// In which way. It may be empty.
std::string describeCause(const Forecast& forecast);

/// One line of a forecast's table.
struct ForecastRow {
    enum class Trend { Same, Better, Worse };

    std::string label;
    std::string now;
    /// With an arrow, unless it stays the same.
    std::string after;
    Trend trend = Trend::Same;
};

/// Success, that of the routes that are harmed most, and the p99.
std::vector<ForecastRow> rowsOf(const Forecast& forecast);

} // namespace spillway::guard
