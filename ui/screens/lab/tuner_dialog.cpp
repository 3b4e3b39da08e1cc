#include "ui/screens/lab/tuner_dialog.h"

#include "deployment/client/wording.h"
#include "lab/chain_plan.h"
#include "scenario/examples.h"
#include "scenario/scenario_file.h"
#include "scenario/validation.h"
#include "storage/files.h"
#include "tuner/chains/knobs.h"
#include "ui/screens/lab/job_bar.h"
#include "ui/screens/lab/proposal_view.h"
#include "ui/screens/lab/scenario_files.h"
#include "ui/screens/lab/settings_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/diagnostics.h"
#include "ui/workspace/chain/chain_draft.h"
#include "ui/workspace/scenario/scenario_form.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QGridLayout>

#include <algorithm>

namespace spillway::ui {
namespace {

constexpr int tunerColumns = 3;

QGridLayout* makeBoxGrid() {
    auto* grid = new QGridLayout;
    grid->setSpacing(10);
    for (int column = 0; column < tunerColumns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    return grid;
}

QCheckBox* addBox(QGridLayout* grid, const QString& text) {
    auto* box = new QCheckBox(withoutMnemonics(text));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    int row = 0;
    int column = 0;
    int rows = 0;
    int columns = 0;
    if (grid->count() > 0) {
        grid->getItemPosition(grid->count() - 1, &row, &column, &rows, &columns);
    }
    // A long text takes several columns.
    const int span = std::min(1 + box->fontMetrics().horizontalAdvance(text) / textPixels(210), tunerColumns);
    const bool fits = column + columns + span <= tunerColumns;
    grid->addWidget(box, fits ? row : row + 1, fits ? column + columns : 0, 1, span);
    return box;
}

} // namespace

TunerDialog::TunerDialog(QWidget* parent, Workspace& workspace, const Plan& plan, Forecast::Release release)
    : Dialog(parent, plan.contenders.back().chain ? tr("Find a better chain") : tr("Find a better policy"), 820),
      m_workspace(workspace), m_release(std::move(release)),
      m_chain(plan.contenders.back().chain ? std::optional(ChainDraft::of(workspace).contenders().back())
                                           : std::nullopt),
      m_savedChain(ChainDraft::of(workspace).file().savedText()), m_scenarioGrid(makeBoxGrid()),
      m_objective(plan.scenario.objective), m_objectiveModel([this](FormNode& node) {
          Binder form(node, {});
          ScenarioForm::bindObjective(form, m_objective);
          lab::Scenario scenario = m_scenarios.front().scenario;
          scenario.objective = m_objective;
          placeProblems(node, lab::problemsOf(scenario));
      }),
      m_ownObjectives(new QCheckBox(tr("Use each scenario's own objective"))), m_problem(new Banner),
      m_job(new JobBar) {
    setHelpPage(m_chain ? "chains" : "tuner");
    QLabel* introduction = makeParagraph(
        m_chain
            ? tr("Starts from the chain as you have edited it and searches on the simulator. No request will run twice "
                 "that could not before, and nothing is saved.")
            : tr("Starts from the saved policy and searches on the simulator. Nothing is saved without your review.") +
                  ' ' + m_release.text);
    m_setup = wrapLayout(
        makeColumn({introduction, buildScenarios(plan), buildObjective(), m_chain ? buildChainLocks() : buildLocks()}));
    body()->addWidget(m_setup);
    addNotice(m_problem);
    addAside(m_job);
    m_back = makeButton(tr("Change the search"), this, [this] {
        delete std::exchange(m_proposal, nullptr);
        refresh();
    });
    addAside(m_back);
    m_export = makeExportButton([this] { return m_proposal->exports(); }, m_problem);
    addAside(m_export);
    addButton(tr("Close"), [this] { reject(); });
    m_adopt = addButton(tr("Make it the draft"), [this] { adopt(); }, ButtonStyle::Primary);
    m_search = addButton(tr("Search"), [this] { search(); }, ButtonStyle::Primary);
    connect(m_job, &JobBar::stateChanged, this, &TunerDialog::refresh);
    connect(m_ownObjectives, &QCheckBox::toggled, this, &TunerDialog::refresh);
    refresh();
}

void TunerDialog::seekDrills() {
    m_drills->setChecked(true);
}

QWidget* TunerDialog::buildScenarios(const Plan& plan) {
    auto* card = new Card(tr("Scenarios"), tr("The objective must be met in each one."));
    card->addToHeader(makeButton(tr("Add a file…"), this, [this] { chooseFile(); }, ButtonStyle::Quiet));
    card->body()->addLayout(m_scenarioGrid);
    m_drills = new QCheckBox(tr("Also pass as many of their drills as it can"));
    m_drills->setChecked(plan.scenario.twin.has_value());
    addWidgets(card->body(), {makeDivider(), m_drills});
    const ScenarioDocument& document = ScenarioDocument::of(m_workspace);
    const QString open = document.isEdited() || plan.traffic != 1 ? QString() : document.source().example;
    addScenario(open.isEmpty() ? tr("%1 (in the Lab)").arg(document.title()) : document.title(), plan.played(), true);
    for (const lab::Example& example : lab::examples()) {
        if (QString::fromUtf8(example.id) != open && example.isForChains() == m_chain.has_value()) {
            const lab::Scenario scenario = example.scenario();
            addScenario(QString::fromStdString(scenario.name), scenario, false);
        }
    }
    return card;
}

QWidget* TunerDialog::buildObjective() {
    auto* card = new Card(tr("Objective"));
    m_ownObjectives->setChecked(!m_objective.empty());
    m_objectiveModel.replace({});
    m_objectiveForm = new SettingsForm(m_objectiveModel, {}, {}, tunerColumns);
    card->addToHeader(m_ownObjectives);
    card->body()->addWidget(m_objectiveForm);
    return card;
}

QWidget* TunerDialog::buildLocks() {
    auto* card = new Card(tr("Locked fields"), tr("These keep their saved values."));
    QGridLayout* grid = makeBoxGrid();
    card->body()->addLayout(grid);
    const policy::Policy saved = *m_workspace.savedPolicy();
    for (const policy::FieldSpec& spec : policy::fields) {
        const QString name = QString::fromStdString(policy::label(spec.field));
        const bool isHonoured = lab::isHonoured(spec.field, m_release.release);
        QCheckBox* box = m_locks[spec.field] =
            addBox(grid, tr("%1: %2").arg(name, isHonoured ? deployment::describe(spec.field, saved[spec.field])
                                                           : tr("this release ignores it")));
        box->setAccessibleName(tr("Lock %1").arg(name));
        box->setChecked(!isHonoured);
        box->setEnabled(isHonoured);
    }
    return card;
}

QWidget* TunerDialog::buildChainLocks() {
    auto* card = new Card(tr("Locked"), tr("These stay as they are."));
    QGridLayout* grid = makeBoxGrid();
    card->body()->addLayout(grid);
    const auto add = [&](const std::string& name, const QString& text) {
        m_chainLocks.emplace_back(name, addBox(grid, text)).second->setAccessibleName(tr("Lock %1").arg(text));
    };
    add("order", tr("The order"));
    const gateway::ChainConfig config = lab::readChainToRehearse(*m_chain->chain, {}).value_or(gateway::ChainConfig());
    const auto router = std::ranges::find(config.routers, m_chain->router, &gateway::RouterConfig::name);
    for (size_t index = 0; router != config.routers.end() && index < config.middlewares.size(); ++index) {
        if (std::ranges::count(router->middlewares, index) > 0 && !lab::knobsOf(config, index).empty()) {
            add(config.middlewares[index].name, QString::fromStdString(config.middlewares[index].name));
        }
    }
    return card;
}

void TunerDialog::addScenario(const QString& name, const lab::Scenario& scenario, bool checked) {
    QCheckBox* box = addBox(m_scenarioGrid, name);
    box->setChecked(checked);
    setPlainToolTip(box, QString::fromStdString(scenario.description));
    m_scenarios.push_back({name, scenario, box});
}

void TunerDialog::chooseFile() {
    chooseFileToOpen(this, tr("Add a scenario"), ScenarioFiles::filters(), [this](const QString& path) {
        const auto add = [this, name = QFileInfo(path).fileName()](const Parsed<lab::Scenario>& scenario) {
            if (scenario) {
                m_problem->hide();
                addScenario(name, *scenario, true);
            } else {
                m_problem->present(Tone::Bad, tr("%1 was not added.").arg(name),
                                   listDiagnostics(scenario.error(), name));
            }
        };
        m_reading.run([path](const std::stop_token&) { return lab::loadScenario(storage::toPath(path)); }, add);
    });
}

void TunerDialog::search() {
    m_problem->hide();
    if (!m_ownObjectives->isChecked() && m_objectiveForm->focusProblem()) {
        return;
    }
    lab::TuningTask task{.saved = m_chain ? policy::Policy() : *m_workspace.savedPolicy(),
                         .release = m_release.release,
                         .drills = m_drills->isChecked(),
                         .chain = m_chain};
    QStringList names;
    for (const Choice& choice : m_scenarios) {
        if (!choice.box->isChecked()) {
            continue;
        }
        lab::Objective& objective = task.scenarios.emplace_back(choice.scenario).objective;
        objective = m_ownObjectives->isChecked() ? objective : m_objective;
        names.append(choice.name);
        if (!task.scenarios.back().hasObjective()) {
            m_problem->present(Tone::Bad, tr("“%1” has no objective.").arg(choice.name),
                               tr("Enter one for all scenarios under Objective."));
            return;
        }
    }
    if (names.isEmpty()) {
        m_problem->present(Tone::Bad, tr("Choose at least one scenario."));
        return;
    }
    for (const policy::FieldSpec& spec : policy::fields) {
        task.locked[spec.field] = !m_chain && m_locks[spec.field]->isEnabled() && m_locks[spec.field]->isChecked();
    }
    for (const auto& [name, box] : m_chainLocks) {
        if (box->isChecked()) {
            task.lockedInChain.push_back(name);
        }
    }
    const auto present = [this, task, names](Result<lab::Proposal> proposal) {
        if (!proposal) {
            m_problem->present(Tone::Bad, tr("The search failed."), QString::fromStdString(proposal.error()).trimmed());
            return;
        }
        m_proposal = new ProposalView(task, names, m_release.text, std::move(*proposal));
        body()->addWidget(m_proposal);
        connect(m_proposal, &ProposalView::chosenChanged, this, &TunerDialog::refresh);
    };
    m_job->run(tr("Searching…"), [task](const lab::Job& job) { return lab::tune(task, job); }, present);
}

void TunerDialog::adopt() {
    if (const lab::Contender& chosen = m_proposal->chosen(); chosen.chain) {
        ChainDraft& draft = ChainDraft::of(m_workspace);
        // The proposal is a whole text, so saving it would undo the other program's change unasked.
        if (draft.file().savedText() != m_savedChain) {
            m_problem->present(Tone::Warning, tr("%1 has changed on disk.").arg(draft.file().name()),
                               tr("Close this and search again, so that its changes are kept."));
            return;
        }
        draft.load(QString::fromStdString(*chosen.chain));
    } else {
        m_workspace.editor().load(chosen.policy);
    }
    accept();
}

void TunerDialog::refresh() {
    const bool hasProposal = m_proposal != nullptr;
    m_setup->setVisible(!hasProposal);
    m_setup->setEnabled(!m_job->isRunning());
    m_objectiveForm->setEnabled(!m_ownObjectives->isChecked());
    m_back->setVisible(hasProposal);
    m_export->setVisible(hasProposal);
    m_search->setVisible(!hasProposal);
    m_search->setEnabled(!m_job->isRunning());
    m_adopt->setVisible(hasProposal);
    // To adopt no change would only throw the user's draft away.
    m_adopt->setEnabled(hasProposal && m_proposal->changesAnything() &&
                        (m_chain || m_proposal->chosen().policy != m_workspace.draft().values()));
    QPushButton* next = hasProposal ? m_adopt : m_search;
    next->setDefault(true);
    // A search takes the focus from its button, and Enter on Close would then throw the proposal away.
    if (m_job->isRunning()) {
        m_job->setFocus();
    } else if (isVisible() && next->isEnabled() && qobject_cast<QPushButton*>(focusWidget())) {
        next->setFocus();
    }
}

} // namespace spillway::ui
