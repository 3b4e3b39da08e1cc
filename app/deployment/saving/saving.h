#pragma once

#include "deployment/client/connection.h"
#include "policy/changes.h"
#include "policy/draft.h"

namespace spillway::deployment {

/// What a save would do to the policy that the server holds now.
struct Review {
    enum class Side { Mine, Theirs };

    /// Merges the draft with whatever has changed since its base.
    static Review of(const policy::Draft& draft, const StoredPolicy& current);

    StoredPolicy current;
    /// What will be sent.
    policy::Policy next;
    /// Others' changes to fields that the draft left alone. They stay.
    policy::Changes kept;
    /// Fields that both changed, and that resolve() has not settled.
    std::vector<policy::Conflict> conflicts;
    /// Disabled fields whose edit the server would refuse, and which are back at their stored values.
    std::vector<policy::Field> reverted;

    void resolve(policy::Field field, Side side);

    /// Old → new.
    [[nodiscard]] policy::Changes changes() const { return policy::diff(current.values, next); }
    /// Rules that `next` breaks. Two valid edits can break one together.
    [[nodiscard]] policy::Problems problems() const { return policy::updateProblems(current.values, next); }
    [[nodiscard]] bool canSave() const { return conflicts.empty() && problems().empty() && !changes().empty(); }

    /// Translated sentences on the kept changes and the reverted fields.
    [[nodiscard]] QStringList notes() const;
    /// Translated: that old and new workers overlap. Empty if they do not.
    [[nodiscard]] QString overlapNote() const;
};

struct Saved {
    /// As the server holds it.
    StoredPolicy policy;
    /// The answer was lost or an error, and reading the policy again showed that the save had gone through.
    bool confirmedByReading = false;
};

/// Reads the policy again and reviews the draft against it. Nothing is written.
void prepareSave(Connection& connection, const policy::Draft& draft, const Reply<Review>& reply);

/// Writes a reviewed policy, at most once, and checks what the server stored. If the policy is no longer the one
/// reviewed, nothing is written and the error is Changed: prepare the save again.
void commitSave(Connection& connection, const Review& review, const Reply<Saved>& reply);

} // namespace spillway::deployment
