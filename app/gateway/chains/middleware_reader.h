#pragma once

#include "base/reader.h"
#include "gateway/chains/config.h"

namespace spillway::gateway {

/// Reads one entry of `middlewares`. What only Turna has goes to `lacking`, and a type of that kind does nothing.
/// What is safe to ignore goes to `leftOut`.
MiddlewareConfig readMiddleware(Reader entry, Diagnostics& unsupported, Diagnostics& leftOut);

/// The words of a list, or of one value with commas or spaces between them, each with the reader of its place.
std::vector<std::pair<std::string, Reader>> wordsOf(const Reader& value);

} // namespace spillway::gateway
