#include "ui/workspace/save_guard.h"

#include "ui/workspace/workspace.h"

#include <QSettings>

namespace spillway::ui {

SaveGuard& SaveGuard::of(Workspace& workspace) {
    auto* found = workspace.findChild<SaveGuard*>({}, Qt::FindDirectChildrenOnly);
    return found ? *found : *new SaveGuard(workspace);
}

SaveGuard::SaveGuard(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
    connect(&workspace, &Workspace::deploymentChanged, this, &SaveGuard::renew);
    renew();
}

void SaveGuard::renew() {
    delete m_guard.data();
    if (deployment::Connection* connection = m_workspace.connection()) {
        m_guard = new guard::Guard(*connection, connection);
        connect(m_guard, &guard::Guard::changed, this, &SaveGuard::changed);
        connect(m_guard, &guard::Guard::tookBack, this, &SaveGuard::restoreDraft);
        connect(m_guard, &guard::Guard::harmFound, this, [this] {
            Q_EMIT alarmed(tr("%1: %2").arg(m_workspace.current().name, m_guard->headline()), m_guard->detail());
        });
    }
    Q_EMIT changed();
}

void SaveGuard::save(const deployment::Review& review, const guard::Plan& plan,
                     const deployment::Reply<deployment::Saved>& reply) {
    if (plan.takesBack != takesBack()) {
        m_workspace.settings().setValue(settingKey(), plan.takesBack);
    }
    m_guard->save(review, plan, m_workspace.monitor() ? &m_workspace.monitor()->source() : nullptr, reply);
}

bool SaveGuard::takesBack() const {
    return m_workspace.settings().value(settingKey()).toBool();
}

QString SaveGuard::settingKey() const {
    return "takesBack/" + QString::fromLatin1(QUrl::toPercentEncoding(m_workspace.current().id));
}

void SaveGuard::restoreDraft(const policy::Changes& changes) {
    // What was typed since the save stays.
    policy::Draft draft = m_workspace.draft();
    draft.rebase(m_workspace.savedPolicy().value());
    for (const policy::Change& change : changes) {
        if (!draft.isEdited(change.field)) {
            draft.set(change.field, change.to);
        }
    }
    m_workspace.editor().edit(draft);
}

} // namespace spillway::ui
