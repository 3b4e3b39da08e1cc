#include "ui/screens/tuning/preview_card.h"

#include "lab/rehearsal.h"
#include "scenario/examples.h"
#include "ui/charts/chart_or_table.h"
#include "ui/charts/time_chart.h"
#include "ui/dialogs/release_field.h"
#include "ui/dialogs/twin_dialog.h"
#include "ui/screens/tuning/twin_line.h"
#include "ui/widgets/tables.h"
#include "ui/workspace/forecast.h"
#include "ui/workspace/kept_twin.h"
#include "ui/workspace/open_in_lab.h"
#include "ui/workspace/scenario/scenario_document.h"
#include "ui/workspace/workspace.h"

#include <QMenu>

#include <algorithm>
#include <cmath>

namespace spillway::ui {
namespace {

constexpr std::array previewMetrics{lab::Metric::Success, lab::Metric::LatencyP99, lab::Metric::Shed,
                                    lab::Metric::CallsPerRequest};

/// One seed has no spread, so only a difference too large for luck is marked: a point of success, or a tenth.
lab::Comparison roughComparison(lab::Metric metric, const lab::Figures& saved, const lab::Figures& draft) {
    const auto before = lab::valueOf(metric, saved);
    const auto after = lab::valueOf(metric, draft);
    if (!before || !after || metric == lab::Metric::CallsPerRequest) {
        return lab::Comparison::Same;
    }
    const bool isSuccess = metric == lab::Metric::Success;
    const double floor = metric == lab::Metric::Shed ? static_cast<double>(saved.requests) / 100 : 0;
    if (std::abs(*after - *before) <= (isSuccess ? 0.01 : std::max(*before / 10, floor))) {
        return lab::Comparison::Same;
    }
    if ((*after > *before) != isSuccess) {
        return lab::Comparison::Worse;
    }
    const bool fewerSucceed =
        !isSuccess && roughComparison(lab::Metric::Success, saved, draft) == lab::Comparison::Worse;
    return fewerSucceed ? lab::Comparison::Survivors : lab::Comparison::Better;
}

void showStanding(QLabel* cell, const lab::Run* run) {
    const std::optional<lab::Standing> standing = run != nullptr ? run->standing() : std::nullopt;
    QStringList reasons;
    if (standing) {
        std::ranges::transform(run->total.verdict->sentences(), std::back_inserter(reasons), QString::fromStdString);
    }
    cell->setText(Forecast::describe(standing));
    cell->setAccessibleDescription(reasons.join('\n'));
    setPlainToolTip(cell, cell->accessibleDescription());
    setTone(cell, Forecast::toneOf(standing));
}

} // namespace

PreviewCard::PreviewCard(Workspace& workspace)
    : Card(tr("What this draft does")), m_workspace(workspace), m_document(ScenarioDocument::of(workspace)),
      m_twin(KeptTwin::of(workspace)),
      m_chooseRelease(makeButton(tr("Choose the release…"), this, [this] { openReleaseDialog(this, m_workspace); })),
      m_table(new LabelTable({{}, tr("As saved"), tr("Draft")})), m_axis(new TimeAxis(TimeAxis::Kind::Elapsed, this)),
      m_chart(new TimeChart(tr("Success over time"), m_axis, Forecast::scaleOf(lab::Curve::Success))),
      m_twinLine(new TwinLine(workspace)) {
    m_scenario->setAccessibleName(tr("Scenario of the preview"));
    connect(m_scenario->menu(), &QMenu::aboutToShow, this, &PreviewCard::fillMenu);
    addToHeader(m_scenario);
    for (const lab::Metric metric : previewMetrics) {
        m_cells.push_back(m_table->addRow({QString::fromStdString(lab::label(metric)), "–", "–"}));
    }
    m_standings = m_table->addRow({tr("Objective"), "–", "–"});
    m_chart->setFixedHeight(132);
    m_chart->setData({.emptyText = tr("Simulating…")});
    auto* views = new ChartOrTable(m_chart);
    QVBoxLayout* forecast = makeColumn({m_table, views}, 6);
    forecast->insertLayout(1, makeRow({m_key, nullptr, views->button()}));
    m_forecast = wrapLayout(forecast);
    body()->addLayout(makeColumn({m_forecast, m_beyondSeen, m_notices, m_twinLine}, 6));
    body()->addLayout(
        makeRow({makeButton(tr("Open in Lab"), this, [this] { openSubject(); }), m_chooseRelease, nullptr}));
    m_chooseRelease->hide();
    m_notices->hide();
    m_twinLine->hide();
    m_beyondSeen->hide();
    setTone(m_beyondSeen, Tone::Warning);

    connect(&m_document, &ScenarioDocument::opened, this,
            [this] { choose(m_subject == Subject::Example ? Subject::Usual : m_subject); });
    connect(&m_twin, &KeptTwin::changed, this, &PreviewCard::refresh);
    connect(&workspace, &Workspace::deploymentChanged, this, [this] {
        if (m_inputs) {
            forgetFigures({});
        }
        choose(Subject::Usual);
    });
    connect(&m_document, &ScenarioDocument::changed, this, &PreviewCard::refresh);
    for (const auto signal : {&Workspace::statusChanged, &Workspace::draftChanged, &Workspace::savedPolicyChanged}) {
        connect(&workspace, signal, this, &PreviewCard::refresh);
    }
}

void PreviewCard::showEvent(QShowEvent* /*event*/) {
    refresh();
}

bool PreviewCard::isOfLab() const {
    return m_subject == Subject::Lab ||
           (m_subject == Subject::Usual && !m_twin.scenario() && m_workspace.current().isSandbox());
}

const lab::Scenario* PreviewCard::subject() const {
    if (m_subject == Subject::Example) {
        return &m_example.second;
    }
    if (isOfLab()) {
        return &m_document.lastValid();
    }
    return m_twin.scenario() ? &*m_twin.scenario() : nullptr;
}

void PreviewCard::choose(Subject subject) {
    m_subject = subject;
    refresh();
}

void PreviewCard::openSubject() {
    if (m_subject == Subject::Example) {
        openExampleInLab(m_workspace, m_example.first);
    } else if (!isOfLab() && m_twin.scenario()) {
        openInLab(m_workspace, *m_twin.scenario());
    } else {
        Q_EMIT m_workspace.screenRequested("lab");
    }
}

void PreviewCard::fillMenu() {
    QMenu* menu = m_scenario->menu();
    menu->clear();
    const auto add = [&](const QString& text, bool isChosen, const std::function<void()>& chosen) {
        QAction* action = menu->addAction(withoutMnemonics(text), this, chosen);
        action->setCheckable(true);
        action->setChecked(isChosen);
    };
    if (m_twin.scenario()) {
        add(tr("This deployment's twin"), m_subject == Subject::Usual, [this] { choose(Subject::Usual); });
    }
    menu->addAction(tr("Build a twin…"), this, [this] {
        choose(Subject::Usual);
        (new TwinDialog(this, m_workspace))->open();
    });
    menu->addSeparator();
    const auto chooseLab = [this] { choose(Subject::Lab); };
    const QString open = m_document.isEdited() ? QString() : m_document.source().example;
    if (open.isEmpty()) {
        add(tr("%1 (in the Lab)").arg(m_document.title()), isOfLab(), chooseLab);
        menu->addSeparator();
    }
    for (const lab::Example& example : lab::examples()) {
        const std::pair choice(QString::fromUtf8(example.id), example.scenario());
        const QString name = QString::fromStdString(choice.second.name);
        if (choice.first == open) {
            add(name, isOfLab(), chooseLab);
        } else {
            add(name, m_subject == Subject::Example && m_example.first == choice.first, [this, choice] {
                m_example = choice;
                choose(Subject::Example);
            });
        }
    }
}

void PreviewCard::forgetFigures(const QString& reason, bool lacksRelease) {
    m_inputs.reset();
    m_simulation.cancel();
    showFailure(reason, lacksRelease);
}

void PreviewCard::refresh() {
    if (!isVisible() || !m_workspace.savedPolicy()) {
        return;
    }
    const bool isOfTwin = m_subject == Subject::Usual && !isOfLab();
    m_twinLine->setVisible(isOfTwin && !m_twin.isLoading());
    QString title = isOfLab() ? m_document.title() : QString::fromStdString(m_example.second.name);
    if (isOfTwin) {
        title = m_twin.scenario() ? tr("Twin") : tr("No twin");
    }
    m_scenario->setText(withoutMnemonics(m_scenario->fontMetrics().elidedText(title, Qt::ElideRight, 124)));
    if (subject() == nullptr) {
        forgetFigures(m_twin.isLoading() ? QString()
                                         : tr("A twin is a simulation of this deployment, learnt from its own traffic. "
                                              "Build one to see what the draft would do here."));
        return;
    }
    const lab::Scenario& scenario = *subject();
    const auto release = Forecast::releaseFor(m_workspace, scenario);
    if (!release) {
        forgetFigures(Forecast::unknownRelease(), true);
        return;
    }
    const Inputs inputs{scenario, *m_workspace.savedPolicy(), m_workspace.editor().lastValid(), release->text};
    if (std::exchange(m_inputs, inputs) == inputs) {
        return;
    }
    const auto simulate = [scenario, contenders = Forecast::contenders(m_workspace, release->release)](
                              const std::stop_token& stop) { return lab::preview(scenario, contenders, {stop}); };
    m_simulation.run(simulate, [this](const Result<lab::Rehearsal>& rehearsal) {
        if (rehearsal) {
            present(*rehearsal);
        } else {
            showFailure(QString::fromStdString(rehearsal.error()), false);
        }
        Q_EMIT updated();
    });
}

void PreviewCard::present(const lab::Rehearsal& rehearsal) {
    setSubtitle(tr("Simulated with the last valid draft.") + ' ' + m_inputs->release);
    const lab::Run& saved = rehearsal.runs.front();
    const lab::Run& draft = rehearsal.runs.back();
    const bool savedRan = saved.contender.role == lab::Contender::Role::Saved;
    for (size_t row = 0; const lab::Metric metric : previewMetrics) {
        const std::vector<QLabel*>& cells = m_cells.at(row++);
        const lab::Comparison comparison = roughComparison(metric, saved.total, draft.total);
        const bool differs = comparison != lab::Comparison::Same;
        const bool rises = lab::valueOf(metric, draft.total) > lab::valueOf(metric, saved.total);
        cells[1]->setText(savedRan ? Forecast::format(metric, saved) : "–");
        cells[2]->setText((differs ? (rises ? "↑ " : "↓ ") : "") + Forecast::format(metric, draft));
        cells[2]->setAccessibleDescription(differs ? Forecast::describe(comparison) : QString());
        setPlainToolTip(cells[2], cells[2]->accessibleDescription());
        setStyleProperty(cells[2], "textStyle", differs ? "strong" : "body");
        setTone(cells[2], Forecast::toneOf(comparison, draft));
    }
    showStanding(m_standings[1], savedRan ? &saved : nullptr);
    showStanding(m_standings[2], &draft);
    m_axis->setExtent({0, toSeconds(rehearsal.scenario.length())});
    ChartData chart = Forecast::chartOf(lab::Curve::Success, rehearsal, m_axis->extent().length());
    if (rehearsal.scenario.twin) {
        // Its bursts are its usual traffic, and would stripe the whole chart.
        std::erase_if(chart.spans, [](const Span& span) { return span.tone == Tone::Accent; });
    }
    m_chart->setData(std::move(chart));
    m_key->setText(rehearsal.runs.size() > 1 ? tr("Success: saved dashed, draft solid") : tr("Success over time"));
    showText(m_notices, rehearsal.scenario.length() != m_inputs->scenario.length()
                            ? tr("An estimate from a shortened run. The Lab runs all of it.")
                            : QString());
    showText(m_beyondSeen, QString::fromStdString(draft.beyondSeen.value_or("")));
    m_forecast->show();
    m_chooseRelease->hide();
}

void PreviewCard::showFailure(const QString& text, bool lacksRelease) {
    setSubtitle(text);
    m_forecast->hide();
    m_beyondSeen->hide();
    m_notices->hide();
    m_chooseRelease->setVisible(lacksRelease);
}

} // namespace spillway::ui
