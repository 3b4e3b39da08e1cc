#include "ui/screens/lab/lab_screen.h"

#include "scenario/examples.h"
#include "ui/dialogs/release_field.h"
#include "ui/screens/lab/compare_tab.h"
#include "ui/screens/lab/drills_tab.h"
#include "ui/screens/lab/export_menu.h"
#include "ui/screens/lab/live_dialog.h"
#include "ui/screens/lab/results_view.h"
#include "ui/screens/lab/scenario_bar.h"
#include "ui/screens/lab/scenario_files.h"
#include "ui/screens/lab/scenario_panel.h"
#include "ui/screens/lab/sweep_dialog.h"
#include "ui/screens/lab/tuner_dialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/keyboard.h"
#include "ui/workspace/chain/chain_draft.h"
#include "ui/workspace/kept_twin.h"

#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

#include <algorithm>

namespace spillway::ui {
namespace {

/// From this width on, the scenario stands beside the results and needs no tab.
constexpr int widthForBoth = 1600;

} // namespace

LabScreen::LabScreen(const ScreenContext& context)
    : Screen(context, tr("Lab"), {}), m_document(ScenarioDocument::of(workspace())),
      m_files(new ScenarioFiles(this, workspace())), m_menu(new RunMenu(this, workspace())),
      m_bar(new ScenarioBar(workspace(), *m_files)), m_panel(new ScenarioPanel(m_document)), m_tabs(new QTabBar),
      m_compare(new CompareTab), m_drills(new DrillsTab), m_outcome(new Banner), m_drillBanner(new Banner) {
    buildHeader();
    buildTabs();
    buildFooter();
    addNotice(m_outcome);
    addNotice(m_drillBanner);

    const auto refuse = [this](const QString& file, const QString& reasons) {
        m_outcome->report(Tone::Bad, tr("%1 was not opened.").arg(file), reasons);
    };
    connect(m_menu, &RunMenu::chosen, this, [this] {
        m_outcome->hide();
        refresh();
        run();
    });
    connect(m_menu, &RunMenu::fileRefused, this, refuse);
    connect(m_bar, &ScenarioBar::trafficChanged, this, &LabScreen::closeDrill);
    connect(m_bar, &ScenarioBar::aboutRequested, m_panel, &ScenarioPanel::editAbout);
    connect(&m_document, &ScenarioDocument::changed, this, &LabScreen::closeDrill);
    connect(&m_document, &ScenarioDocument::opened, this, &LabScreen::forgetResults);
    connect(&m_document, &ScenarioDocument::openFailed, this, refuse);
    connect(&workspace(), &Workspace::scenarioOffered, m_files, &ScenarioFiles::confirmReplacing);
    connect(&workspace(), &Workspace::deploymentChanged, this, &LabScreen::forgetResults);
    for (const auto signal : {&Workspace::statusChanged, &Workspace::draftChanged, &Workspace::savedPolicyChanged}) {
        connect(&workspace(), signal, this, &LabScreen::refresh);
    }
    connect(&ChainDraft::of(workspace()), &ChainDraft::checked, this, &LabScreen::refresh);
    followRequests();
    showTab();
}

void LabScreen::followRequests() {
    // Another screen's "Open in Lab" is about the policy, unless the chain then asks for its turn.
    connect(&workspace(), &Workspace::screenRequested, this, [this](const QString& id) {
        if (id == "lab") {
            compare(m_menu->isOfChains() ? RunMenu::Comparison::Policies : m_menu->comparison());
            m_tabs->setCurrentIndex(Compare);
        }
    });
    connect(&m_document, &ScenarioDocument::opened, this, [this] {
        const lab::Example* example = lab::exampleWithId(m_document.source().example.toStdString());
        if (example && example->isForChains()) {
            compare(RunMenu::Comparison::Chains);
        }
    });
    const ChainDraft& chain = ChainDraft::of(workspace());
    connect(&chain, &ChainDraft::rehearsalRequested, this, [this] { compare(RunMenu::Comparison::Chains); });
    connect(&chain, &ChainDraft::tuningRequested, this, [this] {
        compare(RunMenu::Comparison::Chains);
        // The user may first have to say whether the chain's scenario replaces an edited one.
        if (const auto* question = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            connect(question, &QDialog::finished, this, &LabScreen::findBetter, Qt::QueuedConnection);
        } else {
            findBetter();
        }
    });
}

void LabScreen::compare(RunMenu::Comparison comparison) {
    if (comparison != m_menu->comparison()) {
        m_menu->select(comparison);
        forgetResults();
        refresh();
    }
}

void LabScreen::buildHeader() {
    QPushButton* start = makeButton(tr("Run"), this, [this] { run(); }, ButtonStyle::Primary);
    m_tune = makeButton({}, this, [this] { findBetter(); });
    m_tools = {m_tune, start};
    for (QWidget* tool : {m_menu->button(), m_tune, start}) {
        addHeaderWidget(tool);
    }
    addShortcut(tr("Run"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, [start] { start->click(); });
    addShortcut(tr("Open…"), {QKeySequence::Open}, [this] { m_files->chooseOpen(); });
    addShortcut(tr("Save"), {QKeySequence::Save}, [this] { m_files->save(); });
}

void LabScreen::buildTabs() {
    m_tabs->setAccessibleName(tr("Parts of the Lab"));
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->addTab(tr("Compare"));
    m_tabs->addTab(tr("Drills and capacity"));
    m_tabs->addTab(tr("Scenario"));
    m_tabRow = makeRow({m_tabs, m_bar}, 4);
    m_tabRow->setAlignment(m_tabs, Qt::AlignLeading | Qt::AlignBottom);
    m_tabRow->setAlignment(m_bar, Qt::AlignTrailing);
    m_bar->layout()->setContentsMargins(0, 0, 0, 4);
    QVBoxLayout* lined = makeColumn({makeDivider()}, 0);
    lined->insertLayout(0, m_tabRow);
    QWidget* holder = wrapLayout(lined);
    // So that the window can shrink until resizeEvent() stacks the two.
    holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addNotice(holder);

    setSide(m_panel, textPixels(340));
    for (ResultsTab* tab : std::initializer_list<ResultsTab*>{m_compare, m_drills}) {
        body()->addWidget(tab);
        connect(tab, &ResultsTab::stateChanged, this, &LabScreen::refresh);
    }
    body()->addStretch(1);
    connect(m_drills, &DrillsTab::drillChosen, this, &LabScreen::openDrill);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        closeDrill();
        showTab();
        scrollArea()->verticalScrollBar()->setValue(0);
    });
}

void LabScreen::buildFooter() {
    m_verdict = footer()->addSegment(TextStyle::Strong);
    m_detail = footer()->addSegment();
    for (JobBar* job : {m_compare->job(), m_drills->job()}) {
        footer()->addAside(wrapLayout(makeRow({job})));
    }
    m_export = makeExportButton([this] { return watchedTab()->exports(); }, m_outcome);
    m_sweep = makeButton(tr("Sweep a field…"), this, [this] {
        if (const auto now = planOrExplain()) {
            openSearch<SweepDialog>(withDrill(*now));
        }
    });
    m_live = makeButton(tr("Check live…"), this, [this] { chooseLive(); });
    m_editor = makeButton(tr("Go to the editor"), this, [this] { openEditor(); });
    m_tools << m_sweep << m_live;
    for (QPushButton* button : {makeResetZoomButton(m_compare->view()->axis()), m_sweep, m_export, m_live, m_editor}) {
        footer()->addButton(button);
    }
}

std::optional<UnsavedEdits> LabScreen::unsavedEdits(Leaving how) const {
    // Edits that are kept come back at the next start, so there is nothing to ask.
    const bool wouldBeLost = how == Leaving::Quit && m_document.isEdited() && !m_document.keepsEdits();
    return wouldBeLost ? std::optional(UnsavedEdits{tr("an unsaved scenario"), false}) : std::nullopt;
}

void LabScreen::discardEdits() {
    m_document.discard();
}

void LabScreen::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LabScreen::resizeEvent(QResizeEvent* /*event*/) {
    const bool holdsBoth = width() >= textPixels(widthForBoth);
    if (holdsBoth && m_tabs->currentIndex() == Scenario) {
        m_tabs->setCurrentIndex(Compare);
    }
    // Qt forgets to lay the tabs out if it is told the same twice.
    if (m_tabs->isTabVisible(Scenario) == holdsBoth) {
        m_tabs->setTabVisible(Scenario, !holdsBoth);
        m_tabs->updateGeometry();
    }
    showTab();
}

void LabScreen::openDrill(const lab::Drill& drill) {
    m_tabs->setCurrentIndex(Compare);
    m_drill = drill;
    m_drillBanner->present(Tone::Accent, tr("Drill: %1").arg(QString::fromStdString(drill.title())));
    m_drillBanner->addButton(tr("Edit as a scenario"), [this] {
        m_files->confirmReplacing([this, scenario = m_drill->scenario] { m_document.openUnsaved(scenario); });
    });
    m_drillBanner
        ->addButton(tr("Back to the drills"),
                    [this] {
                        m_tabs->setCurrentIndex(Drills);
                        m_drills->focusDrills();
                    })
        ->setFocus();
    m_compare->forget();
    run();
}

void LabScreen::closeDrill() {
    m_drillBanner->hide();
    if (std::exchange(m_drill, std::nullopt)) {
        m_compare->forget();
    }
    refresh();
}

void LabScreen::chooseLive() {
    const auto now = planOrExplain();
    if (!now) {
        return;
    }
    auto* dialog = new LiveDialog(this, workspace().settings(), withDrill(*now));
    connect(dialog, &LiveDialog::chosen, this, [this, now](const LiveCheck& check) {
        m_tabs->setCurrentIndex(Compare);
        m_compare->runLive(withDrill(*now), check);
    });
    dialog->open();
}

template <typename Search>
Search* LabScreen::openSearch(const Plan& plan) {
    // A chain needs no release.
    if (const auto release =
            m_menu->isOfChains() ? Forecast::Release() : Forecast::releaseFor(workspace(), plan.scenario)) {
        auto* dialog = new Search(this, workspace(), plan, *release);
        connect(dialog, &QDialog::accepted, this, &LabScreen::announceDraft);
        dialog->open();
        return dialog;
    }
    openReleaseDialog(this, workspace());
    return nullptr;
}

void LabScreen::findBetter() {
    if (m_menu->isOfChains() && ChainDraft::of(workspace()).contenders().empty()) {
        openEditor();
    } else if (const auto now = planOrExplain()) {
        if (auto* dialog = openSearch<TunerDialog>(*now); dialog && watchedTab() == m_drills) {
            dialog->seekDrills();
        }
    }
}

QString LabScreen::editorId() const {
    return m_menu->isOfChains() ? "chains" : "tuning";
}

void LabScreen::openEditor() {
    Q_EMIT workspace().screenRequested(editorId());
}

void LabScreen::announceDraft() {
    Q_EMIT editsHandedOver(editorId());
    m_outcome->present(Tone::Accent, tr("The draft has the new values. Nothing has been saved."));
    m_outcome->addButton(tr("Go to the editor"), [this] { openEditor(); });
    m_outcome->addDismissButton();
    // Once the draft is saved, discarded or edited again, that is no longer so.
    connect(&workspace(), &Workspace::draftChanged, m_outcome, &QWidget::hide, Qt::SingleShotConnection);
    connect(&ChainDraft::of(workspace()), &ChainDraft::changed, m_outcome, &QWidget::hide, Qt::SingleShotConnection);
}

std::optional<Plan> LabScreen::plan() const {
    std::vector<lab::Contender> contenders = m_menu->contenders(m_document.scenario());
    if (!m_document.isReady() || !m_bar->traffic() || contenders.empty()) {
        return std::nullopt;
    }
    return Plan{m_document.scenario(), *m_bar->traffic(), std::move(contenders), m_menu->seeds()};
}

Plan LabScreen::withDrill(Plan plan) const {
    if (m_drill) {
        plan.scenario = m_drill->scenario;
        plan.traffic = 1;
        // A drill may have only one seed, on which every difference would count as noise.
        plan.seeds = {m_drill->seeds.first, std::max(m_drill->seeds.count, plan.seeds.count)};
    }
    return plan;
}

ResultsTab::Obstacle LabScreen::obstacle() {
    if (const auto problems = static_cast<int>(m_document.problems().size()); problems > 0) {
        return {tr("The scenario has %Ln problem(s)", nullptr, problems), m_document.problems().first(), tr("Show it"),
                [this] { showProblem(); }, true};
    }
    if (TextField* field = m_bar->trafficField(); !m_bar->traffic()) {
        return {tr("The traffic multiplier has a problem"), field->problem(), tr("Show it"),
                [field] { field->setFocus(); }, true};
    }
    if (!m_document.isReady() || plan()) {
        return {};
    }
    if (m_menu->isOfChains() && !ChainDraft::of(workspace()).isChecking()) {
        return {tr("The chain has a problem"), tr("It must be valid once before it can run."), tr("Show it"),
                [this] { openEditor(); }, true};
    }
    if (!m_menu->isOfChains() && workspace().savedPolicy()) {
        return {tr("Which release?"), Forecast::unknownRelease(), tr("Release…"),
                [this] { openReleaseDialog(this, workspace()); }};
    }
    return {};
}

std::optional<Plan> LabScreen::planOrExplain() {
    if (const auto remedy = obstacle().remedy) {
        remedy();
    }
    return plan();
}

void LabScreen::showProblem() {
    if (m_tabs->isTabVisible(Scenario)) {
        m_tabs->setCurrentIndex(Scenario);
    }
    m_panel->showProblem();
    scrollIntoSight(focusWidget());
}

ResultsTab* LabScreen::watchedTab() const {
    return m_tabs->currentIndex() == Drills ? static_cast<ResultsTab*>(m_drills) : m_compare;
}

void LabScreen::run() {
    if (const auto now = planOrExplain()) {
        watchedTab()->run(withDrill(*now));
    }
}

void LabScreen::forgetResults() {
    m_outcome->hide();
    m_compare->forget();
    m_drills->forget();
}

void LabScreen::showTab() {
    const int tab = m_tabs->currentIndex();
    const Panes ofResults = m_tabs->isTabVisible(Scenario) ? Panes::Body : Panes::Both;
    showPanes(tab == Scenario ? Panes::Side : ofResults);
    for (ResultsTab* each : std::initializer_list<ResultsTab*>{m_compare, m_drills}) {
        each->setVisible(each == watchedTab());
        each->job()->parentWidget()->setVisible(each == watchedTab());
    }
    refresh();
}

void LabScreen::refresh() {
    const bool connected = showConnectionState(m_menu->isOfChains());
    for (QWidget* tool : std::as_const(m_tools)) {
        tool->setEnabled(connected);
    }
    m_tune->setText(m_menu->isOfChains() ? tr("Find a better chain…") : tr("Find a better policy…"));
    m_sweep->setVisible(watchedTab() == m_compare && !m_menu->isOfChains());
    m_live->setVisible(watchedTab() == m_compare);
    m_editor->setVisible(watchedTab() == m_drills);
    m_export->setEnabled(watchedTab()->hasResults());
    const bool fitsOneLine = m_tabs->sizeHint().width() + m_bar->sizeHint().width() + 52 <= width();
    m_tabRow->setDirection(fitsOneLine ? QBoxLayout::LeftToRight : QBoxLayout::BottomToTop);

    const ResultsTab::Obstacle hindrance = obstacle();
    const std::optional<Plan> now = plan();
    m_compare->follow(now ? withDrill(*now) : now, hindrance, isVisible() && watchedTab() == m_compare);
    m_drills->follow(now, hindrance, isVisible() && watchedTab() == m_drills);
    const Forecast::Conclusion conclusion = hindrance.isError
                                                ? Forecast::Conclusion{hindrance.title, Tone::Bad, hindrance.text}
                                                : watchedTab()->conclusion();
    showText(m_verdict, conclusion.text);
    setTone(m_verdict, conclusion.tone);
    showText(m_detail, conclusion.detail);
    setSubtitle(connected ? subtitle() : QString());
    Q_EMIT editsChanged();
}

QString LabScreen::subtitle() const {
    const lab::Scenario& scenario = m_document.scenario();
    QStringList sentences;
    if (scenario.twin) {
        sentences.append(scenario.twin->mismatch.empty() ? tr("✓ The twin matches.")
                                                         : tr("✕ The twin does not match."));
        sentences.append(KeptTwin::ageOf(*scenario.twin));
    }
    ChainDraft& chain = ChainDraft::of(workspace());
    const auto release = Forecast::releaseFor(workspace(), scenario);
    if (m_menu->isOfChains()) {
        sentences.append(tr("The open chain is “%1”.").arg(chain.file().name()));
    } else if (release && m_menu->comparison() == RunMenu::Comparison::Policies) {
        sentences.append(release->text);
    }
    if (m_menu->isOfChains() ? !chain.check().problems.empty() : !workspace().draft().problems().empty()) {
        sentences.append(tr("The draft has a problem, so its last valid values run."));
    }
    return sentences.isEmpty() ? tr("The same traffic and faults, under each policy.") : sentences.join(' ');
}

} // namespace spillway::ui
