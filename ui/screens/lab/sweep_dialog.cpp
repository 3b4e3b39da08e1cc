#include "ui/screens/lab/sweep_dialog.h"

#include "deployment/client/wording.h"
#include "ui/charts/chart_card.h"
#include "ui/charts/point_chart.h"
#include "ui/screens/lab/job_bar.h"
#include "ui/screens/lab/proposal_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/numbers.h"
#include "ui/workspace/workspace.h"

#include <algorithm>
#include <cmath>

namespace spillway::ui {
namespace {

QStringList sweptFieldNames() {
    QStringList names;
    for (const policy::FieldSpec& spec : policy::fields) {
        names.append(QString::fromStdString(policy::label(spec.field)));
    }
    return names;
}

bool spansDecades(const std::vector<PointChart::Point>& points) {
    double lowest = INFINITY;
    double highest = 0;
    for (const PointChart::Point& point : points) {
        lowest = std::fmin(lowest, point.y);
        highest = std::fmax(highest, point.y);
    }
    return lowest > 0 && highest > 10 * lowest;
}

} // namespace

SweepDialog::SweepDialog(QWidget* parent, Workspace& workspace, const Plan& plan, const Forecast::Release& release)
    : Dialog(parent, tr("Sweep a field"), 820), m_workspace(workspace),
      m_task{.scenarios = {plan.played()}, .saved = workspace.editor().lastValid(), .release = release.release},
      m_field(new ChoiceField(tr("Field"), sweptFieldNames())),
      m_success(new PointChart(tr("Requests that succeed"), Forecast::scaleOf(lab::Curve::Success))),
      m_latency(new PointChart(tr("p99 latency"), Forecast::scaleOf(lab::Curve::LatencyP99))), m_problem(new Banner),
      m_job(new JobBar) {
    body()->addWidget(makeParagraph(
        tr("The scenario with one field across its range, and the others as in the draft.") + ' ' + release.text));
    body()->addLayout(makeEvenRow({m_field, nullptr, nullptr}));
    body()->addLayout(makeEvenRow({makeChartCard(m_success), makeChartCard(m_latency)}));
    body()->addWidget(m_reading);
    addNotice(m_problem);
    addAside(m_job);
    addButton(tr("Close"), [this] { reject(); });
    m_adopt = addButton(tr("Put it in the draft"), [this] { adopt(); }, ButtonStyle::Primary);

    const bool hasWorkers = m_task.saved.queueEnabled() && lab::isHonoured(policy::Field::Workers, release.release);
    m_field->setIndex(static_cast<int>(hasWorkers ? policy::Field::Workers : policy::Field::MaxRetries));
    connect(m_field, &ChoiceField::edited, this, &SweepDialog::start);
    connect(m_success, &PointChart::picked, this, &SweepDialog::choose);
    connect(m_latency, &PointChart::picked, this, &SweepDialog::choose);
    start();
}

policy::Field SweepDialog::field() const {
    return static_cast<policy::Field>(m_field->index());
}

void SweepDialog::start() {
    m_job->stop();
    m_problem->hide();
    m_success->setData({});
    m_latency->setData({});
    m_reading->clear();
    m_adopt->setEnabled(false);
    if (!lab::isHonoured(field(), m_task.release)) {
        m_reading->setText(tr("This release ignores the field, so every value does the same."));
        return;
    }
    if (!m_task.saved.isEnabled(field())) {
        m_reading->setText(m_task.saved.queueEnabled() ? tr("The field is used only with Block.")
                                                       : tr("The field is used only with the queue on."));
        return;
    }
    const auto work = [task = m_task, swept = field()](const lab::Job& job) { return lab::sweep(task, swept, job); };
    m_job->run(tr("Sweeping…"), work, [this](Result<std::vector<lab::Candidate>> candidates) {
        if (candidates) {
            present(std::move(*candidates));
        } else {
            m_problem->present(Tone::Bad, tr("The sweep failed."),
                               QString::fromStdString(candidates.error()).trimmed());
        }
    });
}

void SweepDialog::present(std::vector<lab::Candidate> candidates) {
    m_candidates = std::move(candidates);
    const lab::Objective& objective = m_task.scenarios.front().objective;
    PointChart::Data success{
        .level = m_task.scenarios.front().hasObjective() ? std::optional(objective.requiredSuccess()) : std::nullopt,
        .levelName = tr("objective")};
    PointChart::Data latency{.level = objective.p99 ? std::optional(toSeconds(*objective.p99)) : std::nullopt,
                             .levelName = tr("objective")};
    size_t own = 0;
    // The values grow about geometrically, so they stand evenly spaced.
    for (size_t index = 0; index < m_candidates.size(); ++index) {
        const lab::Candidate& candidate = m_candidates[index];
        const policy::Value value = candidate.policy[field()];
        const bool isOwn = value == m_task.saved[field()];
        own = isOwn ? index : own;
        const QString spoken = deployment::describe(field(), value);
        PointChart::Point point{static_cast<double>(index), candidate.worst(lab::Metric::Success).value_or(NAN),
                                tr("%1: %2").arg(spoken, ProposalView::describe(candidate)),
                                isOwn ? tr("Now") : QString()};
        success.ticks.push_back(
            {point.x, policy::spec(field()).kind == policy::Kind::Number ? formatWhole(value) : spoken});
        success.points.push_back(point);
        point.y = candidate.worst(lab::Metric::LatencyP99).value_or(NAN);
        latency.points.push_back(point);
    }
    latency.ticks = success.ticks;
    latency.isLogarithmic = spansDecades(latency.points);
    m_success->setData(std::move(success));
    m_latency->setData(std::move(latency));
    choose(own);
}

void SweepDialog::choose(size_t index) {
    m_chosen = index;
    m_success->setChosen(index);
    m_latency->setChosen(index);
    const lab::Candidate& candidate = m_candidates.at(index);
    QStringList sentences{
        tr("%1 at %2: %3. Upstream calls per request: %4.")
            .arg(m_field->box()->currentText(), deployment::describe(field(), candidate.policy[field()]),
                 ProposalView::describe(candidate), Forecast::format(candidate.callsPerRequest, lab::Unit::Ratio))};
    if (const std::optional<lab::Standing> standing = candidate.standing()) {
        const std::array verdicts{tr("It meets the objective."), tr("It is not shown to meet the objective."),
                                  tr("It misses the objective.")};
        sentences.append(verdicts.at(static_cast<size_t>(*standing)));
        std::ranges::transform(candidate.reasons(), std::back_inserter(sentences), QString::fromStdString);
    }
    m_reading->setText(sentences.join(' '));
    m_adopt->setEnabled(candidate.policy != m_task.saved);
}

void SweepDialog::adopt() {
    policy::Draft next = m_workspace.draft();
    for (const policy::Change& change : policy::diff(m_task.saved, m_candidates.at(m_chosen).policy)) {
        next.set(change.field, change.to);
    }
    m_workspace.editor().edit(next);
    accept();
}

} // namespace spillway::ui
