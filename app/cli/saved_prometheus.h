#pragma once

#include "cli/deployment_command.h"

// What the deployment commands do about a deployment's Prometheus.
namespace spillway::cli {

Result<> applyPrometheusOptions(const DeploymentOptions& options, deployment::PrometheusSettings& settings);

/// Its token or password, from standard input.
OrExit<QString> askPrometheusSecret(const deployment::Deployment& target);
/// If the keychain does not take it, the user is told.
bool keepPrometheusSecret(const deployment::Deployment& target, const QString& secret);

/// What it scrapes, in a sentence. Empty if the deployment has none.
deployment::Outcome<QString> testPrometheus(deployment::Connection& connection);

} // namespace spillway::cli
