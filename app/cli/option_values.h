#pragma once

#include "base/time.h"
#include "cli/console.h"

#include <string>

// The value of the option `name` from its text, or `usual` if it was not given. A refusal names the option.
namespace spillway::cli {

OrExit<uint64_t> wholeOption(const char* name, const std::optional<std::string>& text, uint64_t min, uint64_t max,
                             uint64_t usual);

/// It is 1 if it was not given.
OrExit<double> factorOption(const char* name, const std::optional<std::string>& text);

OrExit<Duration> timeOption(const char* name, const std::optional<std::string>& text, Duration usual,
                            Duration most = Duration::max());

} // namespace spillway::cli
