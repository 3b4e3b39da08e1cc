#pragma once

#include "monitor/diagnosis/diagnosis.h"

// The sentences of a diagnosis.
namespace spillway::monitor {

/// How bad certain trouble is.
std::string summaryOf(const Findings& findings);

/// Adds each provider in trouble: as a cause if it costs the objective, and else as a remark. Certain trouble that no
/// provider explains gets a cause too.
void explainTrouble(Diagnosis& diagnosis, const Findings& findings, const Setup& setup);

} // namespace spillway::monitor
