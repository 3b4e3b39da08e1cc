#include "policy/changes.h"

#include "base/translate.h"

namespace spillway::policy {

Changes diff(const Policy& from, const Policy& to) {
    Changes changes;
    for (const FieldSpec& field : fields) {
        if (from[field.field] != to[field.field]) {
            changes.push_back({field.field, from[field.field], to[field.field]});
        }
    }
    return changes;
}

std::string shown(Field field, Value value) {
    const FieldSpec& of = spec(field);
    if (of.kind == Kind::Switch) {
        return value != 0 ? translate("Policy", "On") : translate("Policy", "Off");
    }
    if (of.kind == Kind::Choice) {
        return label(static_cast<Backpressure>(value));
    }
    const bool isTime = of.key.ends_with("_ms") || of.key.ends_with("_s");
    return localNumber(static_cast<double>(value)) + (isTime ? ' ' + unit(field) : "");
}

Merge merge(const Policy& base, const Policy& theirs, const Policy& mine) {
    Merge result{.merged = mine};
    for (const Change& change : diff(base, theirs)) {
        const Value own = mine[change.field];
        if (own == change.from) {
            result.merged[change.field] = change.to;
            result.kept.push_back(change);
        } else if (own != change.to) {
            result.conflicts.push_back({change.field, change.from, change.to, own});
        }
    }
    return result;
}

} // namespace spillway::policy
