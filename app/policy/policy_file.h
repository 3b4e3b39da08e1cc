#pragma once

#include "base/reader.h"
#include "policy/validation.h"

#include <filesystem>

namespace spillway::policy {

/// What a policy file says. Ranges are not checked, since they depend on the policy that it is applied to.
struct PolicyFile {
    Patch patch;
    /// The line and key of each field that the file names, without a message.
    PerField<Diagnostic> places;
    /// Values of the wrong type and misspelt keys. Do not use the patch if there are any.
    Diagnostics problems;
    /// What was ignored.
    Diagnostics notices;

    /// Rule violations of `policy` as diagnostics, at the lines of their fields.
    [[nodiscard]] Diagnostics locate(const Problems& violations, const Policy& policy) const;
};

/// Reads the API's JSON object or a rolter.toml. It fails for text that is neither, or that names no policy field.
Parsed<PolicyFile> parsePolicyFile(std::string_view text);
Parsed<PolicyFile> loadPolicyFile(const std::filesystem::path& path);

/// Reads the API's keys from a map. Problems go to the reader's list, and other keys are left to the caller.
PolicyFile readApiFields(Reader& object);

/// Reads the retry, timeouts and queue sections of a rolter.toml or a snapshot. Problems go to the reader's list.
PolicyFile readSections(Reader& config);

/// All ten fields, the same in every locale.
std::string toJson(const Policy& policy);
std::string toToml(const Policy& policy);

} // namespace spillway::policy
