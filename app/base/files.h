#pragma once

#include "base/result.h"

#include <filesystem>

namespace spillway {

/// The bytes of a file or pipe. One that is longer than `maxBytes` is refused without being read to its end.
Result<std::string> readFile(const std::filesystem::path& path, size_t maxBytes);

} // namespace spillway
