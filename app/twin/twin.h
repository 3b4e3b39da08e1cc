#pragma once

#include "twin/check.h"

namespace spillway::twin {

/// A deployment as a scenario, checked against what was measured. It holds names and numbers only.
struct Twin {
    /// Valid, with both lists among its notes.
    lab::Scenario scenario;
    Check check;
    /// Translated sentences.
    std::vector<std::string> measured;
    std::vector<std::string> assumed;
};

enum class Purpose {
    /// Things go on as they were at the end of the range.
    Present,
    /// The range as it went, changes and all.
    Incident,
};

/// Fits a scenario by simulation, on all cores, until its metrics are those of the evidence. It blocks until done, and
/// the same evidence always gives the same twin. It fails, saying what to do, if there was no traffic.
Result<Twin> learn(const Evidence& evidence, Purpose purpose = Purpose::Present, const lab::Job& job = {});

} // namespace spillway::twin
