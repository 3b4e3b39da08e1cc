#pragma once

#include "ui/workspace/workspace.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace spillway::ui {

/// The question before anything that drops the current connection, and a save's watch with it.
struct EndingWatch {
    Q_DECLARE_TR_FUNCTIONS(EndingWatch)

public:
    /// Without a watch, it proceeds at once.
    void confirm(QWidget* parent, Workspace& workspace, const std::function<void()>& proceed) const;
    /// For a change to that deployment, which touches the watch only if it is the current one.
    void confirmFor(const deployment::Deployment& changed, QWidget* parent, Workspace& workspace,
                    const std::function<void()>& proceed) const;

    QString question = tr("This ends the watch. Go on?");
    QString consent = tr("End the watch");
};

} // namespace spillway::ui
