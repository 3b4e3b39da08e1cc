#pragma once

#include "base/result.h"
#include "base/time.h"

#include <cstdint>
#include <string_view>

namespace spillway {

inline constexpr size_t kibibyte = 1024;
inline constexpr size_t mebibyte = 1024 * kibibyte;
inline constexpr size_t gibibyte = 1024 * mebibyte;

/// Reads "100ms", "1.5 s", "1m30s" or "2 minutes", up to ten years. Only zero may go without a unit.
Result<Duration> parseDuration(std::string_view text);

/// The spelling for files, such as "1m30s" or "250ms". parseDuration() reads it back exactly.
std::string formatDuration(Duration duration);

/// Reads "512", "64KB" or "1.5 MiB", up to 1024 GB. KB, MB and GB are powers of 1024.
Result<uint64_t> parseSize(std::string_view text);

/// The size in the largest unit that divides it, such as "32 MiB".
std::string formatSize(uint64_t bytes);

} // namespace spillway
