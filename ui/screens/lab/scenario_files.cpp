#include "ui/screens/lab/scenario_files.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/file_export.h"
#include "ui/workspace/kept_twin.h"

#include <QFileInfo>

namespace spillway::ui {

ScenarioFiles::ScenarioFiles(QWidget* parent, Workspace& workspace)
    : QObject(parent), m_parent(parent), m_document(ScenarioDocument::of(workspace)), m_twin(KeptTwin::of(workspace)) {}

QStringList ScenarioFiles::filters() {
    return {tr("Scenarios (*.yaml *.yml)"), tr("All files (*)")};
}

void ScenarioFiles::confirmReplacing(const std::function<void()>& replace) {
    // The deployment keeps its twin, so nothing of that is lost.
    if (!m_document.isEdited() || (m_document.isReady() && m_twin.scenario() == m_document.scenario())) {
        replace();
        return;
    }
    ask(m_parent, tr("Replace the scenario?"),
        tr("“%1” has unsaved edits, which would be lost.").arg(m_document.title()),
        {{.text = tr("Stay")},
         {tr("Discard"), replace},
         {tr("Save first"), [this, replace] { save(replace); }, ButtonStyle::Primary}});
}

void ScenarioFiles::chooseOpen() {
    chooseFileToOpen(m_parent, tr("Open a scenario"), filters(),
                     [this](const QString& path) { confirmReplacing([this, path] { m_document.openFile(path); }); });
}

void ScenarioFiles::confirmDiscard() {
    ask(m_parent, tr("Discard the edits?"), tr("The unsaved edits of “%1” would be lost.").arg(m_document.title()),
        {{.text = tr("Stay")}, {tr("Discard"), [this] { m_document.discard(); }, ButtonStyle::Danger}});
}

bool ScenarioFiles::refusesToSave() {
    if (!m_document.isReady()) {
        inform(m_parent, tr("The scenario cannot be saved yet"),
               m_document.problems().value(0, tr("A file is still being read.")));
    }
    return !m_document.isReady();
}

void ScenarioFiles::save(const std::function<void()>& saved) {
    const QString path = m_document.source().file;
    if (path.isEmpty()) {
        saveAs(saved);
        return;
    }
    if (refusesToSave()) {
        return;
    }
    const auto output = storage::Output::inspect(path, storage::OutputKind::Scenario);
    if (const QString loss = m_document.lossOnSave(); !output || loss.isEmpty()) {
        write(output, saved);
    } else {
        ask(m_parent, tr("Save over the file?"), loss,
            {{.text = tr("Cancel")},
             {tr("Save over it"), [=, this] { write(output, saved); }},
             {tr("Save as…"), [=, this] { saveAs(saved); }, ButtonStyle::Primary}});
    }
}

void ScenarioFiles::saveAs(const std::function<void()>& saved) {
    if (refusesToSave()) {
        return;
    }
    const ScenarioDocument::Source& source = m_document.source();
    const QString stem = source.example.isEmpty() ? "scenario" : source.example;
    chooseOutput(m_parent, tr("Save the scenario"), source.file.isEmpty() ? stem : source.file,
                 {tr("Scenarios (*.yaml)")}, storage::OutputKind::Scenario,
                 [this, saved](const storage::Output& output) { write(output, saved); });
}

void ScenarioFiles::write(const Result<storage::Output>& output, const std::function<void()>& saved) {
    const Result<> written = output.and_then([this](const storage::Output& file) { return m_document.save(file); });
    if (!written) {
        inform(m_parent, tr("The scenario was not saved"), QString::fromStdString(written.error()));
    } else if (saved) {
        saved();
    }
}

} // namespace spillway::ui
