#pragma once

#include "base/json_fwd.h"
#include "base/reader.h"
#include "policy/validation.h"

#include <filesystem>

namespace spillway::policy {

/// What a policy file says. Ranges are not checked, since they depend on the policy that it is applied to.
struct PolicyFile {
    /// Wrapped is a rolter.toml inside Helm values or a ConfigMap.
    enum class Format { Json, Toml, Wrapped };

    Format format = Format::Toml;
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

/// Reads the API's JSON object or a rolter.toml, which may be wrapped. It fails for other text, and for text that
/// names no policy field.
Parsed<PolicyFile> parsePolicyFile(std::string_view text);
Parsed<PolicyFile> loadPolicyFile(const std::filesystem::path& path);

/// Reads the API's keys from a map. Problems go to the reader's list, and other keys are left to the caller.
PolicyFile readApiFields(Reader& object);

/// Reads the retry, timeouts and queue sections of a rolter.toml or a snapshot. Problems go to the reader's list.
PolicyFile readSections(Reader& config);

/// As the management API spells them.
Json toJsonValue(Field field, Value value);
Json toJsonObject(const Policy& policy);

/// All ten fields, the same in every locale.
std::string toJson(const Policy& policy);
std::string toToml(const Policy& policy);

/// A rolter.toml with all ten fields set, and all else as it was. Nothing if that cannot be verified.
std::optional<std::string> withPolicy(std::string_view toml, const Policy& policy);

} // namespace spillway::policy
