#pragma once

#include "gateway/chains/middleware_types.h"

namespace spillway::gateway {

/// Reads one entry of `middlewares`. What only Turna has goes to `unsupported`, and a type of that kind does nothing.
/// What is safe to ignore goes to `leftOut`.
MiddlewareConfig readMiddleware(Reader entry, Diagnostics& unsupported, Diagnostics& leftOut);

/// Just the fields under a type's key. One that cannot be read keeps its default. It opens no file.
MiddlewareSettings readFields(const MiddlewareType& type, const Reader& map);

} // namespace spillway::gateway
