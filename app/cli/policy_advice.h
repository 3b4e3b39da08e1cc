#pragma once

#include "cli/policy_command.h"

#include <QJsonArray>

namespace spillway::cli {

/// Prints advice on the policy to standard error, and gives it back for --json. Without a session, no deployment's
/// facts go into it. Only a bad --watch makes it fail.
OrExit<QJsonArray> printAdvice(const policy::Policy& policy, Session* session, const PolicyOptions& options);

} // namespace spillway::cli
