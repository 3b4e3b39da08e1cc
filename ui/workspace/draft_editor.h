#pragma once

#include "policy/draft.h"

#include <QObject>

#include <deque>

namespace spillway::ui {

/// The current deployment's one draft, with undo and redo.
/// A draft with edits stays on the policy that it was edited against, which is how a save finds conflicts.
class DraftEditor : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] const policy::Draft& draft() const { return m_draft; }

    /// The values as of the last time that the draft had no problem: what a forecast should run.
    [[nodiscard]] const policy::Policy& lastValid() const { return m_lastValid; }

    /// One step to undo. Steps in a row that name the same `typedField` count as one.
    void edit(const policy::Draft& next, std::optional<policy::Field> typedField = {});
    /// Makes these values the draft, as edits of the policy that is saved now.
    void load(const policy::Policy& values);
    void discard();

    [[nodiscard]] bool canUndo() const { return !m_undo.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_redo.empty(); }
    void undo() { step(m_undo, m_redo); }
    void redo() { step(m_redo, m_undo); }

    /// Starts on another deployment, with the draft that was kept for it.
    void reset(const std::optional<policy::Draft>& kept);
    /// The server holds this policy now.
    void follow(const policy::Policy& saved);
    /// `submitted` was saved as `saved`. Only what was typed since then remains an edit.
    void finishSave(const policy::Draft& submitted, const policy::Policy& saved);

Q_SIGNALS:
    void changed();
    /// The kept copy of the edits may be out of date.
    void needsKeeping();

private:
    void forgetSteps();
    void step(std::deque<policy::Draft>& from, std::deque<policy::Draft>& to);
    void adopt(policy::Draft next);

    policy::Draft m_draft;
    policy::Policy m_lastValid;
    std::optional<policy::Policy> m_saved;
    std::deque<policy::Draft> m_undo;
    std::deque<policy::Draft> m_redo;
    std::optional<policy::Field> m_typedField;
};

} // namespace spillway::ui
