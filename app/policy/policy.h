#pragma once

#include "policy/fields.h"

#include <chrono>

namespace spillway::policy {

/// The fields that a file names; the others keep their values.
using Patch = PerField<std::optional<Value>>;

/// Rolter's runtime policy, at its defaults until changed. Numbers may be out of range, as stored ones can be.
class Policy : public PerField<Value> {
public:
    constexpr Policy() {
        for (const FieldSpec& field : fields) {
            (*this)[field.field] = field.initial;
        }
    }

    [[nodiscard]] constexpr Policy with(Field field, Value value) const {
        Policy changed = *this;
        changed[field] = value;
        return changed;
    }

    [[nodiscard]] constexpr Policy with(Backpressure mode) const {
        return with(Field::Backpressure, static_cast<Value>(mode));
    }

    [[nodiscard]] constexpr Policy with(const Patch& patch) const {
        Policy changed = *this;
        for (const FieldSpec& field : fields) {
            changed[field.field] = patch[field.field].value_or(changed[field.field]);
        }
        return changed;
    }

    [[nodiscard]] constexpr bool isEnabled(Field field) const {
        const Needs needs = spec(field).needs;
        return needs == Needs::Nothing ||
               (queueEnabled() && (needs == Needs::QueueOn || backpressure() == Backpressure::Block));
    }

    // clang-format off
    [[nodiscard]] constexpr int maxRetries() const { return static_cast<int>((*this)[Field::MaxRetries]); }
    [[nodiscard]] constexpr auto baseBackoff() const { return std::chrono::milliseconds((*this)[Field::BaseBackoff]); }
    [[nodiscard]] constexpr auto backoffCap() const { return std::chrono::milliseconds((*this)[Field::BackoffCap]); }
    [[nodiscard]] constexpr auto connectTimeout() const { return std::chrono::seconds((*this)[Field::ConnectTimeout]); }
    [[nodiscard]] constexpr auto headerTimeout() const { return std::chrono::seconds((*this)[Field::HeaderTimeout]); }
    [[nodiscard]] constexpr bool queueEnabled() const { return (*this)[Field::QueueEnabled] != 0; }
    [[nodiscard]] constexpr int64_t capacity() const { return (*this)[Field::Capacity]; }
    [[nodiscard]] constexpr int64_t workers() const { return (*this)[Field::Workers]; }
    [[nodiscard]] constexpr Backpressure backpressure() const { return static_cast<Backpressure>((*this)[Field::Backpressure]); }
    [[nodiscard]] constexpr auto blockTimeout() const { return std::chrono::milliseconds((*this)[Field::BlockTimeout]); }
    // clang-format on
};

} // namespace spillway::policy
