#pragma once

#include "policy/policy.h"

#include <functional>
#include <vector>

namespace spillway::policy {

enum class Rule { Range, CapBelowBase, BlockWithoutWait };

struct Problem {
    Field field;
    Rule rule;

    bool operator==(const Problem&) const = default;
};

/// In field order, at most one for each field.
using Problems = std::vector<Problem>;

/// Every broken rule, in disabled fields too. Rolter's server refuses a policy that has any.
Problems allProblems(const Policy& policy);

/// What the editor shows: a disabled field is not validated.
Problems enabledProblems(const Policy& policy);

/// What stops `next` from replacing `stored`: every problem but one that a disabled field already had.
Problems updateProblems(const Policy& stored, const Policy& next);

using NumberFormatter = std::function<std::string(Value)>;

/// A translated sentence that says what to enter. Without a formatter, numbers are not grouped.
std::string describe(const Problem& problem, const Policy& policy, const NumberFormatter& formatter = {});

/// The message of Rolter's API for this problem, without its "config error: " prefix.
std::string wireMessage(const Problem& problem);

} // namespace spillway::policy
