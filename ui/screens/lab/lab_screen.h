#pragma once

#include "tuner/drills.h"
#include "ui/screens/lab/results_tab.h"
#include "ui/screens/lab/run_menu.h"
#include "ui/screens/screen.h"

class QTabBar;

namespace spillway::ui {

class CompareTab;
class DrillsTab;
class ScenarioBar;
class ScenarioDocument;
class ScenarioFiles;
class ScenarioPanel;

class LabScreen : public Screen {
    Q_OBJECT
public:
    explicit LabScreen(const ScreenContext& context);

    [[nodiscard]] std::optional<UnsavedEdits> unsavedEdits(Leaving how) const override;
    void discardEdits() override;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Tab { Compare, Drills, Scenario };

    void buildHeader();
    void buildTabs();
    void buildFooter();
    void followRequests();
    void compare(RunMenu::Comparison comparison);
    [[nodiscard]] QString editorId() const;
    void openEditor();
    void openDrill(const lab::Drill& drill);
    void closeDrill();
    void chooseLive();
    /// Opens a dialog that may give the draft new values. Null if it must ask for the release first.
    template <typename Search>
    Search* openSearch(const Plan& plan);
    void findBetter();
    void announceDraft();

    /// Nothing while the scenario, or what to run on it is missing.
    [[nodiscard]] std::optional<Plan> plan() const;
    /// The same, with the open drill in the scenario's place.
    [[nodiscard]] Plan withDrill(Plan plan) const;
    [[nodiscard]] ResultsTab::Obstacle obstacle();
    /// The plan, after showing the user what is missing.
    std::optional<Plan> planOrExplain();
    void showProblem();
    /// The one whose verdict the footer shows.
    [[nodiscard]] ResultsTab* watchedTab() const;
    void run();
    void forgetResults();
    void showTab();
    void refresh();
    [[nodiscard]] QString subtitle() const;

    ScenarioDocument& m_document;
    ScenarioFiles* m_files;
    RunMenu* m_menu;
    ScenarioBar* m_bar;
    ScenarioPanel* m_panel;
    QTabBar* m_tabs;
    QBoxLayout* m_tabRow = nullptr;
    CompareTab* m_compare;
    DrillsTab* m_drills;
    Banner* m_outcome;
    /// It is open in Compare, until the user leaves that tab or changes the scenario.
    std::optional<lab::Drill> m_drill;
    Banner* m_drillBanner;

    QList<QWidget*> m_tools;
    QPushButton* m_tune = nullptr;
    QPushButton* m_sweep = nullptr;
    QPushButton* m_live = nullptr;
    QPushButton* m_export = nullptr;
    QPushButton* m_editor = nullptr;
    QLabel* m_verdict = nullptr;
    QLabel* m_detail = nullptr;
};

} // namespace spillway::ui
