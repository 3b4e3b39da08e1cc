#include "ui/widgets/file_export.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/dialog.h"

#include <QFileInfo>

namespace spillway::ui {

void chooseOutput(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters,
                  storage::OutputKind kind, std::function<void(const storage::Output&)> chosen) {
    const auto confirm = [parent, chosen = std::move(chosen)](const Result<storage::Output>& output) {
        if (!output) {
            inform(parent, FileExport::tr("Nothing was written"), QString::fromStdString(output.error()));
        } else if (!output->exists()) {
            chosen(*output);
        } else {
            ask(parent, FileExport::tr("Write over the file?"),
                output->loss().empty() ? FileExport::tr("%1 exists already.").arg(QFileInfo(output->path()).fileName())
                                       : QString::fromStdString(output->loss()),
                {{.text = FileExport::tr("Cancel")},
                 {FileExport::tr("Write over it"), [chosen, output] { chosen(*output); }, ButtonStyle::Danger}});
        }
    };
    chooseFileToSave(parent, title, suggestedName, filters, [parent, kind, confirm](const QString& path) {
        auto* inspecting = new Background;
        inspecting->setParent(parent);
        inspecting->run([path, kind](const std::stop_token&) { return storage::Output::inspect(path, kind); },
                        [inspecting, confirm](const Result<storage::Output>& output) {
                            inspecting->deleteLater();
                            confirm(output);
                        });
    });
}

FileExport::FileExport(Banner* outcome) : QObject(outcome), m_outcome(outcome) {}

void FileExport::choose(const QString& title, const QString& suggestedName, const QString& filter,
                        storage::OutputKind kind, std::function<std::string()> render) {
    const auto write = [this, render = std::move(render)](const storage::Output& output) {
        const auto report = [this, name = QFileInfo(output.path()).fileName()](const Result<>& written) {
            if (written) {
                m_outcome->present(Tone::Good, tr("Exported to %1.").arg(name));
            } else {
                m_outcome->present(Tone::Bad, tr("Nothing was exported."), QString::fromStdString(written.error()));
            }
            m_outcome->addDismissButton();
        };
        m_writing.run([output, render](const std::stop_token&) { return output.write(render()); }, report);
    };
    chooseOutput(m_outcome->parentWidget(), title, suggestedName, {filter}, kind, write);
}

} // namespace spillway::ui
