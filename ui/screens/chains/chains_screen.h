#pragma once

#include "ui/screens/screen.h"
#include "ui/workspace/chain/chain_draft.h"

class QTabBar;

namespace spillway::ui {

class ChainFiles;
class ChainForm;
class ChainText;

/// A file of middleware chains, as a form and as text, beside what its draft would do.
class ChainsScreen : public Screen {
    Q_OBJECT
public:
    explicit ChainsScreen(const ScreenContext& context);

    [[nodiscard]] std::optional<UnsavedEdits> unsavedEdits(Leaving how) const override;
    void discardEdits() override { m_draft.discard(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildHeader();
    void buildFooter();
    void fillRouterMenu();
    void showTab();
    void refresh();
    void showLine(int line);
    void showFirstProblem();
    void save();

    ChainDraft& m_draft;
    ChainFiles* m_files = nullptr;
    QTabBar* m_tabs;
    ChainForm* m_form;
    QWidget* m_formPane;
    ChainText* m_text;
    QWidget* m_outlook;
    bool m_savesOnceChecked = false;
    bool m_justSaved = false;

    QPushButton* m_router = makeMenuButton({});
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QLabel* m_edits = nullptr;
    QLabel* m_problems = nullptr;
    QLabel* m_status = nullptr;
    QPushButton* m_discard = nullptr;
    QPushButton* m_save = nullptr;
};

} // namespace spillway::ui
