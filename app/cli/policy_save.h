#pragma once

#include "cli/policy_command.h"

namespace spillway::cli {

/// Shows the change from the session's policy to `next`, asks, saves it, and waits for the gateways if told to.
Exit savePolicy(Session& session, const policy::Policy& next, const PolicyOptions& options);

} // namespace spillway::cli
