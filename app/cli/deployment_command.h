#pragma once

#include "cli/session.h"

namespace spillway::cli {

/// The target's `deployment` is the name that the command works on. Nothing means that an option was not given.
struct DeploymentOptions {
    TargetOptions target;
    std::optional<std::string> url;
    std::optional<std::string> newName;
    std::optional<std::string> email;
    std::optional<std::string> release;
    std::optional<std::string> success;
    std::optional<std::string> p99;
    std::optional<std::string> firstTokenP99;
    std::optional<bool> production;
    std::vector<std::string> gateways;
    std::optional<std::string> prometheusUser;
    bool prometheusSecretFromStdin = false;
    bool json = false;
};

Exit runDeploymentList(const DeploymentOptions& options);
Exit runDeploymentAdd(const DeploymentOptions& options);
Exit runDeploymentEdit(const DeploymentOptions& options);
Exit runDeploymentRemove(const DeploymentOptions& options);
Exit runDeploymentTest(const DeploymentOptions& options);
Exit runDeploymentLogin(const DeploymentOptions& options);
Exit runDeploymentLogout(const DeploymentOptions& options);

} // namespace spillway::cli
