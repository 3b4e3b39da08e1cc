#pragma once

#include <chrono>
#include <span>
#include <string>

// Amounts as people read them, in their language and locale. What goes into files is spelled by base/units.h.
namespace spillway {

/// Rounded to that many decimals, without zeros at the end.
std::string localDecimal(double number, int mostDecimals);

/// About three significant digits: "0.25", "12.5", "1,250".
std::string localRounded(double number);

/// A share of 1, such as "99.2%".
std::string localPercent(double share, int mostDecimals);

/// "250 ms", "4.1 s", "4 min 1 s" or "4 h 16 min".
std::string localSpan(std::chrono::duration<double> span);

/// "a, b and c" or, past `mostNamed`, "a, b and 7 more".
std::string localList(std::span<const std::string> items, size_t mostNamed);

} // namespace spillway
