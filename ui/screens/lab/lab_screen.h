#pragma once

#include "lab/results/run.h"
#include "ui/screens/lab/live_dialog.h"
#include "ui/screens/screen.h"
#include "ui/workspace/forecast.h"

#include <QTimer>

namespace spillway::ui {

class JobBar;
class ResultsView;
class ScenarioDocument;
class ScenarioFiles;
class ScenarioPanel;

class LabScreen : public Screen {
    Q_OBJECT
public:
    explicit LabScreen(const ScreenContext& context);

    [[nodiscard]] std::optional<UnsavedEdits> unsavedEdits(Leaving how) const override;
    void keepEdits() override;
    void discardEdits() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// All that results depend on.
    struct Plan {
        lab::Scenario scenario;
        std::vector<lab::Contender> contenders;
        lab::Seeds seeds;

        bool operator==(const Plan&) const = default;
    };

    void buildHeader();
    void buildFooter();
    void chooseSeeds();
    void chooseLive();
    /// Opens a dialog that may give the draft new values.
    template <typename Search>
    void openSearch();
    void announceDraft();

    /// Nothing while the scenario, the saved policy or the release is missing.
    [[nodiscard]] std::optional<Plan> plan() const;
    /// The same, after showing the user what is missing.
    std::optional<Plan> planOrExplain();
    void simulate();
    void start(const Plan& plan, const std::optional<LiveCheck>& live);
    void forgetResults();
    void refresh();
    void showWaiting();
    void showVerdict(bool isCurrent);

    ScenarioDocument& m_document;
    ScenarioFiles* m_files;
    ScenarioPanel* m_panel;
    ResultsView* m_results;
    Placeholder* m_waiting = new Placeholder;
    QString m_shownWaiting;
    Banner* m_outcome;
    /// Of the last run, so the next one takes it away.
    Banner* m_failure;
    JobBar* m_job;

    bool m_comparesReleases = false;
    lab::Seeds m_seeds{.count = 10};
    /// The last that was started, and the one whose results are shown.
    std::optional<Plan> m_started;
    std::optional<Plan> m_shown;
    bool m_startedLive = false;
    std::shared_ptr<const lab::Rehearsal> m_rehearsal;
    /// Runs a small scenario by itself, once typing pauses.
    QTimer m_soon;
    std::optional<Plan> m_due;
    /// The user has chosen to keep these very edits, so leaving again does not ask again.
    bool m_editsKept = false;

    QList<QWidget*> m_tools;
    QPushButton* m_comparison = nullptr;
    QPushButton* m_export = nullptr;
    QLabel* m_verdict = nullptr;
    QLabel* m_detail = nullptr;
};

} // namespace spillway::ui
