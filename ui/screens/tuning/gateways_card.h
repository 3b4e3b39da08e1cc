#pragma once

#include "ui/widgets/card.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

class LabelTable;

/// Shows the saved policy reaching each gateway and, for the sandbox, where its gateway listens.
class GatewaysCard : public Card {
    Q_OBJECT
public:
    explicit GatewaysCard(Workspace& workspace);

private:
    void refresh();
    void showRollout(const deployment::Fleet& fleet);
    void copyRequest();

    Workspace& m_workspace;
    LabelTable* m_table;
    /// What the table shows, so that a poll without news rebuilds nothing.
    QList<QStringList> m_rows;
    QLabel* m_address = makeLabel({}, TextStyle::Code);
    QLabel* m_sandboxNote = makeParagraph({}, TextStyle::Hint);
    QLabel* m_release = makeParagraph({}, TextStyle::Hint);
    QPushButton* m_copy;
    QWidget* m_sandbox;
};

} // namespace spillway::ui
