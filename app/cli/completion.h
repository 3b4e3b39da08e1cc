#pragma once

#include "cli/outline.h"

#include <span>

namespace spillway::cli {

/// What may follow `words`, the arguments so far, for the scripts in packaging/completion. The shell picks those that
/// match `partial`. The first line says which paths to offer too: "files", "directories" or "none". Each further line
/// is a candidate, then a tab and its description if it has one.
std::string completionsAfter(const Outline& program, std::span<const std::string> words, std::string_view partial);

} // namespace spillway::cli
