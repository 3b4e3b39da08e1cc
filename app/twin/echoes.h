#pragma once

#include "twin/evidence.h"

namespace spillway::twin {

/// How often that route's callers retry, by how many of its logged failures are followed by an arrival after just the
/// waits that the SDKs make. Nothing if the log cannot tell, as with few failures or inexact stamps.
std::optional<int> retriesInLog(const std::vector<LoggedTry>& log, std::string_view model);

} // namespace spillway::twin
