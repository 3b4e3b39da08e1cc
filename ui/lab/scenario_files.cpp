#include "ui/lab/scenario_files.h"

#include "ui/widgets/dialog.h"

#include <QFileInfo>

namespace spillway::ui {

ScenarioFiles::ScenarioFiles(QWidget* parent, ScenarioDocument& document)
    : QObject(parent), m_parent(parent), m_document(document) {}

QStringList ScenarioFiles::filters() {
    return {tr("Scenarios (*.yaml *.yml)"), tr("All files (*)")};
}

void ScenarioFiles::confirmReplacing(const std::function<void()>& replace) {
    if (!m_document.isEdited()) {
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
    } else if (refusesToSave()) {
        return;
    } else if (const QString loss = m_document.lossOnSave(); loss.isEmpty()) {
        write(path, saved);
    } else {
        ask(m_parent, tr("Save over the file?"), loss,
            {{.text = tr("Cancel")},
             {tr("Save over it"), [=, this] { write(path, saved); }},
             {tr("Save as…"), [=, this] { saveAs(saved); }, ButtonStyle::Primary}});
    }
}

void ScenarioFiles::saveAs(const std::function<void()>& saved) {
    if (refusesToSave()) {
        return;
    }
    const ScenarioDocument::Source& source = m_document.source();
    const QString stem = source.example.isEmpty() ? "scenario" : source.example;
    chooseFileToSave(m_parent, tr("Save the scenario"), source.file.isEmpty() ? stem : source.file,
                     {tr("Scenarios (*.yaml)")}, [this, saved](const QString& path) { write(path, saved); });
}

void ScenarioFiles::write(const QString& path, const std::function<void()>& saved) {
    if (const Result<> written = m_document.save(path); !written) {
        inform(m_parent, tr("The scenario was not saved"), QString::fromStdString(written.error()));
    } else if (saved) {
        saved();
    }
}

} // namespace spillway::ui
