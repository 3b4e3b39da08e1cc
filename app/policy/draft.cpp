#include "policy/draft.h"

#include <algorithm>

namespace spillway::policy {

void Draft::set(Field field, Value value) {
    m_values[field] = value;
    m_unreadable[field].reset();
}

void Draft::setUnreadable(Field field, std::string text) {
    m_values[field] = m_stored[field];
    m_unreadable[field] = std::move(text);
}

void Draft::apply(const Patch& patch) {
    for (const FieldSpec& field : fields) {
        if (const auto& value = patch[field.field]) {
            set(field.field, *value);
        }
    }
}

void Draft::replace(const Policy& values) {
    m_values = values;
    m_unreadable = {};
}

void Draft::rebase(const Policy& stored) {
    for (const FieldSpec& field : fields) {
        if (m_values[field.field] == m_stored[field.field]) {
            m_values[field.field] = stored[field.field];
        }
    }
    m_stored = stored;
}

bool Draft::isEdited(Field field) const {
    return m_unreadable[field] || m_values[field] != m_stored[field];
}

bool Draft::isEdited(Panel panel) const {
    return std::ranges::any_of(fields,
                               [&](const FieldSpec& field) { return field.panel == panel && isEdited(field.field); });
}

int Draft::editCount() const {
    return static_cast<int>(
        std::ranges::count_if(fields, [&](const FieldSpec& field) { return isEdited(field.field); }));
}

Problems Draft::problems() const {
    // A value below every range stands in for unreadable text, so that no rule compares against a number not shown.
    Policy shown = m_values;
    for (const FieldSpec& field : fields) {
        if (m_unreadable[field.field]) {
            shown[field.field] = -1;
        }
    }
    return enabledProblems(shown);
}

Draft::Submission Draft::submission() const {
    Submission result{.policy = m_values};
    const auto refused = [&](Field field) {
        const Problems problems = updateProblems(m_stored, result.policy);
        return std::ranges::find(problems, field, &Problem::field) != problems.end();
    };
    const auto revertIf = [&](bool condition, Field field) {
        if (condition && isEdited(field) && !m_values.isEnabled(field)) {
            result.policy[field] = m_stored[field];
            result.reverted.push_back(field);
        }
    };
    for (const FieldSpec& field : fields) {
        revertIf(m_unreadable[field.field] || refused(field.field), field.field);
    }
    // With the queue off, choosing Block is the edit that makes a stored wait of 0 illegal.
    revertIf(refused(Field::BlockTimeout), Field::Backpressure);
    return result;
}

} // namespace spillway::policy
