#pragma once

#include "ui/widgets/dialog.h"
#include "ui/workspace/workspace.h"

class QStandardItemModel;
class QTableView;

namespace spillway::ui {

/// Lists every deployment, to add, edit, remove or open one.
class DeploymentsDialog : public Dialog {
    Q_OBJECT
public:
    DeploymentsDialog(QWidget* parent, Workspace& workspace);

Q_SIGNALS:
    void chosen(const spillway::deployment::Deployment& deployment);

private:
    void fill(const QString& selectedId);
    void updateButtons();
    [[nodiscard]] deployment::Deployment selected() const;
    void edit(const deployment::Deployment& deployment);
    void confirmRemoval();
    void choose();

    Workspace& m_workspace;
    std::vector<deployment::Deployment> m_listed;
    QStandardItemModel* m_model;
    QTableView* m_view;
    QPushButton* m_edit;
    QPushButton* m_remove;
};

} // namespace spillway::ui
