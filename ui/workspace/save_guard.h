#pragma once

#include "guard/guard.h"

namespace spillway::ui {

class Workspace;

/// The guard of the current deployment. A change that it takes back returns to the draft.
class SaveGuard : public QObject {
    Q_OBJECT
public:
    static SaveGuard& of(Workspace& workspace);
    explicit SaveGuard(Workspace& workspace);

    /// Null without a connection, and replaced with it: do not keep it.
    [[nodiscard]] guard::Guard* current() const { return m_guard; }

    /// Through the guard, on Monitor's readings. It remembers whether the plan takes back.
    void save(const deployment::Review& review, const guard::Plan& plan,
              const deployment::Reply<deployment::Saved>& reply);
    /// As the user last chose for this deployment. It is off until then.
    [[nodiscard]] bool takesBack() const;

Q_SIGNALS:
    void changed();
    /// For the desktop's notifications. Both are plain text.
    void alarmed(const QString& title, const QString& text);

private:
    void renew();
    void restoreDraft(const policy::Changes& changes);
    [[nodiscard]] QString settingKey() const;

    Workspace& m_workspace;
    QPointer<guard::Guard> m_guard;
};

} // namespace spillway::ui
