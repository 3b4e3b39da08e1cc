#pragma once

#include "twin/twin.h"
#include "ui/widgets/background.h"
#include "ui/widgets/dialog.h"

namespace spillway::ui {

class Banner;
class Card;
class ChoiceField;
class Workspace;

/// Builds a scenario from the deployment's traffic, shows what was measured and what assumed, and opens it in the Lab.
class TrafficDialog : public Dialog {
    Q_OBJECT
public:
    TrafficDialog(QWidget* parent, Workspace& workspace);

private:
    void start();
    void present(Result<twin::Twin> built);

    Workspace& m_workspace;
    ChoiceField* m_source;
    Banner* m_state;
    Card* m_measured;
    Card* m_assumed;
    QPushButton* m_open;
    /// Until the user chooses a source, Monitor stands in for a log that has nothing.
    bool m_mayFallBack = true;
    /// Replacing it abandons the reads of the source before.
    std::unique_ptr<QObject> m_reading;
    Background m_building;
    lab::Scenario m_scenario;
};

} // namespace spillway::ui
