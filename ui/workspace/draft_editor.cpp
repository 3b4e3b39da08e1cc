#include "ui/workspace/draft_editor.h"

namespace spillway::ui {
namespace {

constexpr size_t undoSteps = 500;

} // namespace

void DraftEditor::edit(const policy::Draft& next, std::optional<policy::Field> typedField) {
    if (next == m_draft) {
        return;
    }
    if (std::exchange(m_typedField, typedField) != typedField || !typedField) {
        m_undo.push_back(m_draft);
        if (m_undo.size() > undoSteps) {
            m_undo.pop_front();
        }
    }
    m_redo.clear();
    adopt(next);
}

void DraftEditor::load(const policy::Policy& values) {
    policy::Draft next(m_saved.value_or(m_draft.stored()));
    next.replace(values);
    edit(next);
}

void DraftEditor::discard() {
    load(m_saved.value_or(m_draft.stored()));
}

void DraftEditor::reset(const std::optional<policy::Draft>& kept) {
    m_saved.reset();
    forgetSteps();
    m_draft = kept.value_or(policy::Draft());
    m_lastValid = m_draft.problems().empty() ? m_draft.submission().policy : m_draft.stored();
    Q_EMIT changed();
}

void DraftEditor::follow(const policy::Policy& saved) {
    m_saved = saved;
    // Edits that the server has by now, as after a save whose answer was lost, are edits no more.
    policy::Draft rebased = m_draft;
    rebased.rebase(saved);
    adopt(rebased.editCount() == 0 ? rebased : m_draft);
}

void DraftEditor::finishSave(const policy::Draft& submitted, const policy::Policy& saved) {
    policy::Draft next(saved);
    for (const policy::FieldSpec& spec : policy::fields) {
        const policy::Field field = spec.field;
        if (const auto& text = m_draft.unreadableText(field); text && text != submitted.unreadableText(field)) {
            next.setUnreadable(field, *text);
        } else if (m_draft.isEdited(field) && m_draft.values()[field] != submitted.values()[field]) {
            next.set(field, m_draft.values()[field]);
        }
    }
    m_saved = saved;
    forgetSteps();
    adopt(next);
}

void DraftEditor::forgetSteps() {
    m_undo.clear();
    m_redo.clear();
    m_typedField.reset();
}

void DraftEditor::step(std::deque<policy::Draft>& from, std::deque<policy::Draft>& to) {
    if (from.empty()) {
        return;
    }
    to.push_back(m_draft);
    policy::Draft next = std::move(from.back());
    from.pop_back();
    m_typedField.reset();
    adopt(std::move(next));
}

void DraftEditor::adopt(policy::Draft next) {
    if (next.editCount() == 0 && m_saved) {
        next = policy::Draft(*m_saved);
    }
    // Merely following the server must not wipe a kept draft that could not be read.
    const bool concernsEdits = m_draft.editCount() > 0 || next.editCount() > 0;
    m_draft = std::move(next);
    if (m_draft.problems().empty() || m_draft.editCount() == 0) {
        m_lastValid = m_draft.submission().policy;
    }
    if (concernsEdits) {
        Q_EMIT needsKeeping();
    }
    Q_EMIT changed();
}

} // namespace spillway::ui
