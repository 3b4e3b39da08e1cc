#include "ui/screens/chains/chain_files.h"

#include "gateway/chains/turna_file.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_export.h"

namespace spillway::ui {

ChainFiles::ChainFiles(QWidget* screen, ChainDraft& draft, Banner* failure, Banner* disk)
    : QObject(screen), m_screen(screen), m_draft(draft), m_file(draft.file()), m_failure(failure), m_disk(disk) {
    connect(&draft, &ChainDraft::opened, m_failure, &QWidget::hide);
    connect(&draft, &ChainDraft::changed, this, &ChainFiles::showDisk);
    connect(&m_file, &ChainFile::failed, this,
            [this](const QString& title, const QString& detail) { m_failure->report(Tone::Bad, title, detail); });
    connect(&m_file, &ChainFile::saveMetConflict, this, [this] {
        ask(m_screen, tr("Overwrite the changed file?"),
            tr("Another program has changed %1 since your edits began. Its changes would be lost.").arg(m_file.name()),
            {{.text = tr("Cancel")},
             {.text = tr("Save as…"), .chosen = [this] { saveAs(); }},
             {tr("Overwrite"), [this] { m_file.save(m_file.path(), true); }, ButtonStyle::Danger}});
    });
    showDisk();
}

void ChainFiles::startNew() {
    askBeforeLosingEdits([this] { m_file.startNew(); });
}

void ChainFiles::chooseOpen() {
    chooseFileToOpen(m_screen, tr("Open a chain"), {tr("Chains (*.yaml *.yml *.toml *.json)")},
                     [this](const QString& path) { open(path); });
}

void ChainFiles::open(const QString& path) {
    askBeforeLosingEdits([this, path] { m_file.open(path); });
}

void ChainFiles::showDisk() {
    if (m_file.hasConflict()) {
        m_disk->present(Tone::Warning, tr("%1 has changed on disk.").arg(m_file.name()),
                        tr("Your edits are still here. Saving asks before it overwrites the file."));
        m_disk->addButton(tr("Load the file"), [this] { askBeforeLosingEdits([this] { m_draft.discard(); }); });
    } else if (!m_file.diskProblem().isEmpty()) {
        m_disk->present(Tone::Warning, tr("%1 can no longer be read. Save to write it again.").arg(m_file.name()),
                        m_file.diskProblem());
    } else {
        m_disk->hide();
    }
}

void ChainFiles::save() {
    if (m_file.path().isEmpty()) {
        saveAs();
    } else {
        m_failure->hide();
        m_file.save(m_file.path());
    }
}

void ChainFiles::saveAs() {
    chooseOutput(
        m_screen, tr("Save the chain"), m_file.path().isEmpty() ? "chain.yaml" : m_file.path(),
        {tr("Chains (*.yaml *.yml *.toml *.json)")}, storage::OutputKind::Chain, [this](const storage::Output& output) {
            m_failure->hide();
            const Result<> fits = gateway::checkChainFileName(output.path().toStdString(), m_file.text().toStdString());
            if (!fits && output.path() != m_file.path()) {
                inform(m_screen, tr("The chain was not saved"), QString::fromStdString(fits.error()));
                return;
            }
            m_file.save(output.path(), true);
        });
}

void ChainFiles::askBeforeLosingEdits(const std::function<void()>& proceed) {
    if (!m_file.isEdited()) {
        proceed();
        return;
    }
    ask(m_screen, tr("Discard the unsaved edits?"), tr("Your edits of “%1” would be lost.").arg(m_file.name()),
        {{.text = tr("Stay")}, {tr("Discard"), proceed, ButtonStyle::Danger}});
}

} // namespace spillway::ui
