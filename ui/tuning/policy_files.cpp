#include "ui/tuning/policy_files.h"

#include "base/files.h"
#include "policy/changes.h"
#include "policy/policy_file.h"
#include "storage/files.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/diagnostics.h"
#include "ui/widgets/dialog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace spillway::ui {
namespace {

/// A whole rolter.toml or a snapshot holds providers and routes, which an export would erase.
bool holdsMoreThanPolicy(const QString& path) {
    const Result<std::string> text = readFile(storage::toPath(path), maxDocumentBytes);
    const Parsed<Node> config = text ? parseToml(*text) : rejected(0, {});
    const auto isOther = [](const Node& section) {
        return std::ranges::none_of(policy::panels,
                                    [&](policy::Panel panel) { return policy::tomlSection(panel) == section.key; });
    };
    return config && std::ranges::any_of(config->children, isOther);
}

} // namespace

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
            report(Tone::Bad, tr("Nothing was imported."), listDiagnostics(problems, name));
            return;
        }
        policy::Draft next = m_workspace.draft();
        next.apply(file->patch);
        const auto changed = static_cast<int>(policy::diff(m_workspace.draft().values(), next.values()).size());
        m_workspace.editor().edit(next);
        report(file->notices.empty() ? Tone::Good : Tone::Warning,
               changed == 0 ? tr("The draft already has the values of %1.").arg(name)
                            : tr("%1 changed %Ln setting(s) of the draft.", nullptr, changed).arg(name),
               listDiagnostics(file->notices, name));
    };
    m_reading.run([path](const std::stop_token&) { return policy::loadPolicyFile(storage::toPath(path)); }, apply);
}

void PolicyFiles::chooseExport() {
    const auto write = [this](const QString& path) {
        const QString name = QFileInfo(path).fileName();
        if (QFileInfo(path).isFile() && holdsMoreThanPolicy(path)) {
            report(Tone::Bad, tr("%1 holds more than a policy, so it was left as it is.").arg(name),
                   tr("Export to a new file, or choose Copy as TOML and replace its three sections."));
            return;
        }
        const std::string text = draftText(path.endsWith(".toml", Qt::CaseInsensitive) ? Format::Toml : Format::Json);
        if (const Result<> written = storage::writeFile(path, text); written) {
            report(Tone::Good, tr("The draft was exported to %1.").arg(name));
        } else {
            report(Tone::Bad, tr("Nothing was exported."), QString::fromStdString(written.error()));
        }
    };
    chooseFileToSave(m_parent, tr("Export the draft"), "policy",
                     {tr("The API's JSON (*.json)"), tr("Sections of rolter.toml (*.toml)")}, write);
}

void PolicyFiles::copy(Format format) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(draftText(format)));
    report(Tone::Good, tr("The draft is on the clipboard."));
}

std::string PolicyFiles::draftText(Format format) const {
    const policy::Policy values = m_workspace.draft().submission().policy;
    return format == Format::Toml ? policy::toToml(values) : policy::toJson(values);
}

void PolicyFiles::report(Tone tone, const QString& title, const QString& detail) {
    m_banner->present(tone, title, detail);
    m_banner->addDismissButton();
}

} // namespace spillway::ui
