#pragma once

#include "deployment/client/api.h"
#include "deployment/client/stored_policy.h"

namespace spillway::deployment {

/// Reads the policy. If that fails, or takes longer than `patience`, other endpoints are asked what the server is.
void fetchPolicy(Api& api, std::chrono::milliseconds patience, const Reply<StoredPolicy>& reply);

/// Finds out what kind of server gave `error` for an endpoint that every usable control plane has.
void diagnose(Api& api, const Error& error, const std::function<void(const Error&)>& done);

} // namespace spillway::deployment
