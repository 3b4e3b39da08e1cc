#pragma once

#include "base/result.h"

#include <filesystem>

namespace spillway {

/// The bytes of a file or pipe. One that is longer than `maxBytes` is refused without being read to its end.
Result<std::string> readBytes(const std::filesystem::path& path, size_t maxBytes);

/// As UTF-8 without a byte-order mark. The mark says how the bytes are encoded; without one they are UTF-8 already.
std::string decodeText(std::string bytes);

/// The text of a file or pipe: both of the above.
Result<std::string> readFile(const std::filesystem::path& path, size_t maxBytes);

} // namespace spillway
