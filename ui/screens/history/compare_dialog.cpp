#include "ui/screens/history/compare_dialog.h"

#include "ui/dialogs/sign_in_dialog.h"
#include "ui/screens/history/comparison.h"
#include "ui/widgets/fields.h"

#include <algorithm>

namespace spillway::ui {

CompareDialog::CompareDialog(QWidget* parent, Workspace& workspace)
    : Dialog(parent, tr("Compare deployments"), 620), m_workspace(workspace), m_deployments(workspace.deployments()),
      m_comparison(new Comparison) {
    QStringList names;
    for (const deployment::Deployment& each : m_deployments) {
        names.append(each.production ? tr("%1 (production)").arg(each.name) : each.name);
    }
    auto& [first, second] = m_sides;
    first.choice = new ChoiceField(tr("Compare"), names);
    second.choice = new ChoiceField(tr("With"), names);
    const auto current = static_cast<int>(
        std::ranges::find(m_deployments, workspace.current().id, &deployment::Deployment::id) - m_deployments.begin());
    const int last = static_cast<int>(m_deployments.size()) - 1;
    first.choice->setIndex(std::min(current, last));
    second.choice->setIndex(current == last ? std::max(last - 1, 0) : last);
    body()->addLayout(makeEvenRow({first.choice, second.choice}));
    body()->addWidget(m_comparison);

    m_load = makeButton(tr("Load the second as draft"), this, [this] {
        accept();
        Q_EMIT draftWanted(*m_sides[1].policy);
    });
    addAside(m_load);
    addButton(tr("Close"), [this] { reject(); }, ButtonStyle::Primary);

    for (Side& side : m_sides) {
        side.signIn = makeButton(tr("Sign in…"), this, [this, &side] { signIn(side); });
        side.choice->addBeside(side.signIn);
        connect(side.choice, &ChoiceField::edited, this, [this, &side] { read(side); });
        connect(&workspace.sandbox(), &LocalSandbox::settled, this, [this, &side] {
            if (!side.connection) {
                side.choice->setProblem(m_workspace.sandbox().failure());
            }
            if (!side.connection && m_workspace.sandbox().endpoints()) {
                read(side);
            }
        });
        read(side);
    }
}

CompareDialog::~CompareDialog() = default;

void CompareDialog::read(Side& side) {
    const deployment::Deployment& chosen = m_deployments.at(side.choice->index());
    side.connection.reset();
    side.policy.reset();
    side.signIn->hide();
    side.choice->setProblem({});
    side.choice->setHint(tr("Reading its policy…"));
    refresh();
    if (chosen.isSandbox() && !m_workspace.sandbox().endpoints()) {
        m_workspace.sandbox().start();
        return;
    }
    side.connection.reset(m_workspace.connectTo(chosen, nullptr));
    side.connection->readPolicy({this, [this, &side](const deployment::Outcome<deployment::StoredPolicy>& stored) {
                                     side.policy = stored ? std::optional(stored->values) : std::nullopt;
                                     side.choice->setProblem(stored ? QString() : stored.error().message);
                                     side.choice->setHint(side.connection->deployment().url.toDisplayString());
                                     using Kind = deployment::Error::Kind;
                                     side.signIn->setVisible(!stored && (stored.error().kind == Kind::SignInNeeded ||
                                                                         stored.error().kind == Kind::Forbidden));
                                     refresh();
                                 }});
}

void CompareDialog::signIn(Side& side) {
    const bool isCurrent = side.connection->deployment().id == m_workspace.current().id;
    auto* dialog = new SignInDialog(this, m_workspace, {}, isCurrent ? nullptr : side.connection.get());
    // Later, since the connection that is replaced has yet to finish its reply.
    connect(dialog, &QDialog::accepted, this, [this, &side] { read(side); }, Qt::QueuedConnection);
    dialog->open();
}

void CompareDialog::refresh() {
    const auto& [first, second] = m_sides;
    const bool ready = first.policy && second.policy;
    m_comparison->setVisible(ready);
    m_load->setEnabled(ready && m_workspace.savedPolicy() && second.policy != m_workspace.savedPolicy());
    if (ready) {
        m_comparison->compare(Comparison::Side{first.connection->deployment().name, *first.policy},
                              {second.connection->deployment().name, *second.policy});
    }
}

} // namespace spillway::ui
