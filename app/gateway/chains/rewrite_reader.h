#pragma once

#include "base/reader.h"
#include "gateway/chains/config.h"

namespace spillway::gateway {

PathConfig readStripPrefix(Reader map);
PathConfig readAddPrefix(Reader map);
HeadersConfig readHeaders(Reader map, Diagnostics& leftOut);

} // namespace spillway::gateway
