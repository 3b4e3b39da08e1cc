#pragma once

#include "scenario/scenario.h"
#include "storage/keeper.h"
#include "storage/output.h"
#include "ui/widgets/background.h"
#include "ui/workspace/scenario/form_node.h"

namespace spillway::ui {

class Workspace;

/// The window's one open scenario. Its edits are kept in the data directory until they are saved or discarded.
class ScenarioDocument : public QObject {
    Q_OBJECT
public:
    /// Neither is set for a scenario that was made here and never saved.
    struct Source {
        QString example;
        QString file;
        /// Of the file's bytes as they were read or written, to notice another program's change.
        QByteArray digest;
    };

    /// The first call opens what was open last.
    static ScenarioDocument& of(Workspace& workspace);
    explicit ScenarioDocument(Workspace& workspace);

    [[nodiscard]] FormModel& form() { return m_form; }
    [[nodiscard]] const Source& source() const { return m_source; }
    [[nodiscard]] QString title() const;

    /// What the form says, as far as that can be read.
    [[nodiscard]] const lab::Scenario& scenario() const { return m_scenario; }
    /// As of the last time that it was ready.
    [[nodiscard]] const lab::Scenario& lastValid() const { return m_lastValid; }
    [[nodiscard]] const QStringList& problems() const { return m_problems; }
    /// Its file or a trace is being read.
    [[nodiscard]] bool isLoading() const { return m_opening.isRunning() || m_traceReading.isRunning(); }
    [[nodiscard]] bool isReady() const { return m_problems.isEmpty() && !isLoading(); }
    [[nodiscard]] bool isEdited() const { return m_edited; }
    [[nodiscard]] bool keepsEdits() const { return m_draft.isKeeping(); }

    /// These replace the scenario without asking.
    void openExample(const QString& id);
    void openNew();
    /// It counts as edited, since no file holds it.
    void openUnsaved(const lab::Scenario& scenario);
    /// In the background. If that fails, the scenario stays and openFailed() says why.
    void openFile(const QString& path);
    void discard();

    /// What saving over its own file would lose, in a sentence. Empty if nothing.
    [[nodiscard]] QString lossOnSave() const;
    Result<> save(const storage::Output& output);

Q_SIGNALS:
    void changed();
    /// Another scenario took this one's place. changed() comes before it.
    void opened();
    void openFailed(const QString& file, const QString& reasons);

private:
    struct Saved {
        FormNode form;
        lab::Scenario scenario;
    };

    void open(FormNode form, Source source, bool isSaved);
    void check(FormNode& form);
    void readNextTrace(const FormNode& form);
    void keep();
    void restore(const JsonView& kept);
    void setSource(Source source);
    void reopen(const Source& source);
    [[nodiscard]] QString folder() const;

    Workspace& m_workspace;
    storage::DraftFile m_draft;
    FormModel m_form;
    Source m_source;
    /// Nothing if no file or example holds what was opened.
    std::optional<Saved> m_saved;
    lab::Scenario m_scenario;
    lab::Scenario m_lastValid;
    QStringList m_problems;
    bool m_edited = false;

    Background m_opening;
    Background m_traceReading;
    lab::TrafficTrace m_traceBeingRead;
};

} // namespace spillway::ui
