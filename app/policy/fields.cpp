#include "policy/fields.h"

#include "base/translate.h"

#include <algorithm>

namespace spillway::policy {

std::optional<Field> fieldWithKey(std::string_view key) {
    const auto* const found = std::ranges::find(fields, key, &FieldSpec::key);
    return found != fields.end() ? std::optional(found->field) : std::nullopt;
}

std::string_view tomlSection(Panel panel) {
    constexpr std::array<std::string_view, panels.size()> sections{"retry", "timeouts", "queue"};
    return sections.at(static_cast<size_t>(panel));
}

std::string literal(Field field, Value value) {
    switch (spec(field).kind) {
    case Kind::Switch:
        return value != 0 ? "true" : "false";
    case Kind::Choice:
        return fmt::format("\"{}\"", backpressureWords.at(static_cast<size_t>(value)));
    case Kind::Number:
        break;
    }
    return std::to_string(value);
}

std::string label(Field field) {
    switch (field) {
    case Field::MaxRetries:
        return translate("Policy", "Max retries");
    case Field::BaseBackoff:
        return translate("Policy", "Base backoff");
    case Field::BackoffCap:
        return translate("Policy", "Backoff cap");
    case Field::ConnectTimeout:
        return translate("Policy", "Connect");
    case Field::HeaderTimeout:
        return translate("Policy", "Response headers");
    case Field::QueueEnabled:
        return label(Panel::Queue);
    case Field::Capacity:
        return translate("Policy", "Capacity");
    case Field::Workers:
        return translate("Policy", "Workers");
    case Field::Backpressure:
        return translate("Policy", "When the queue is full");
    case Field::BlockTimeout:
        return translate("Policy", "Block timeout");
    }
    return {};
}

std::string label(Panel panel) {
    switch (panel) {
    case Panel::Retries:
        return translate("Policy", "Retries");
    case Panel::Timeouts:
        return translate("Policy", "Timeouts");
    case Panel::Queue:
        return translate("Policy", "Admission queue");
    }
    return {};
}

std::string label(Backpressure backpressure) {
    switch (backpressure) {
    case Backpressure::Drop:
        return translate("Policy", "Drop");
    case Backpressure::Block:
        return translate("Policy", "Block");
    case Backpressure::Error:
        return translate("Policy", "Error");
    }
    return {};
}

std::string unit(Field field) {
    switch (field) {
    case Field::BaseBackoff:
    case Field::BackoffCap:
    case Field::BlockTimeout:
        return translate("Policy", "ms");
    case Field::ConnectTimeout:
    case Field::HeaderTimeout:
        return translate("Policy", "s");
    case Field::Capacity:
        return translate("Policy", "requests");
    case Field::Workers:
        return translate("Policy", "per provider");
    default:
        return {};
    }
}

} // namespace spillway::policy
