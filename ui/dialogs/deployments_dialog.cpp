#include "ui/dialogs/deployments_dialog.h"

#include "ui/dialogs/deployment_dialog.h"
#include "ui/dialogs/ending_watch.h"
#include "ui/widgets/tables.h"

#include <QHeaderView>
#include <QStandardItemModel>
#include <QTableView>

namespace spillway::ui {

using deployment::Deployment;

DeploymentsDialog::DeploymentsDialog(QWidget* parent, Workspace& workspace)
    : Dialog(parent, tr("Deployments"), 680), m_workspace(workspace), m_model(new QStandardItemModel(0, 3, this)),
      m_view(makeTableView(tr("Deployments"))), m_edit(makeButton(tr("Edit…"), this, [this] { edit(selected()); })),
      m_remove(makeButton(tr("Remove…"), this, [this] { confirmRemoval(); })) {
    setHelpPage("deployments");
    m_model->setHorizontalHeaderLabels({tr("Name"), tr("Address"), tr("Kind")});
    m_view->setModel(m_model);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setFixedHeight(textPixels(260));
    m_view->setColumnWidth(0, textPixels(190));
    m_view->setColumnWidth(1, textPixels(290));
    body()->addWidget(m_view);
    addAside(wrapLayout(makeRow({makeButton(tr("Add…"), this, [this] { edit({}); }), m_edit, m_remove})));
    addButton(tr("Close"), [this] { reject(); });
    addButton(tr("Open"), [this] { choose(); }, ButtonStyle::Primary);

    connect(m_view, &QTableView::doubleClicked, this, &DeploymentsDialog::choose);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DeploymentsDialog::updateButtons);
    fill(workspace.current().id);
    m_view->setFocus();
}

void DeploymentsDialog::fill(const QString& selectedId) {
    m_model->setRowCount(0);
    m_listed = m_workspace.deployments();
    for (const Deployment& each : m_listed) {
        auto* kind = new QStandardItem(each.isSandbox() ? tr("Built in") : QString());
        if (each.production) {
            kind->setText(tr("Production"));
            kind->setForeground(color(Color::Bad));
        } else if (!each.isSandbox() && !m_workspace.isSaved(each)) {
            kind->setText(tr("Not saved"));
        }
        m_model->appendRow({new QStandardItem(each.name), new QStandardItem(each.url.toDisplayString()), kind});
        if (each.id == selectedId || m_model->rowCount() == 1) {
            m_view->selectRow(m_model->rowCount() - 1);
        }
    }
}

void DeploymentsDialog::updateButtons() {
    m_edit->setEnabled(!selected().isSandbox());
    m_remove->setEnabled(!selected().isSandbox());
}

Deployment DeploymentsDialog::selected() const {
    return m_listed.at(std::max(m_view->currentIndex().row(), 0));
}

void DeploymentsDialog::edit(const Deployment& deployment) {
    auto* dialog = new DeploymentDialog(this, m_workspace, deployment);
    connect(dialog, &DeploymentDialog::saved, this, [this](const Deployment& saved) { fill(saved.id); });
    dialog->open();
}

void DeploymentsDialog::confirmRemoval() {
    const auto remove = [this, doomed = selected()] {
        if (const Result<> removed = m_workspace.remove(doomed); !removed) {
            inform(this, tr("Not removed"), QString::fromStdString(removed.error()));
        }
        fill(m_workspace.current().id);
    };
    ask(this, tr("Remove “%1”?").arg(selected().name),
        tr("Spillway forgets its settings, its token and any unsaved draft. The server is not touched."),
        {{.text = tr("Cancel")},
         {tr("Remove"), [=, this] { EndingWatch().confirmFor(selected(), this, m_workspace, remove); },
          ButtonStyle::Danger}});
}

void DeploymentsDialog::choose() {
    accept();
    Q_EMIT chosen(selected());
}

} // namespace spillway::ui
