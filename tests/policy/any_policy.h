#pragma once

#include "policy/policy.h"

#include <rapidcheck.h>

namespace spillway::test {

/// Draws a policy inside a property, with numbers at and just beyond the ends of their ranges.
inline policy::Policy anyPolicy() {
    policy::Policy drawn;
    for (const policy::FieldSpec& field : policy::fields) {
        drawn[field.field] = field.kind == policy::Kind::Number
                                 ? *rc::gen::weightedElement<policy::Value>(
                                       {{12, field.initial}, {4, field.min}, {2, field.max}, {1, field.max + 1}})
                                 : *rc::gen::resize(100, rc::gen::inRange(field.min, field.max + 1));
    }
    return drawn;
}

} // namespace spillway::test
