#pragma once

#include "ui/widgets/controls.h"

#include <optional>

class QComboBox;
class QMenu;

namespace spillway::ui {

class ScenarioDocument;
class ScenarioFiles;
class TextField;
class Workspace;

/// Which scenario the Lab plays, and with how much of its traffic. It stays in sight on every tab.
class ScenarioBar : public QWidget {
    Q_OBJECT
public:
    ScenarioBar(Workspace& workspace, ScenarioFiles& files);

    /// The factor on the traffic of all routes. Nothing while its box has a problem.
    [[nodiscard]] std::optional<double> traffic() const { return m_factor; }
    [[nodiscard]] TextField* trafficField() const { return m_traffic; }

Q_SIGNALS:
    void trafficChanged();
    /// The user wants to edit the name, the notes or the release.
    void aboutRequested();

private:
    void fillFileMenu(QMenu* menu);
    void showChoices();
    void choose(int index);

    Workspace& m_workspace;
    ScenarioDocument& m_document;
    ScenarioFiles& m_files;
    QLabel* m_edited = makeBadge({}, Tone::Warning);
    QComboBox* m_choice;
    TextField* m_traffic;
    std::optional<double> m_factor = 1;
    bool m_refreshing = false;
};

} // namespace spillway::ui
