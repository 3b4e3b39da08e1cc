#include "ui/workspace/scenario/scenario_document.h"

#include "base/files.h"
#include "base/json.h"
#include "scenario/examples.h"
#include "scenario/scenario_file.h"
#include "storage/files.h"
#include "ui/widgets/diagnostics.h"
#include "ui/workspace/scenario/scenario_form.h"
#include "ui/workspace/workspace.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace spillway::ui {
namespace {

constexpr int keptScenarioVersion = 1;
constexpr const char* firstExample = "provider-outage";
constexpr const char* lastExampleKey = "lab/example";
constexpr const char* lastFileKey = "lab/file";

QByteArray scenarioDigest(const std::string& text) {
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256).toHex();
}

bool isSameTrace(const lab::TrafficTrace& one, const lab::TrafficTrace& other) {
    return one.file == other.file && one.options == other.options;
}

void adoptTrace(FormNode& traffic, const LoadedTrace& loaded) {
    const bool isRequestLog = loaded.from.read && loaded.from.read->isRequestLog;
    traffic.trace = loaded;
    // A log already holds the callers' retries. The user may overrule this, so it happens once for each file.
    const QString file = QString::fromStdU16String(loaded.from.file.u16string());
    if (isRequestLog && std::exchange(traffic.texts["trace.adopted"], file) != file) {
        traffic.texts["caller"] = "custom";
        traffic.texts["caller.retries"] = "0";
    }
}

} // namespace

ScenarioDocument& ScenarioDocument::of(Workspace& workspace) {
    auto* document = workspace.findChild<ScenarioDocument*>({}, Qt::FindDirectChildrenOnly);
    return document ? *document : *new ScenarioDocument(workspace);
}

ScenarioDocument::ScenarioDocument(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace),
      m_draft(workspace.launch().dataDirectory + "/scenario-draft.json", keptScenarioVersion,
              [&workspace](const QString& title, const QString& detail) {
                  Q_EMIT workspace.notice(Tone::Warning, title, detail);
              }),
      m_form([this](FormNode& form) { check(form); }) {
    connect(&m_form, &FormModel::changed, this, &ScenarioDocument::keep);
    connect(&m_form, &FormModel::changed, this, &ScenarioDocument::changed);
    m_draft.restore([this](const JsonView& kept) { restore(kept); });
}

QString ScenarioDocument::title() const {
    if (!m_scenario.name.empty()) {
        return QString::fromStdString(m_scenario.name).simplified();
    }
    return m_source.file.isEmpty() ? tr("Untitled") : QFileInfo(m_source.file).fileName();
}

QString ScenarioDocument::folder() const {
    return m_source.file.isEmpty() ? QDir::currentPath() : QFileInfo(m_source.file).absolutePath();
}

void ScenarioDocument::openExample(const QString& id) {
    const lab::Example* known = lab::exampleWithId(id.toStdString());
    const lab::Example& example = known ? *known : *lab::exampleWithId(firstExample);
    open(ScenarioForm::of(example.scenario()), {.example = QString::fromUtf8(example.id)}, true);
}

void ScenarioDocument::openNew() {
    using namespace std::chrono_literals;
    const lab::Timing usual{lab::Timing::Shape::LogNormal, 500ms, 2s};
    open(ScenarioForm::of({.duration = 5min,
                           .traffic = {{.model = "chat", .rate = {{.rate = 10}}}},
                           .routes = {{.model = "chat", .targets = {{"primary"}}}},
                           .providers = {{.name = "primary", .headersAfter = usual}},
                           .objective = {.success = 0.99, .p99 = 5s}}),
         {}, true);
}

void ScenarioDocument::openUnsaved(const lab::Scenario& scenario) {
    open(ScenarioForm::of(scenario), {}, false);
}

void ScenarioDocument::openFile(const QString& path) {
    const QFileInfo file(path);
    const auto read = [file = storage::toPath(file.absoluteFilePath())](const std::stop_token&) {
        const Result<std::string> text = readFile(file, maxDocumentBytes);
        return std::pair(text ? lab::parseScenario(*text, file.parent_path()) : rejected(0, text.error()),
                         scenarioDigest(text.value_or("")));
    };
    m_opening.run(read, [this, file](const std::pair<Parsed<lab::Scenario>, QByteArray>& result) {
        if (const auto& [scenario, digest] = result; scenario) {
            open(ScenarioForm::of(*scenario), {.file = file.absoluteFilePath(), .digest = digest}, true);
        } else {
            Q_EMIT changed();
            Q_EMIT openFailed(file.fileName(), listDiagnostics(scenario.error(), file.fileName()));
        }
    });
    Q_EMIT changed();
}

void ScenarioDocument::reopen(const Source& source) {
    openExample(source.example);
    if (!source.file.isEmpty()) {
        openFile(source.file);
    }
}

void ScenarioDocument::discard() {
    if (m_saved) {
        m_form.replace(m_saved->form);
    } else {
        reopen(Source(m_source));
    }
}

void ScenarioDocument::open(FormNode form, Source source, bool isSaved) {
    m_opening.cancel();
    setSource(std::move(source));
    m_saved.reset();
    if (isSaved) {
        m_saved = {form, ScenarioForm::read(form, folder())};
    }
    m_form.replace(std::move(form));
    Q_EMIT opened();
}

void ScenarioDocument::check(FormNode& form) {
    m_scenario = ScenarioForm::read(form, folder());
    m_problems = form.problems();
    m_edited = !m_saved || !m_problems.isEmpty() || m_scenario != m_saved->scenario;
    readNextTrace(form);
    if (m_problems.isEmpty() && !m_traceReading.isRunning()) {
        m_lastValid = m_scenario;
    }
}

void ScenarioDocument::readNextTrace(const FormNode& form) {
    const std::vector<FormNode>& nodes = form.lists.at("traffic");
    const auto waiting = std::ranges::find_if(
        nodes, [](const FormNode& node) { return std::ranges::any_of(node.settings, &Setting::waits); });
    if (waiting == nodes.end()) {
        m_traceReading.cancel();
        return;
    }
    const lab::TrafficTrace wanted = *m_scenario.traffic.at(static_cast<size_t>(waiting - nodes.begin())).trace;
    if (isSameTrace(std::exchange(m_traceBeingRead, wanted), wanted) && m_traceReading.isRunning()) {
        return;
    }
    const auto adopt = [this, wanted](Parsed<lab::ParsedTrace> parsed) {
        LoadedTrace loaded{wanted};
        if (parsed) {
            loaded.from.adopt(std::move(*parsed));
        } else {
            loaded.problem = listDiagnostics(parsed.error(), QFileInfo(wanted.file).fileName());
        }
        m_form.edit({}, [&](FormNode& root) {
            for (size_t index = 0; const lab::Traffic& traffic : m_scenario.traffic) {
                if (traffic.trace && isSameTrace(*traffic.trace, wanted)) {
                    adoptTrace(root.lists["traffic"][index], loaded);
                }
                ++index;
            }
        });
    };
    m_traceReading.run([wanted](const std::stop_token&) { return lab::loadTrace(wanted.file, wanted.options); }, adopt);
}

QString ScenarioDocument::lossOnSave() const {
    const Result<std::string> text = readFile(storage::toPath(m_source.file), maxDocumentBytes);
    const QString name = QFileInfo(m_source.file).fileName();
    if (!QFileInfo::exists(m_source.file)) {
        return {};
    }
    if (!text || scenarioDigest(*text) != m_source.digest) {
        return tr("%1 has changed since it was opened here. Saving over it loses that change.").arg(name);
    }
    static const QRegularExpression comment("(^|\\s)#");
    static const QRegularExpression anchor(R"(^x-|[:-]\s+&\w)", QRegularExpression::MultilineOption);
    if (m_saved && *text == lab::toYaml(m_saved->scenario, storage::toPath(folder()))) {
        return {};
    }
    const QString written = QString::fromStdString(storage::unsealed(*text));
    if (written.contains(comment)) {
        return tr("%1 has comments. Saving over it loses them.").arg(name);
    }
    return written.contains(anchor) ? tr("%1 has anchors or x- keys. Saving over it loses them.").arg(name) : QString();
}

Result<> ScenarioDocument::save(const storage::Output& output) {
    const QFileInfo file(output.path());
    const std::string yaml = lab::toYaml(m_scenario, storage::toPath(file.absolutePath()));
    return output.write(yaml).map([&] {
        setSource({.file = file.absoluteFilePath(), .digest = scenarioDigest(yaml)});
        // Made anew, since a trace's path may have been typed from the folder before.
        FormNode form = ScenarioForm::of(m_scenario);
        m_saved = {form, ScenarioForm::read(form, folder())};
        m_form.replace(std::move(form));
    });
}

void ScenarioDocument::setSource(Source source) {
    m_source = std::move(source);
    m_workspace.settings().setValue(lastExampleKey, m_source.example);
    m_workspace.settings().setValue(lastFileKey, m_source.file);
}

void ScenarioDocument::keep() {
    if (!m_edited) {
        m_draft.remove();
        return;
    }
    m_draft.keep(true, [locale = QLocale().name(), source = m_source, form = m_form.root()] {
        return Json{{"locale", locale},
                    {"example", source.example},
                    {"file", source.file},
                    {"digest", source.digest},
                    {"form", toJson(form)}};
    });
}

void ScenarioDocument::restore(const JsonView& kept) {
    if (!kept.exists()) {
        const QSettings& settings = m_workspace.settings();
        reopen({settings.value(lastExampleKey).toString(), settings.value(lastFileKey).toString()});
        return;
    }
    const Source source{kept["example"].text(), kept["file"].text(), kept["digest"].text().toUtf8()};
    // Until the kept edits are valid, forecasts need something to run.
    openExample(source.example);
    FormNode form = formFromJson(kept["form"]);
    ScenarioForm::read(form, {});
    adoptLocale(form, QLocale(kept["locale"].text()));
    open(std::move(form), source, false);
}

} // namespace spillway::ui
