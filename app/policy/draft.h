#pragma once

#include "policy/validation.h"

namespace spillway::policy {

/// A policy being edited, beside the stored one that it started from. It is a value: copy it to undo.
class Draft {
public:
    Draft() = default;
    explicit Draft(const Policy& stored) : m_stored(stored), m_values(stored) {}

    [[nodiscard]] const Policy& stored() const { return m_stored; }

    /// The edited values, valid or not. A field with unreadable text holds its stored value here.
    [[nodiscard]] const Policy& values() const { return m_values; }

    /// What was typed into the field, if that is no whole number. It may be empty.
    [[nodiscard]] const std::optional<std::string>& unreadableText(Field field) const { return m_unreadable[field]; }

    void set(Field field, Value value);
    void setUnreadable(Field field, std::string text);
    void apply(const Patch& patch);
    void replace(const Policy& values);
    void discard() { replace(m_stored); }

    /// Moves the draft onto a newer stored policy. Edited fields keep their edits and the others follow.
    void rebase(const Policy& stored);

    [[nodiscard]] bool isEdited(Field field) const;
    [[nodiscard]] bool isEdited(Panel panel) const;
    [[nodiscard]] int editCount() const;

    /// The problems of enabled fields. Unreadable text breaks the range rule.
    [[nodiscard]] Problems problems() const;

    struct Submission {
        Policy policy;
        /// Disabled fields whose edit a server would refuse, and which are back at their stored values.
        std::vector<Field> reverted;
    };

    /// What Save sends for a draft without problems.
    [[nodiscard]] Submission submission() const;

    bool operator==(const Draft&) const = default;

private:
    Policy m_stored;
    Policy m_values;
    PerField<std::optional<std::string>> m_unreadable;
};

} // namespace spillway::policy
