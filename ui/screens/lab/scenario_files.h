#pragma once

#include "ui/workspace/scenario/scenario_document.h"

namespace spillway::ui {

class KeptTwin;

/// The questions around opening and saving a scenario.
class ScenarioFiles : public QObject {
    Q_OBJECT
public:
    ScenarioFiles(QWidget* parent, Workspace& workspace);

    /// Runs `replace` once the user has saved or given up the edits, and not at all if they stay.
    void confirmReplacing(const std::function<void()>& replace);

    void chooseOpen();
    /// `saved` runs only if the file was written.
    void save(const std::function<void()>& saved = {});
    void saveAs(const std::function<void()>& saved = {});
    void confirmDiscard();

    static QStringList filters();

private:
    bool refusesToSave();
    void write(const Result<storage::Output>& output, const std::function<void()>& saved);

    QWidget* m_parent;
    ScenarioDocument& m_document;
    const KeptTwin& m_twin;
};

} // namespace spillway::ui
