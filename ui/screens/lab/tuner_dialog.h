#pragma once

#include "tuner/tuner.h"
#include "ui/screens/lab/plan.h"
#include "ui/widgets/background.h"
#include "ui/widgets/dialog.h"
#include "ui/workspace/forecast.h"
#include "ui/workspace/scenario/form_node.h"

class QCheckBox;
class QGridLayout;

namespace spillway::ui {

class Banner;
class JobBar;
class ProposalView;
class SettingsForm;

/// Asks what to tune for, searches, and shows the proposal. It is accepted once that is the draft.
class TunerDialog : public Dialog {
    Q_OBJECT
public:
    /// It starts with the plan's scenario, and needs a saved policy. If the plan is of chains, it tunes the open
    /// chain's draft, which must have been valid.
    TunerDialog(QWidget* parent, Workspace& workspace, const Plan& plan, Forecast::Release release);

    /// Ticks the drills, which otherwise only a twin's search starts with.
    void seekDrills();

private:
    struct Choice {
        QString name;
        lab::Scenario scenario;
        QCheckBox* box;
    };

    QWidget* buildScenarios(const Plan& plan);
    QWidget* buildObjective();
    QWidget* buildLocks();
    QWidget* buildChainLocks();
    void addScenario(const QString& name, const lab::Scenario& scenario, bool checked);
    void chooseFile();
    void search();
    void adopt();
    void refresh();

    Workspace& m_workspace;
    Forecast::Release m_release;
    std::optional<lab::Contender> m_chain;
    /// What its file held when the dialog opened.
    QString m_savedChain;
    std::vector<Choice> m_scenarios;
    QGridLayout* m_scenarioGrid;
    Background m_reading;
    lab::Objective m_objective;
    FormModel m_objectiveModel;
    SettingsForm* m_objectiveForm = nullptr;
    QCheckBox* m_ownObjectives;
    QCheckBox* m_drills = nullptr;
    policy::PerField<QCheckBox*> m_locks;
    /// With the name that each locks.
    std::vector<std::pair<std::string, QCheckBox*>> m_chainLocks;

    QWidget* m_setup = nullptr;
    ProposalView* m_proposal = nullptr;
    Banner* m_problem;
    JobBar* m_job;
    QPushButton* m_back = nullptr;
    QPushButton* m_export = nullptr;
    QPushButton* m_search = nullptr;
    QPushButton* m_adopt = nullptr;
};

} // namespace spillway::ui
