#include "sandbox/policy_update.h"

#include "base/document.h"
#include "base/strings.h"
#include "policy/validation.h"
#include "storage/policy_json.h"

#include <fmt/format.h>

namespace spillway::sandbox {
namespace {

/// A JsonView takes 8.0 for 8, so types are judged on a Node.
bool hasTypeOf(const Node& value, policy::Kind kind) {
    switch (kind) {
    case policy::Kind::Switch:
        return value.type == Node::Type::Boolean;
    case policy::Kind::Choice:
        return value.type == Node::Type::Text;
    case policy::Kind::Number:
        break;
    }
    return value.type == Node::Type::Integer && parseNumber<int32_t>(value.text);
}

} // namespace

Result<PolicyUpdate> PolicyUpdate::parse(std::string_view contentType, std::string_view body) {
    if (!equalsIgnoringCase(trimmed(contentType.substr(0, contentType.find(';'))), "application/json")) {
        return failure("the content type must be application/json");
    }
    const Parsed<Node> root = parseJson(body);
    const JsonView sent = JsonView::parse(body);
    if (!root || !sent.isObject()) {
        // The parser's own message is in the user's language, and an API's answers are not.
        return failure(fmt::format("invalid request body: not a valid JSON object at line {}",
                                   root ? 1 : std::max(root.error().front().line, 1)));
    }
    for (const policy::FieldSpec& field : policy::fields) {
        const auto value = std::ranges::find(root->children, field.key, &Node::key);
        if (value == root->children.end()) {
            return failure(fmt::format("invalid request body: missing field `{}`", field.key));
        }
        if (!hasTypeOf(*value, field.kind)) {
            constexpr std::array expected{"a 32-bit integer", "a boolean", "a string"};
            return failure(fmt::format("invalid request body: invalid type of `{}`, expected {}", field.key,
                                       expected.at(static_cast<size_t>(field.kind))));
        }
    }
    PolicyUpdate update;
    update.m_sent = sent;
    return update;
}

Result<Json> PolicyUpdate::applyTo(const ControlState& stored) const {
    policy::Patch patch;
    for (const policy::FieldSpec& field : policy::fields) {
        patch[field.field] = storage::valueFromJson(field.field, m_sent[field.key]);
    }
    if (const auto problems = policy::updateProblems(stored.policy, policy::Policy().with(patch)); !problems.empty()) {
        return failure(policy::wireMessage(problems.front()));
    }
    if (!patch[policy::Field::Backpressure]) {
        return failure("queue_backpressure must be drop, block or error");
    }
    Json document;
    for (const auto& member : stored.document.items()) {
        if (const JsonView value = m_sent[member.key()]; value.exists()) {
            document[member.key()] = value.toJson();
        }
    }
    return document;
}

} // namespace spillway::sandbox
