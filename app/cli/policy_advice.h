#pragma once

#include "base/json_fwd.h"
#include "cli/policy_command.h"

namespace spillway::cli {

/// Prints advice on the policy to standard error, and gives it back for --json. Without a session, no deployment's
/// facts go into it. Only a bad --watch makes it fail.
OrExit<Json> printAdvice(const policy::Policy& policy, Session* session, const PolicyOptions& options);

} // namespace spillway::cli
