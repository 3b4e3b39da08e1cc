#include "ui/screens/lab/results_table.h"

#include "deployment/client/wording.h"
#include "ui/widgets/tables.h"
#include "ui/workspace/forecast.h"

#include <algorithm>

namespace spillway::ui {
namespace {

/// A figure with a remark under it, as one cell of a table.
QWidget* makeResultCell(const QString& figure, const QString& remark, Tone tone = Tone::Neutral) {
    QLabel* value = makeWrappingLabel(figure, tone == Tone::Neutral ? TextStyle::Body : TextStyle::Strong);
    setTone(value, tone);
    value->setAlignment(Qt::AlignTrailing | Qt::AlignTop);
    if (remark.isEmpty()) {
        return value;
    }
    QLabel* under = makeWrappingLabel(remark, TextStyle::Caption);
    under->setAlignment(Qt::AlignTrailing);
    return wrapLayout(makeColumn({value, under}, 0));
}

} // namespace

ResultsTable::ResultsTable() : Card(tr("All results")), m_table(new LabelTable) {
    body()->addWidget(m_table);
}

void ResultsTable::present(const lab::Rehearsal& rehearsal) {
    setSubtitle(rehearsal.seeds.count > 1
                    ? tr("Counts are the mean of a seed. Under each figure stands its range over the seeds.")
                    : tr("One seed cannot tell a small difference from noise."));
    m_table->clear();
    addHeadRows(rehearsal);
    addCountRow(rehearsal, tr("Requests"), &lab::Figures::requests);
    for (const lab::MetricSpec& metric : lab::metrics()) {
        addMetricRow(rehearsal, metric.metric);
    }
    for (const lab::Outcome outcome : lab::outcomes) {
        const auto count = [outcome](const lab::Figures& figures) { return figures.ended(outcome); };
        if (outcome != lab::Outcome::Ok && std::ranges::any_of(rehearsal.runs, count, &lab::Run::total)) {
            addCountRow(rehearsal, QString::fromStdString(lab::label(outcome)), count);
        }
    }
}

void ResultsTable::addHeadRows(const lab::Rehearsal& rehearsal) {
    const QStringList names = Forecast::namesOf(rehearsal);
    std::vector<QWidget*> heads{makeLabel()};
    for (qsizetype index = 0; const lab::Run& run : rehearsal.runs) {
        heads.push_back(makeResultCell(names.at(index++), run.contender.chain
                                                              ? tr("middleware chain")
                                                              : deployment::describe(run.contender.release)));
    }
    m_table->addWidgetRow(heads);
    if (rehearsal.scenario.hasObjective()) {
        QStringList meeting{tr("Seeds that meet the objective")};
        for (const lab::Run& run : rehearsal.runs) {
            meeting.append(tr("%L1 of %L2").arg(run.seedsMeeting()).arg(run.seeds.size()));
        }
        m_table->addRow(meeting);
    }
}

void ResultsTable::addMetricRow(const lab::Rehearsal& rehearsal, lab::Metric metric) {
    // A policy that sheds makes fewer calls, and is no better for it.
    const bool isJudged = Forecast::isContest(rehearsal) && metric != lab::Metric::CallsPerRequest;
    std::vector<QWidget*> cells{makeParagraph(QString::fromStdString(lab::label(metric)))};
    for (const lab::Run& run : rehearsal.runs) {
        const auto comparison = isJudged ? lab::compare(metric, rehearsal.runs.front(), run) : lab::Comparison::Same;
        const QString value = Forecast::format(metric, run);
        cells.push_back(
            makeResultCell(comparison == lab::Comparison::Same ? value : Forecast::describe(comparison) + " · " + value,
                           Forecast::formatSpread(metric, run), Forecast::toneOf(comparison, run)));
    }
    m_table->addWidgetRow(cells);
}

void ResultsTable::addCountRow(const lab::Rehearsal& rehearsal, const QString& name,
                               const std::function<uint64_t(const lab::Figures&)>& count) {
    const auto amount = [&count](const lab::Figures& figures) { return static_cast<double>(count(figures)); };
    std::vector<QWidget*> cells{makeParagraph(name)};
    for (const lab::Run& run : rehearsal.runs) {
        const auto [lowest, highest] = std::ranges::minmax_element(run.seeds, {}, amount);
        cells.push_back(makeResultCell(
            Forecast::format(amount(run.total) / static_cast<double>(run.seeds.size()), lab::Unit::Count),
            Forecast::formatRange(amount(*lowest), amount(*highest), lab::Unit::Count)));
    }
    m_table->addWidgetRow(cells);
}

} // namespace spillway::ui
