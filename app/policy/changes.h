#pragma once

#include "policy/policy.h"

#include <vector>

namespace spillway::policy {

struct Change {
    Field field;
    Value from;
    Value to;

    bool operator==(const Change&) const = default;
};
using Changes = std::vector<Change>;

Changes diff(const Policy& from, const Policy& to);

/// Translated, as the editor shows it: "On", "Block" or "2,000 ms".
std::string shown(Field field, Value value);

/// A field that two editors changed to different values.
struct Conflict {
    Field field;
    Value base;
    Value theirs;
    Value mine;

    bool operator==(const Conflict&) const = default;
};

struct Merge {
    /// Both sides' changes, with my value wherever they conflict. Validate it: two valid edits can break a rule
    /// together.
    Policy merged;
    /// Their changes to fields that I left alone.
    Changes kept;
    std::vector<Conflict> conflicts;
};

Merge merge(const Policy& base, const Policy& theirs, const Policy& mine);

} // namespace spillway::policy
