#include "storage/policy_json.h"

#include <algorithm>

namespace spillway::storage {

std::optional<policy::Value> valueFromJson(policy::Field field, const JsonView& value) {
    const auto& words = policy::backpressureWords;
    switch (policy::spec(field).kind) {
    case policy::Kind::Switch:
        return value.isBoolean() ? std::optional<policy::Value>(value.boolean()) : std::nullopt;
    case policy::Kind::Choice: {
        const auto word = std::ranges::find(words, value.text().toStdString());
        return word != words.end() ? std::optional<policy::Value>(word - words.begin()) : std::nullopt;
    }
    case policy::Kind::Number:
        break;
    }
    return value.integer();
}

std::optional<policy::Policy> policyFromJson(const JsonView& object, int leastFields) {
    policy::Policy read;
    for (const policy::FieldSpec& field : policy::fields) {
        if (const auto value = valueFromJson(field.field, object[field.key])) {
            read[field.field] = *value;
            --leastFields;
        } else if (object[field.key].exists()) {
            return std::nullopt;
        }
    }
    return leastFields <= 0 ? std::optional(read) : std::nullopt;
}

} // namespace spillway::storage
