#include "ui/screens/tuning/policy_files.h"

#include "policy/changes.h"
#include "policy/policy_file.h"
#include "storage/files.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/diagnostics.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_export.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace spillway::ui {

PolicyFiles::PolicyFiles(QWidget* parent, Workspace& workspace, Banner* banner)
    : QObject(parent), m_parent(parent), m_workspace(workspace), m_banner(banner) {
    connect(&workspace, &Workspace::deploymentChanged, this, [this] { m_reading.cancel(); });
}

void PolicyFiles::chooseImport() {
    chooseFileToOpen(m_parent, tr("Import a policy"), {tr("Policy files (*.json *.toml)"), tr("All files (*)")},
                     [this](const QString& path) { import(path); });
}

void PolicyFiles::import(const QString& path) {
    const auto apply = [this, name = QFileInfo(path).fileName()](const Parsed<policy::PolicyFile>& file) {
        if (const Diagnostics& problems = file ? file->problems : file.error(); !problems.empty()) {
            m_banner->report(Tone::Bad, tr("Nothing was imported."), listDiagnostics(problems, name));
            return;
        }
        policy::Draft next = m_workspace.draft();
        next.apply(file->patch);
        const auto changed = static_cast<int>(policy::diff(m_workspace.draft().values(), next.values()).size());
        m_workspace.editor().edit(next);
        m_banner->report(file->notices.empty() ? Tone::Good : Tone::Warning,
                         changed == 0 ? tr("The draft already has the values of %1.").arg(name)
                                      : tr("%1 changed %Ln setting(s) of the draft.", nullptr, changed).arg(name),
                         listDiagnostics(file->notices, name));
    };
    m_reading.run([path](const std::stop_token&) { return policy::loadPolicyFile(storage::toPath(path)); }, apply);
}

void PolicyFiles::chooseExport() {
    const auto write = [this, values = m_workspace.draft().submission().policy](const storage::Output& output) {
        const auto tell = [this, name = QFileInfo(output.path()).fileName()](const Result<>& written) {
            if (written) {
                m_banner->report(Tone::Good, tr("The draft was exported to %1.").arg(name));
            } else {
                m_banner->report(Tone::Bad, tr("Nothing was exported."), QString::fromStdString(written.error()));
            }
        };
        m_writing.run([output, values](const std::stop_token&) { return output.write(values); }, tell);
    };
    chooseOutput(m_parent, tr("Export the draft"), "policy",
                 {tr("The API's JSON (*.json)"), tr("Sections of rolter.toml (*.toml)")}, storage::OutputKind::Policy,
                 write);
}

void PolicyFiles::copy(Format format) {
    const policy::Policy values = m_workspace.draft().submission().policy;
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(format == Format::Toml ? policy::toToml(values) : policy::toJson(values)));
    m_banner->report(Tone::Good, tr("The draft is on the clipboard."));
}

} // namespace spillway::ui
