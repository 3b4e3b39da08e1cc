#pragma once

#include "ui/widgets/card.h"
#include "ui/workspace/chain/chain_draft.h"

class QListWidget;

namespace spillway::ui {

class YamlEdit;

/// The draft as text, with its errors and warnings on their lines.
class ChainText : public Card {
    Q_OBJECT
public:
    explicit ChainText(ChainDraft& draft);

    void goToLine(int line);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followText();
    void showFindings();

    ChainDraft& m_draft;
    /// The draft that the editor holds. Nothing once another chain has been opened.
    std::optional<QString> m_shown;
    /// What the editor gives for it, which has plain line ends.
    QString m_inEditor;
    bool m_isShowing = false;
    YamlEdit* m_edit;
    QLabel* m_verdict = makeLabel({}, TextStyle::Strong);
    QListWidget* m_findings;
};

} // namespace spillway::ui
