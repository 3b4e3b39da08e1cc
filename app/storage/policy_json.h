#pragma once

#include "policy/policy_file.h"
#include "storage/json_view.h"

namespace spillway::storage {

/// As the management API spells it. Users' files go through policy_file.h.
std::optional<policy::Value> valueFromJson(policy::Field field, const JsonView& value);

/// A field that the object lacks is newer than it, and takes its initial value. Nothing if a value is of the wrong
/// type, or if fewer than `leastFields` are there.
std::optional<policy::Policy> policyFromJson(const JsonView& object, int leastFields = 1);

} // namespace spillway::storage
