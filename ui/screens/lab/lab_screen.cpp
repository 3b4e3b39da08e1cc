#include "ui/screens/lab/lab_screen.h"

#include "base/files.h"
#include "lab/rehearsal.h"
#include "ui/dialogs/release_field.h"
#include "ui/dialogs/twin_dialog.h"
#include "ui/screens/lab/export_menu.h"
#include "ui/screens/lab/job_bar.h"
#include "ui/screens/lab/results_view.h"
#include "ui/screens/lab/scenario_files.h"
#include "ui/screens/lab/scenario_panel.h"
#include "ui/screens/lab/seeds_dialog.h"
#include "ui/screens/lab/sweep_dialog.h"
#include "ui/screens/lab/tuner_dialog.h"
#include "ui/widgets/banner.h"

#include <QActionGroup>
#include <QFileInfo>
#include <QMenu>
#include <QSettings>

namespace spillway::ui {
namespace {

/// A run of up to about a second's work starts by itself.
constexpr double mostUnaskedRequests = 3e6;
constexpr const char* seedCountKey = "lab/seeds";

/// It blocks, from reading the chain's file on.
Result<lab::Rehearsal> playLive(LiveCheck check, const lab::Scenario& scenario, std::vector<lab::Contender> players,
                                uint64_t seed, const lab::Job& job) {
    players.erase(players.begin(), check.playsAll ? players.begin() : players.end() - 1);
    check.options.simulatedBeside = players;
    if (check.chainFile) {
        const std::string name = QFileInfo(*check.chainFile).fileName().toStdString();
        const Result<std::string> chain = readFile(*check.chainFile, maxDocumentBytes);
        if (!chain) {
            return failure(name + ": " + chain.error());
        }
        players = {{.name = name, .chain = *chain}};
    }
    return lab::rehearseLive(scenario, players, {seed}, check.options, job);
}

} // namespace

LabScreen::LabScreen(const ScreenContext& context)
    : Screen(context, tr("Lab"), tr("The same traffic and faults, under each policy.")),
      m_document(ScenarioDocument::of(workspace())), m_files(new ScenarioFiles(this, m_document)),
      m_panel(new ScenarioPanel(m_document, *m_files)), m_results(new ResultsView), m_outcome(new Banner),
      m_failure(new Banner), m_job(new JobBar) {
    const auto seeds = workspace().settings().value(seedCountKey).toULongLong();
    m_seeds.count = seeds >= 1 && seeds <= lab::Seeds::maxCount ? seeds : m_seeds.count;
    addNotice(m_outcome);
    addNotice(m_failure);
    m_waiting->setFixedHeight(380);
    QHBoxLayout* columns = makeRow({m_panel}, 16);
    columns->addLayout(makeColumn({m_waiting, m_results, nullptr}), 1);
    body()->addLayout(columns);
    buildHeader();
    buildFooter();

    m_soon.setSingleShot(true);
    m_soon.setInterval(250);
    connect(&m_soon, &QTimer::timeout, this, &LabScreen::simulate);
    connect(m_job, &JobBar::stateChanged, this, &LabScreen::refresh);
    connect(m_results, &ResultsView::requestChosen, this, [this](QWidget* card) {
        // Its new rows are laid out first.
        QTimer::singleShot(0, this, [this, card] { reveal(card); });
    });
    connect(&m_document, &ScenarioDocument::changed, this, [this] {
        m_editsKept = false;
        refresh();
    });
    connect(&m_document, &ScenarioDocument::opened, this, &LabScreen::forgetResults);
    connect(&m_document, &ScenarioDocument::openFailed, this, [this](const QString& file, const QString& reasons) {
        m_outcome->report(Tone::Bad, tr("%1 was not opened.").arg(file), reasons);
    });
    connect(m_panel, &ScenarioPanel::trafficRequested, this, [this] { (new TwinDialog(this, workspace()))->open(); });
    connect(&workspace(), &Workspace::scenarioOffered, m_files, &ScenarioFiles::confirmReplacing);
    connect(&workspace(), &Workspace::deploymentChanged, this, &LabScreen::forgetResults);
    for (const auto signal : {&Workspace::statusChanged, &Workspace::draftChanged, &Workspace::savedPolicyChanged}) {
        connect(&workspace(), signal, this, &LabScreen::refresh);
    }
    refresh();
}

void LabScreen::buildHeader() {
    m_comparison = makeMenuButton(tr("Saved against draft"));
    m_comparison->setAccessibleName(tr("What to run"));
    QMenu* menu = m_comparison->menu();
    auto* comparisons = new QActionGroup(menu);
    for (const bool ofReleases : {false, true}) {
        const QString text = ofReleases ? tr("Both releases") : tr("Saved against draft");
        QAction* action = comparisons->addAction(menu->addAction(text, this, [this, ofReleases, text] {
            m_comparesReleases = ofReleases;
            m_comparison->setText(text);
            simulate();
        }));
        action->setCheckable(true);
        action->setChecked(!ofReleases);
    }
    menu->addSeparator();
    menu->addAction(tr("Seeds…"), this, &LabScreen::chooseSeeds);
    menu->addAction(tr("Release…"), this, [this] { openReleaseDialog(this, workspace()); });

    QPushButton* run = makeButton(tr("Run"), this, [this] { simulate(); }, ButtonStyle::Primary);
    m_tools = {m_comparison, makeButton(tr("Find a better policy…"), this, [this] { openSearch<TunerDialog>(); }), run};
    for (QWidget* tool : std::as_const(m_tools)) {
        addHeaderWidget(tool);
    }
    addShortcut(tr("Run"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, [run] { run->click(); });
    addShortcut(tr("Open…"), {QKeySequence::Open}, [this] { m_files->chooseOpen(); });
    addShortcut(tr("Save"), {QKeySequence::Save}, [this] { m_files->save(); });
}

void LabScreen::buildFooter() {
    m_verdict = footer()->addSegment(TextStyle::Strong);
    m_detail = footer()->addSegment();
    footer()->addAside(m_job);
    m_export = makeExportButton([this] { return m_rehearsal; }, m_outcome);
    QPushButton* sweep = makeButton(tr("Sweep a field…"), this, [this] { openSearch<SweepDialog>(); });
    QPushButton* live = makeButton(tr("Check live…"), this, [this] { chooseLive(); });
    m_tools << sweep << live;
    for (QPushButton* button : {makeResetZoomButton(m_results->axis()), sweep, m_export, live}) {
        footer()->addButton(button);
    }
}

std::optional<UnsavedEdits> LabScreen::unsavedEdits(Leaving how) const {
    const bool matters = how == Leaving::Quit || (how == Leaving::Screen && !m_editsKept);
    return matters && m_document.isEdited()
               ? std::optional(UnsavedEdits{tr("an unsaved scenario"), how != Leaving::Quit || m_document.keepsEdits()})
               : std::nullopt;
}

void LabScreen::keepEdits() {
    m_editsKept = true;
}

void LabScreen::discardEdits() {
    m_document.discard();
}

void LabScreen::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LabScreen::chooseSeeds() {
    auto* dialog = new SeedsDialog(this, m_seeds);
    connect(dialog, &SeedsDialog::chosen, this, [this](lab::Seeds seeds) {
        m_seeds = seeds;
        workspace().settings().setValue(seedCountKey, static_cast<qlonglong>(seeds.count));
        simulate();
    });
    dialog->open();
}

void LabScreen::chooseLive() {
    const auto now = planOrExplain();
    if (!now) {
        return;
    }
    // A rolter program has one release, so two releases cannot both play.
    const bool hasBaseline = now->contenders.size() > 1 && !m_comparesReleases;
    auto* dialog = new LiveDialog(this, workspace().settings(), now->scenario.length(),
                                  hasBaseline ? QString::fromStdString(now->contenders.front().label()) : QString());
    connect(dialog, &LiveDialog::chosen, this, [this, now](const LiveCheck& check) { start(*now, check); });
    dialog->open();
}

template <typename Search>
void LabScreen::openSearch() {
    if (!planOrExplain()) {
        return;
    }
    if (const auto release = Forecast::releaseFor(workspace(), m_document.scenario())) {
        auto* dialog = new Search(this, workspace(), *release);
        connect(dialog, &QDialog::accepted, this, &LabScreen::announceDraft);
        dialog->open();
    } else {
        openReleaseDialog(this, workspace());
    }
}

void LabScreen::announceDraft() {
    m_outcome->present(Tone::Good, tr("The draft has the new values. Nothing has been saved."));
    m_outcome->addButton(tr("Go to the editor"), [this] { Q_EMIT workspace().screenRequested("tuning"); });
    m_outcome->addDismissButton();
    // Once the draft is saved, discarded or edited again, that is no longer so.
    connect(&workspace(), &Workspace::draftChanged, m_outcome, &QWidget::hide, Qt::SingleShotConnection);
}

std::optional<LabScreen::Plan> LabScreen::plan() const {
    const auto release = Forecast::releaseFor(workspace(), m_document.scenario());
    if (!m_document.isReady() || !workspace().savedPolicy() || (!release && !m_comparesReleases)) {
        return std::nullopt;
    }
    Plan plan{m_document.scenario(), {}, m_seeds};
    if (m_comparesReleases) {
        for (const engine::Release each : engine::releases) {
            plan.contenders.insert(plan.contenders.begin(), Forecast::contenders(workspace(), each).back());
        }
    } else {
        plan.contenders = Forecast::contenders(workspace(), release->release);
    }
    return plan;
}

std::optional<LabScreen::Plan> LabScreen::planOrExplain() {
    auto now = plan();
    if (!m_document.problems().isEmpty()) {
        m_panel->showProblem();
        if (QWidget* focused = focusWidget(); focused && m_panel->isAncestorOf(focused)) {
            reveal(focused);
        }
    } else if (!now && m_document.isReady() && workspace().savedPolicy()) {
        openReleaseDialog(this, workspace());
    }
    return now;
}

void LabScreen::simulate() {
    if (const auto now = planOrExplain()) {
        start(*now, std::nullopt);
    }
}

void LabScreen::start(const Plan& plan, const std::optional<LiveCheck>& live) {
    m_started = plan;
    m_startedLive = live.has_value();
    m_failure->hide();
    const auto work = [plan, live](const lab::Job& job) {
        return live ? playLive(*live, plan.scenario, plan.contenders, plan.seeds.first, job)
                    : lab::rehearse(plan.scenario, plan.contenders, plan.seeds, job);
    };
    m_job->run(live ? tr("Playing live…") : tr("Simulating…"), work, [this, plan](Result<lab::Rehearsal> rehearsal) {
        if (rehearsal) {
            m_shown = plan;
            m_rehearsal = std::make_shared<lab::Rehearsal>(std::move(*rehearsal));
            m_results->present(m_rehearsal);
        } else {
            m_startedLive = false;
            m_failure->report(Tone::Bad, tr("The run failed."), QString::fromStdString(rehearsal.error()).trimmed());
        }
    });
}

void LabScreen::forgetResults() {
    m_started.reset();
    m_shown.reset();
    m_startedLive = false;
    m_rehearsal.reset();
    m_outcome->hide();
    m_failure->hide();
    m_results->axis()->resetZoom();
    m_job->stop();
}

void LabScreen::refresh() {
    const bool connected = showConnectionState();
    for (QWidget* tool : std::as_const(m_tools)) {
        tool->setEnabled(connected);
    }
    m_export->setEnabled(m_rehearsal != nullptr);
    m_results->setVisible(m_rehearsal != nullptr);
    m_waiting->setVisible(!m_rehearsal);

    const auto now = plan();
    // Live results took minutes, so only the user replaces them.
    const bool runsUnasked =
        now && now != m_started && !m_startedLive && isVisible() &&
        now->scenario.expectedRequests() * static_cast<double>(now->contenders.size() * now->seeds.count) <=
            mostUnaskedRequests;
    if (!runsUnasked) {
        m_soon.stop();
    } else if (std::exchange(m_due, now) != now || !m_soon.isActive()) {
        m_soon.start();
    }

    QStringList subtitle{tr("The same traffic and faults, under each policy.")};
    if (const auto release = Forecast::releaseFor(workspace(), m_document.scenario());
        connected && release && !m_comparesReleases) {
        subtitle.append(release->text);
    }
    if (connected && !workspace().draft().problems().empty()) {
        subtitle.append(tr("The draft has a problem, so its last valid values run."));
    }
    setSubtitle(subtitle.join(' '));
    showWaiting();
    showVerdict(now == m_shown);
    Q_EMIT editsChanged();
}

void LabScreen::showWaiting() {
    const bool isBusy = m_job->isRunning() || m_soon.isActive() || m_document.isLoading();
    const QString problem = m_document.problems().value(0);
    const bool canRun = plan().has_value();
    const QString state = QString("%1 %2 %3").arg(isBusy).arg(canRun).arg(problem);
    if (std::exchange(m_shownWaiting, state) == state) {
        return;
    }
    if (isBusy) {
        m_waiting->showLoading(tr("Results are on their way."));
    } else if (!problem.isEmpty()) {
        m_waiting->showError(tr("The scenario has a problem"), problem);
        m_waiting->addButton(tr("Show it"), [this] { planOrExplain(); });
    } else if (!canRun) {
        m_waiting->showEmpty(tr("Which release?"), Forecast::unknownRelease());
        m_waiting->addButton(tr("Release…"), [this] { openReleaseDialog(this, workspace()); }, ButtonStyle::Primary);
    } else {
        m_waiting->showEmpty(tr("No results yet"), tr("Press Run to rehearse this scenario."));
    }
}

void LabScreen::showVerdict(bool isCurrent) {
    const auto say = [this](const QString& verdict, Tone tone, const QString& detail) {
        showText(m_verdict, verdict);
        setTone(m_verdict, tone);
        showText(m_detail, detail);
    };
    const auto problems = static_cast<int>(m_document.problems().size());
    if (m_job->isRunning() || (!m_rehearsal && problems == 0)) {
        say({}, Tone::Neutral, {});
    } else if (problems > 0) {
        say(tr("The scenario has %Ln problem(s)", nullptr, problems), Tone::Bad, m_document.problems().first());
    } else if (!isCurrent) {
        say(tr("These results are out of date"), Tone::Warning, m_soon.isActive() ? QString() : tr("Press Run."));
    } else {
        const Forecast::Conclusion conclusion = Forecast::conclusionOf(*m_rehearsal);
        say(conclusion.text, conclusion.tone, conclusion.detail);
    }
}

} // namespace spillway::ui
