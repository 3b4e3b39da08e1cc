#pragma once

#include "ui/widgets/banner.h"

#include <QTimer>

namespace spillway::guard {
class Guard;
} // namespace spillway::guard

namespace spillway::ui {

class Workspace;

/// How the latest save stands, above every screen.
class GuardBar : public Banner {
    Q_OBJECT
public:
    explicit GuardBar(Workspace& workspace);

private:
    void refresh();
    [[nodiscard]] Tone toneOf(const guard::Guard& guard) const;
    void addButtonsFor(guard::Guard& guard);

    Workspace& m_workspace;
    /// What was presented last. Presenting it again would take the focus from its buttons, or undo a dismissal.
    QString m_shown;
    QTimer m_countdown;
    QTimer m_fading;
};

} // namespace spillway::ui
