#include "ui/widgets/file_export.h"

#include "storage/files.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialog.h"

#include <QFileInfo>

namespace spillway::ui {

FileExport::FileExport(Banner* outcome) : QObject(outcome), m_outcome(outcome) {}

void FileExport::choose(const QString& title, const QString& suggestedName, const QString& filter,
                        std::function<std::string()> render) {
    const auto write = [this, render = std::move(render)](const QString& path) {
        const auto report = [this, name = QFileInfo(path).fileName()](const Result<>& written) {
            if (written) {
                m_outcome->present(Tone::Good, tr("Exported to %1.").arg(name));
            } else {
                m_outcome->present(Tone::Bad, tr("Nothing was exported."), QString::fromStdString(written.error()));
            }
            m_outcome->addDismissButton();
        };
        m_writing.run([path, render](const std::stop_token&) { return storage::writeFile(path, render()); }, report);
    };
    chooseFileToSave(m_outcome->parentWidget(), title, suggestedName, {filter}, write);
}

} // namespace spillway::ui
