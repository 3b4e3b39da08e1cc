#pragma once

#include "ui/screens/monitor/monitor_view.h"
#include "ui/widgets/dialog.h"

namespace spillway::ui {

class Banner;
class FigureTable;

/// One route or one provider over time, with its targets. It follows the view.
class DrillDown : public Dialog {
    Q_OBJECT
public:
    enum class Subject { Route, Provider };

    DrillDown(QWidget* parent, const MonitorView& view, Workspace& workspace, Subject subject, const QString& name);

private:
    void showVerdict();
    void showTargets();

    const MonitorView& m_view;
    bool m_isRoute;
    std::string m_name;
    Banner* m_verdict;
    FigureTable* m_targets;
};

} // namespace spillway::ui
