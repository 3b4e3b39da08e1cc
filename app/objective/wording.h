#pragma once

#include <string>

// Measured figures are rounded towards the worse side and objectives not at all, so that a miss never reads as the
// objective itself. All are in the user's language and locale.
namespace spillway::objective {

/// A share of 1, rounded down: "99.2%".
std::string measuredShare(double share);
/// Rounded up to three digits: "250 ms", "5.04 s".
std::string measuredTime(double seconds);

std::string exactShare(double share);
std::string exactTime(double seconds);

} // namespace spillway::objective
