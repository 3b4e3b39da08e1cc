#pragma once

#include "cli/session.h"
#include "policy/policy_file.h"

namespace spillway::cli {

struct PolicyOptions {
    TargetOptions target;
    std::string file;
    std::optional<std::string> expect;
    std::string version;
    /// How long to wait for the gateways after a save.
    std::optional<std::string> wait;
    /// How long to watch the traffic that advice is based on.
    std::optional<std::string> watch;
    std::string reason;
    /// How long to watch what comes of a save.
    std::optional<std::string> guard;
    bool revert = false;
    bool exitCode = false;
    bool yes = false;
    bool json = false;
    bool toml = false;
    bool csv = false;
};

Exit runPolicyCheck(const PolicyOptions& options);
Exit runPolicyGet(const PolicyOptions& options);
Exit runPolicyDiff(const PolicyOptions& options);
Exit runPolicyApply(const PolicyOptions& options);
Exit runPolicyHistory(const PolicyOptions& options);
Exit runPolicyRevert(const PolicyOptions& options);

/// Reads a policy file, and reports what it ignores and any value of the wrong type.
OrExit<policy::PolicyFile> readPolicyFile(const std::string& path);

/// `stored` with the file's fields, after reporting each rule that this would break at its line.
OrExit<policy::Policy> applyPolicyFile(const policy::PolicyFile& file, const std::string& path,
                                       const policy::Policy& stored);

} // namespace spillway::cli
