#include "ui/screens/lab/proposal_view.h"

#include "deployment/client/wording.h"
#include "ui/charts/chart_card.h"
#include "ui/charts/point_chart.h"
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
      m_choices(m_proposal.tradeOff), m_risk(new Banner), m_changes(new LabelTable),
      m_chart(new PointChart(tr("Success against p99"), Forecast::scaleOf(lab::Curve::Success))),
      m_byScenario(new LabelTable) {
    for (const lab::Candidate& other :
         {m_proposal.proposed, m_proposal.saved, m_proposal.withQueueOn.value_or(m_proposal.saved)}) {
        if (std::ranges::count(m_choices, other.policy, &lab::Candidate::policy) == 0) {
            m_choices.push_back(other);
        }
    }
    m_figures = {new FigureCard(tr("Requests that succeed")), new FigureCard(tr("p99 latency")),
                 new FigureCard(tr("Calls per request")), new FigureCard(tr("Headroom"))};
    m_back = makeButton(
        tr("Back to the proposal"), this, [this] { choose(m_proposal.proposed.policy); }, ButtonStyle::Quiet);
    m_changesCard->addToHeader(m_back);
    m_changesCard->body()->addWidget(m_changes);
    auto* byScenario = new Card(tr("In each scenario"), tr("The figures above are the worst of these."));
    byScenario->body()->addWidget(m_byScenario);

    QVBoxLayout* layout = makeColumn({buildVerdict(release), m_risk, m_changesCard, buildTradeOff(), byScenario});
    layout->insertLayout(2, makeEvenRow({m_figures[0], m_figures[1], m_figures[2], m_figures[3]}));
    if (m_proposal.withQueueOn || m_proposal.afterUpgrade) {
        layout->insertWidget(4, buildAlternatives());
    }
    setLayout(layout);
    byScenario->setVisible(m_names.size() > 1);
    choose(m_proposal.proposed.policy);
}

QString ProposalView::describe(const lab::Candidate& candidate) {
    const QStringList figures = figuresOf(candidate);
    return candidate.worst(lab::Metric::LatencyP99) ? tr("%1 succeed, p99 %2").arg(figures[0], figures[1])
                                                    : tr("none succeed");
}

Banner* ProposalView::buildVerdict(const QString& release) {
    const QString method =
        QStringList{tr("The search tried %Ln policies.", nullptr, static_cast<int>(m_proposal.tried)),
                    tr("All figures are from %Ln seed(s) that the search never saw.", nullptr,
                       static_cast<int>(m_proposal.confirmationSeeds)),
                    release}
            .join(' ');
    auto* verdict = new Banner;
    if (!m_proposal.proposed.meetsObjective) {
        verdict->present(Tone::Warning, tr("No policy that was found meets the objective. This is the nearest."),
                         (QString::fromStdString(m_proposal.bottleneck) + '\n' + method).trimmed());
    } else if (m_proposal.proposed.policy == m_task.saved) {
        verdict->present(Tone::Good, tr("The saved policy meets the objective as it is."), method);
    } else {
        verdict->present(Tone::Good, tr("The proposal meets the objective."), method);
    }
    return verdict;
}

Card* ProposalView::buildTradeOff() {
    PointChart::Data data{.levelName = tr("objective")};
    double slowest = 0;
    for (const lab::Candidate& choice : m_choices) {
        const bool isSaved = choice.policy == m_task.saved;
        const QString changes = isSaved ? tr("Saved") : deployment::describe(policy::diff(m_task.saved, choice.policy));
        const QString name = choice.policy == m_proposal.proposed.policy ? tr("Proposed") : QString();
        data.points.push_back({toSeconds(choice.p99), choice.success, describe(choice) + '\n' + changes,
                               isSaved ? tr("Saved") : name, data.points.size() < m_proposal.tradeOff.size()});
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
    connect(m_chart, &PointChart::picked, this, [this](size_t index) { choose(m_choices.at(index).policy); });
    return makeChartCard(m_chart, tr("Higher and further left is better. Pick a point to take that policy instead."));
}

Card* ProposalView::buildAlternatives() {
    auto* card = new Card(tr("Other ways"));
    const auto add = [&](const QString& title, const lab::Candidate& candidate) {
        const QString verdict = candidate.meetsObjective ? tr("%1: %2. That meets the objective.")
                                                         : tr("%1: %2. That misses the objective.");
        const QString changes = deployment::describe(policy::diff(m_task.saved, candidate.policy));
        QHBoxLayout* row = makeRow();
        row->addLayout(
            makeColumn({makeParagraph(verdict.arg(title, describe(candidate))),
                        makeParagraph(changes.isEmpty() ? tr("The saved policy") : changes, TextStyle::Hint)},
                       2),
            1);
        card->body()->addLayout(row);
        return row;
    };
    if (m_proposal.withQueueOn) {
        add(tr("With the queue on"), *m_proposal.withQueueOn)
            ->addWidget(makeButton(tr("Take this instead"), this, [this] { choose(m_proposal.withQueueOn->policy); }));
    }
    if (m_proposal.afterUpgrade) {
        add(tr("After an upgrade of Rolter"), *m_proposal.afterUpgrade);
    }
    return card;
}

void ProposalView::choose(const policy::Policy& policy) {
    m_chosen = static_cast<size_t>(std::ranges::find(m_choices, policy, &lab::Candidate::policy) - m_choices.begin());
    m_chart->setChosen(m_chosen);
    m_back->setVisible(!isProposal());
    const bool hasRisk = !chosen().queueEnabled() && (m_task.saved.queueEnabled() || !m_proposal.risk.empty());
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
        m_figures.at(static_cast<size_t>(index))->setFigure(now[index], tr("Saved: %1").arg(before[index]));
    }
    if (const auto headroom = m_proposal.headroom; headroom && isProposal()) {
        const QString more = *headroom >= lab::Proposal::maxHeadroom ? tr("≥ +%1") : tr("+%1");
        m_figures[3]->setFigure(more.arg(formatPercent(*headroom - 1)),
                                tr("more traffic before it misses the objective"));
    } else {
        m_figures[3]->setFigure("–", choice.meetsObjective ? tr("Known only for the proposal")
                                                           : tr("It misses the objective already"));
    }

    m_byScenario->setHeadings({tr("Scenario"), tr("Saved"), tr("Chosen"), tr("Objective")});
    for (size_t index = 0; index < m_task.scenarios.size(); ++index) {
        const auto of = [index](const lab::Candidate& candidate) {
            return describe({.figures = {candidate.figures.at(index)}});
        };
        const std::optional<lab::Standing> standing = choice.figures.at(index).standing();
        const auto cells = m_byScenario->addRow(
            {m_names.at(static_cast<qsizetype>(index)), of(saved), of(choice), Forecast::describe(standing)});
        setTone(cells.back(), Forecast::toneOf(standing));
    }
}

void ProposalView::showChanges() {
    const policy::Changes changes = policy::diff(m_task.saved, chosen());
    const lab::Candidate& choice = m_choices.at(m_chosen);
    const std::array badges{tr("Meets the objective"), tr("Not shown to meet the objective"),
                            tr("Misses the objective")};
    m_changesCard->setTitle(isProposal() ? tr("What each change buys") : tr("Your choice"));
    m_changesCard->setBadge(badges.at(static_cast<size_t>(choice.standing().value())),
                            Forecast::toneOf(choice.standing()));
    const QString explanation =
        isProposal() ? tr("From the proposal without that change, to the proposal with it.") : QString();
    QStringList sentences{changes.empty() ? tr("This is the saved policy.") : explanation};
    if (!isProposal()) {
        // For the proposal, the banner has them.
        std::ranges::transform(choice.reasons(), std::back_inserter(sentences), QString::fromStdString);
    }
    m_changesCard->setSubtitle(sentences.join(' ').trimmed());
    m_changes->setVisible(!changes.empty());
    m_changes->setHeadings(
        isProposal() ? QStringList{tr("Change"), tr("Success"), tr("p99"), tr("Calls per request"), tr("Objective")}
                     : QStringList());
    for (const policy::Change& change : changes) {
        m_changes->addRow(QStringList(deployment::describe(change)) +
                          (isProposal() ? gainOf(change.field) : QStringList()));
    }
}

QStringList ProposalView::gainOf(policy::Field field) const {
    const auto gain = std::ranges::find(m_proposal.gains, field, &lab::FieldGain::field);
    if (gain == m_proposal.gains.end()) {
        return {tr("needed by another change"), {}, {}, {}};
    }
    const auto cellsOf = [](const lab::Candidate& candidate) {
        return figuresOf(candidate) << Forecast::describe(candidate.standing());
    };
    QStringList cells = cellsOf(m_proposal.proposed);
    for (qsizetype index = 0; const QString& without : cellsOf(gain->without)) {
        QString& cell = cells[index++];
        cell = without == cell ? cell : without + " → " + cell;
    }
    return cells;
}

} // namespace spillway::ui
