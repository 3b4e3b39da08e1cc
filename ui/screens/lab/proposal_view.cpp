#include "ui/screens/lab/proposal_view.h"

#include "report/proposal_report.h"
#include "ui/charts/chart_card.h"
#include "ui/charts/point_chart.h"
#include "ui/screens/lab/judged_table.h"
#include "ui/screens/lab/results_table.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/tables.h"
#include "ui/workspace/forecast.h"

#include <algorithm>

namespace spillway::ui {
namespace {

/// Success, p99 and calls per request.
QStringList figuresOf(const lab::Candidate& candidate) {
    return {Forecast::format(candidate.worst(lab::Metric::Success), lab::Unit::Share),
            Forecast::format(candidate.worst(lab::Metric::LatencyP99), lab::Unit::Seconds),
            Forecast::format(candidate.callsPerRequest, lab::Unit::Ratio)};
}

} // namespace

ProposalView::ProposalView(lab::TuningTask task, QStringList names, const QString& release, lab::Proposal proposal)
    : m_task(std::move(task)), m_names(std::move(names)), m_proposal(std::move(proposal)),
      m_choices(m_proposal.tradeOff), m_risk(new Banner), m_byScenario(new LabelTable) {
    for (const lab::Candidate& other :
         {m_proposal.proposed, m_proposal.saved, m_proposal.withQueueOn.value_or(m_proposal.saved)}) {
        if (std::ranges::count(m_choices, other) == 0) {
            m_choices.push_back(other);
        }
    }
    m_figures = {new FigureCard(tr("Requests that succeed")), new FigureCard(tr("p99 latency")),
                 new FigureCard(tr("Calls per request")), new FigureCard(tr("Headroom"))};
    m_back = makeButton(tr("Back to the proposal"), this, [this] { choose(m_proposal.proposed); }, ButtonStyle::Quiet);
    m_changesCard->addToHeader(m_back);
    auto* byScenario = new Card(tr("In each scenario"), tr("The figures above are the worst of these."));
    byScenario->body()->addWidget(m_byScenario);

    QVBoxLayout* cards = makeColumn({buildVerdict(), m_risk, m_changesCard});
    cards->addLayout(makeEvenRow({m_figures[0], m_figures[1], m_figures[2], m_figures[3]}));
    setLayout(cards);
    addRemedies();
    addDrills();
    if (m_proposal.withQueueOn || (m_proposal.afterUpgrade && m_proposal.proposed.meetsObjective)) {
        cards->addWidget(buildAlternatives());
    }
    if (m_proposal.tradeOff.size() > 2) {
        cards->addWidget(buildTradeOff());
    }
    const QStringList method{m_task.chain
                                 ? tr("The search tried %Ln chain(s).", nullptr, static_cast<int>(m_proposal.tried))
                                 : tr("The search tried %Ln policies.", nullptr, static_cast<int>(m_proposal.tried)),
                             tr("All figures are from %Ln seed(s) that the search never saw.", nullptr,
                                static_cast<int>(m_proposal.confirmationSeeds)),
                             release};
    addWidgets(cards, {byScenario, makeParagraph(method.join(' '), TextStyle::Hint)});
    byScenario->setVisible(m_names.size() > 1);
    choose(m_proposal.proposed);
}

QString ProposalView::describe(const lab::Candidate& candidate) {
    const QStringList figures = figuresOf(candidate);
    return candidate.worst(lab::Metric::LatencyP99) ? tr("%1 succeed, p99 %2").arg(figures[0], figures[1])
                                                    : tr("none succeed");
}

std::vector<Export> ProposalView::exports() const {
    using enum storage::OutputKind;
    return {{tr("HTML report"), "proposal.html", HtmlReport,
             [proposal = m_proposal, task = m_task] { return lab::toHtml(proposal, task); }},
            {tr("JSON"), "proposal.json", JsonReport,
             [proposal = m_proposal, task = m_task] { return lab::toJson(proposal, task); }}};
}

Banner* ProposalView::buildVerdict() {
    auto* verdict = new Banner;
    verdict->present(m_proposal.proposed.meetsObjective ? Tone::Good : Tone::Warning,
                     QString::fromStdString(lab::headlineOf(m_proposal)),
                     toQStrings(lab::remarksOn(m_proposal)).join('\n'));
    return verdict;
}

void ProposalView::addRemedies() {
    if (m_proposal.remedies.empty()) {
        return;
    }
    auto* card = new Card(QString::fromStdString(lab::beyondTitleOf(m_proposal.saved)),
                          tr("These were only simulated. Spillway changes none of them."));
    for (const auto& [remedy, result] : m_proposal.remedies) {
        card->body()->addLayout(rowOf(QString::fromStdString(remedy.text), result));
    }
    layout()->addWidget(card);
}

void ProposalView::addDrills() {
    for (const lab::Drilled& drilled : m_proposal.drills) {
        auto* card = new ResultsTable(m_proposal.drills.size() == 1
                                          ? tr("Drills")
                                          : tr("Drills of “%1”").arg(QString::fromStdString(drilled.scenario.name)));
        layout()->addWidget(card);
        card->setSubtitle(QString::fromStdString(lab::headlineOf(drilled)));
        card->ensurePolished();
        card->presentDrills(drilled);
    }
}

Card* ProposalView::buildTradeOff() {
    m_chart = new PointChart(tr("Success against p99"), Forecast::scaleOf(lab::Curve::Success));
    PointChart::Data data{.levelName = tr("objective")};
    double slowest = 0;
    for (const lab::Candidate& choice : m_choices) {
        const bool isSaved = choice == m_proposal.saved;
        const QString start = QString::fromStdString(m_proposal.saved.label());
        const QString changes = isSaved ? start : changesIn(choice);
        const QString name = choice == m_proposal.proposed ? tr("Proposed") : QString();
        data.points.push_back({toSeconds(choice.p99), choice.success, describe(choice) + '\n' + changes,
                               isSaved ? start : name, data.points.size() < m_proposal.tradeOff.size()});
        slowest = std::max(slowest, toSeconds(choice.p99));
    }
    for (const lab::Scenario& scenario : m_task.scenarios) {
        data.level = std::max(data.level.value_or(0), scenario.objective.requiredSuccess());
        if (const auto p99 = scenario.objective.p99) {
            // A point has the p99 of its slowest scenario, so only the most lenient bound holds for every point.
            data.xLevel = std::max(data.xLevel.value_or(0), toSeconds(*p99));
        }
    }
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const double seconds = share * roundSpanCeiling(std::max(slowest, data.xLevel.value_or(0)));
        data.ticks.push_back({seconds, formatSpan(std::chrono::duration<double>(seconds))});
    }
    m_chart->setData(std::move(data));
    connect(m_chart, &PointChart::picked, this, [this](size_t index) { choose(m_choices.at(index)); });
    return makeChartCard(m_chart, tr("Higher and further left is better. Pick a point to take that instead."));
}

QString ProposalView::changesIn(const lab::Contender& contender) const {
    return QString::fromStdString(lab::describe(lab::changesBetween(m_proposal.saved, contender)));
}

QBoxLayout* ProposalView::rowOf(const QString& title, const lab::Candidate& candidate) const {
    const QString verdict =
        candidate.meetsObjective ? tr("%1: %2. That meets the objective.") : tr("%1: %2. That misses the objective.");
    const QString changes = changesIn(candidate);
    QHBoxLayout* row = makeRow();
    row->addLayout(makeColumn({makeParagraph(verdict.arg(title, describe(candidate))),
                               makeParagraph(changes.isEmpty() ? (m_task.chain ? tr("With the chain as it is")
                                                                               : tr("With the saved policy"))
                                                               : changes,
                                             TextStyle::Hint)},
                              2),
                   1);
    return row;
}

Card* ProposalView::buildAlternatives() {
    auto* card = new Card(tr("Other ways"));
    if (m_proposal.withQueueOn) {
        QBoxLayout* row = rowOf(tr("With the queue on"), *m_proposal.withQueueOn);
        row->addWidget(makeButton(tr("Take this instead"), this, [this] { choose(*m_proposal.withQueueOn); }));
        card->body()->addLayout(row);
    }
    // Otherwise it is among the remedies.
    if (m_proposal.afterUpgrade && m_proposal.proposed.meetsObjective) {
        card->body()->addLayout(rowOf(tr("After an upgrade of Rolter"), *m_proposal.afterUpgrade));
    }
    return card;
}

void ProposalView::choose(const lab::Contender& contender) {
    m_chosen = static_cast<size_t>(std::find(m_choices.begin(), m_choices.end(), contender) - m_choices.begin());
    if (m_chart) {
        m_chart->setChosen(m_chosen);
    }
    m_back->setVisible(!isProposal());
    const bool hasRisk = !chosen().policy.queueEnabled() && (m_task.saved.queueEnabled() || !m_proposal.risk.empty());
    QStringList warnings{isProposal() ? QString::fromStdString(m_proposal.sideEffect) : QString()};
    if (hasRisk) {
        warnings.prepend(m_proposal.risk.empty() ? tr("Nothing then limits the calls that reach a provider at once.")
                                                 : QString::fromStdString(m_proposal.risk));
    }
    m_risk->present(Tone::Warning, hasRisk ? tr("This has the admission queue off.") : QString(),
                    warnings.join('\n').trimmed());
    showFigures();
    showChanges();
    Q_EMIT chosenChanged();
}

void ProposalView::showFigures() {
    const lab::Candidate& choice = m_choices.at(m_chosen);
    const lab::Candidate& saved = m_proposal.saved;
    const QStringList now = figuresOf(choice);
    const QStringList before = figuresOf(saved);
    for (qsizetype index = 0; index < now.size(); ++index) {
        m_figures.at(static_cast<size_t>(index))
            ->setFigure(now[index], tr("%1: %2").arg(QString::fromStdString(saved.label()), before[index]));
    }
    if (const auto headroom = m_proposal.headroom; headroom && isProposal()) {
        const QString atLeast = *headroom >= lab::Proposal::maxHeadroom ? "≥ " : "";
        m_figures[3]->setFigure(atLeast + QString::fromStdString(lab::formatFactor(*headroom)),
                                tr("of today's traffic"));
    } else {
        m_figures[3]->setFigure("–", choice.meetsObjective ? tr("Known only for the proposal")
                                                           : tr("It misses the objective already"));
    }

    m_byScenario->setHeadings({tr("Scenario"), QString::fromStdString(saved.label()), tr("Chosen"), tr("Objective")});
    for (size_t index = 0; index < m_task.scenarios.size(); ++index) {
        const auto of = [index](const lab::Candidate& candidate) {
            return describe(lab::Candidate::of({}, {candidate.figures.at(index)}));
        };
        const std::optional<lab::Standing> standing = choice.figures.at(index).standing();
        const auto cells = m_byScenario->addRow(
            {m_names.at(static_cast<qsizetype>(index)), of(saved), of(choice), Forecast::describe(standing)});
        setTone(cells.back(), Forecast::toneOf(standing));
    }
}

void ProposalView::showChanges() {
    const lab::Candidate& choice = m_choices.at(m_chosen);
    const lab::Table changes = lab::changeTableOf(m_proposal.saved, choice);
    const bool stays = changes.size() == 1;
    if (isProposal()) {
        m_changesCard->setTitle(stays ? tr("It stays as it is") : tr("What changes, and why"));
        m_changesCard->setSubtitle(stays ? tr("No harmless change gains anything.")
                                         : toQStrings(lab::reasonsFor(m_proposal)).value(0));
        m_changesCard->setBadge({});
    } else {
        const std::array badges{tr("Meets the objective"), tr("Not shown to meet the objective"),
                                tr("Misses the objective")};
        m_changesCard->setTitle(stays ? tr("Your choice: no change") : tr("Your choice"));
        m_changesCard->setSubtitle(toQStrings(choice.reasons()).join(' '));
        m_changesCard->setBadge(badges.at(static_cast<size_t>(choice.standing().value())),
                                Forecast::toneOf(choice.standing()));
    }
    clearLayout(m_changesCard->body());
    for (size_t row = 1; row < changes.size(); ++row) {
        const QStringList cells = toQStrings(changes[row]);
        const auto gain = std::ranges::find(m_proposal.gains, changes[row].front(),
                                            [](const lab::FieldGain& each) { return each.change.label; });
        const QString change = tr("%1: %2 → %3").arg(cells[0], cells[1], cells[2]);
        QVBoxLayout* lines =
            makeColumn({makeParagraph(change, TextStyle::Strong), makeParagraph(cells.last(), TextStyle::Hint)}, 2);
        if (isProposal() && gain != m_proposal.gains.end()) {
            lines->addWidget(makeParagraph(QString::fromStdString(lab::reasonFor(*gain, m_proposal))));
        }
        m_changesCard->body()->addLayout(lines);
    }
}

} // namespace spillway::ui
