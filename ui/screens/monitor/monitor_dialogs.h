#pragma once

#include "ui/screens/monitor/monitor_view.h"
#include "ui/widgets/dialog.h"

namespace spillway::ui {

class TextField;

/// Sets the current deployment's objective.
class ObjectiveDialog : public Dialog {
    Q_OBJECT
public:
    ObjectiveDialog(QWidget* parent, Workspace& workspace);

private:
    void save();

    Workspace& m_workspace;
    TextField* m_success;
    TextField* m_p99;
    TextField* m_firstToken;
};

/// Chooses a range of the past for the view.
class PastRangeDialog : public Dialog {
    Q_OBJECT
public:
    /// `reach` is how far back the source goes, if it has a limit.
    PastRangeDialog(QWidget* parent, MonitorView& view, std::optional<std::chrono::hours> reach);

private:
    void choose();

    MonitorView& m_view;
    std::optional<std::chrono::hours> m_reach;
    TextField* m_from;
    TextField* m_to;
};

} // namespace spillway::ui
