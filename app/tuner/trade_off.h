#pragma once

#include "tuner/tuner.h"

namespace spillway::lab {

/// A few of those that no other beats on both success and p99, without those that are fast only by turning many away.
std::vector<Contender> tradeOffAmong(const std::vector<Candidate>& tried);

/// Those that no other beats, by rising p99, without any that beat a neighbour by less than a twentieth, which is
/// noise and no choice. The proposal stays if it is among them.
std::vector<Candidate> distinctChoices(std::vector<Candidate> candidates, const Contender& proposed);

} // namespace spillway::lab
