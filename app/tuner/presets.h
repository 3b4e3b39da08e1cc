#pragma once

#include "policy/policy.h"

#include <vector>

namespace spillway::lab {

/// A starting point for one kind of work.
struct Preset {
    std::string_view id;
    /// Translated.
    std::string name;
    std::string description;
    policy::Policy policy;
    /// The id of the example whose objective it meets under the documented release.
    std::string_view checkedOn;
};

/// Interactive chat, batch work and self-hosted models.
std::vector<Preset> presets();

} // namespace spillway::lab
