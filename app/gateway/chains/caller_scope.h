#pragma once

#include "gateway/chains/config.h"
#include "http/message.h"

namespace spillway::gateway {

/// The values that tell this request's caller from others. They hold credentials, so keep only their digest.
std::vector<std::string> callerScope(const IdempotencyConfig& config, const http::RequestHead& head,
                                     std::string_view peer);

} // namespace spillway::gateway
