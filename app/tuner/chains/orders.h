#pragma once

#include "gateway/chains/config.h"

// An order is a list of positions among the file's middlewares.
namespace spillway::lab {

/// The router's list in every other order that moves only retries, timeouts, breakers and idempotency, and those not
/// past any other middleware, which may authenticate or rewrite the request.
std::vector<std::vector<size_t>> otherOrdersOf(const gateway::ChainConfig& config, const gateway::RouterConfig& router);

/// How many neighbours must change places to make one into the other.
int swapsBetween(const std::vector<size_t>& order, const std::vector<size_t>& other);
/// The same, to reach breaker, retry, idempotency, timeout.
int swapsFromUsual(const gateway::ChainConfig& config, const std::vector<size_t>& order);

} // namespace spillway::lab
