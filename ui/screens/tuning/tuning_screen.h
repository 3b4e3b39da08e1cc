#pragma once

#include "ui/screens/screen.h"

#include <QPointer>

namespace spillway::ui {

class PolicyFiles;
class PolicyForm;
class ReviewDialog;

class TuningScreen : public Screen {
    Q_OBJECT
public:
    explicit TuningScreen(const ScreenContext& context);

    [[nodiscard]] std::optional<UnsavedEdits> unsavedEdits(Leaving how) const override;
    void discardEdits() override { workspace().editor().discard(); }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildActions();
    void buildFooter();
    void refresh();
    void showOthersChanges();

    /// Focuses the first problem, if there is one.
    bool stopsAtProblem();
    void save();

    PolicyForm* m_form;
    Banner* m_outcome;
    Banner* m_othersChanges;
    PolicyFiles* m_files;
    QPointer<ReviewDialog> m_review;
    bool m_justSaved = false;

    QList<QWidget*> m_tools;
    QList<QAction*> m_policyActions;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QLabel* m_edits = nullptr;
    QLabel* m_problems = nullptr;
    QLabel* m_status = nullptr;
    QPushButton* m_discard = nullptr;
    QPushButton* m_save = nullptr;
};

} // namespace spillway::ui
