#include "ui/lab/results_view.h"

#include "ui/lab/forecast.h"
#include "ui/lab/request_card.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/tables.h"

#include <QGridLayout>

#include <algorithm>

namespace spillway::ui {
namespace {

constexpr std::array headlineMetrics{lab::Metric::Success, lab::Metric::LatencyP99, lab::Metric::RecoveryTime,
                                     lab::Metric::WastedCalls};

/// These stand above the request, and the others under it.
constexpr size_t mainCharts = 4;

template <typename Widget>
void placeInGrid(QGridLayout* grid, std::span<Widget*> cards, int columns) {
    for (int index = 0; Widget * card : cards) {
        grid->removeWidget(card);
        grid->addWidget(card, index / columns, index % columns);
        grid->setColumnStretch(index, index < columns ? 1 : 0);
        ++index;
    }
}

/// A figure with a remark under it, as one cell of a table.
QWidget* makeResultCell(const QString& figure, const QString& remark, Tone tone = Tone::Neutral) {
    QLabel* value = makeLabel(figure, tone == Tone::Neutral ? TextStyle::Body : TextStyle::Strong);
    setTone(value, tone);
    value->setAlignment(Qt::AlignTrailing);
    if (remark.isEmpty()) {
        return value;
    }
    QLabel* under = makeLabel(remark, TextStyle::Caption);
    under->setAlignment(Qt::AlignTrailing);
    return wrapLayout(makeColumn({value, under}, 0));
}

} // namespace

ResultsView::ResultsView()
    : m_figureGrid(new QGridLayout), m_chartGrid(new QGridLayout), m_lowerGrid(new QGridLayout), m_notices(new Banner),
      m_request(new RequestCard), m_table(new LabelTable) {
    for (const lab::Metric metric : headlineMetrics) {
        m_figures.push_back(new FigureCard(QString::fromStdString(lab::label(metric))));
        m_figures.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    for (const lab::Curve curve : lab::curves) {
        auto* card = new ChartCard(QString::fromStdString(lab::label(curve)), m_axis, Forecast::scaleOf(curve));
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        connect(card->chart(), &TimeChart::clicked, this, [this, curve](double time) {
            m_request->select({time, time}, curve == lab::Curve::LatencyP99);
            Q_EMIT requestChosen(m_request);
        });
        m_charts.push_back(card);
    }
    connect(m_axis, &TimeAxis::zoomed, this, &ResultsView::showRange);
    m_tableCard->body()->addWidget(m_table);

    m_figureGrid->setSpacing(cardGap);
    m_chartGrid->setSpacing(cardGap);
    m_lowerGrid->setSpacing(cardGap);
    QVBoxLayout* layout = makeColumn({m_notices, m_request, m_chartNote, m_tableCard, nullptr});
    layout->insertLayout(0, m_figureGrid);
    layout->insertLayout(2, m_chartGrid);
    layout->insertLayout(5, m_lowerGrid);
    setLayout(layout);
    arrange();
}

void ResultsView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ResultsView::arrange() {
    const bool isWide = width() >= 640;
    if (std::exchange(m_isWide, isWide) != isWide) {
        placeInGrid(m_figureGrid, std::span(m_figures), isWide ? 4 : 2);
        placeInGrid(m_chartGrid, std::span(m_charts).first(mainCharts), isWide ? 2 : 1);
        placeInGrid(m_lowerGrid, std::span(m_charts).subspan(mainCharts), isWide ? 2 : 1);
    }
}

bool ResultsView::isContest() const {
    return m_rehearsal->runs.size() > 1 && m_rehearsal->runs.back().mode == lab::Run::Mode::Simulated;
}

void ResultsView::present(std::shared_ptr<const lab::Rehearsal> rehearsal) {
    m_rehearsal = std::move(rehearsal);
    m_request->setRehearsal(m_rehearsal);
    m_axis->setExtent({0, toSeconds(m_rehearsal->scenario.length())});

    m_chartNote->setText(tr("The charts show seed %1. Drag to zoom, and click a point for a request's waterfall.")
                             .arg(m_rehearsal->seeds.first));
    showRange();
    showFigures();
    showNotices();
    showTable();
}

void ResultsView::showRange() {
    for (size_t index = 0; index < m_charts.size(); ++index) {
        m_charts[index]->setData(Forecast::chartOf(lab::curves.at(index), *m_rehearsal, m_axis->shown().length()));
    }
    m_request->select(m_axis->shown());
}

void ResultsView::showFigures() {
    const std::vector<lab::Run>& runs = m_rehearsal->runs;
    const QStringList names = Forecast::namesOf(*m_rehearsal);
    for (size_t index = 0; const lab::Metric metric : headlineMetrics) {
        const lab::Run* baseline = runs.size() > 1 ? &runs[runs.size() - 2] : nullptr;
        const bool isKnown = lab::spreadOf(metric, runs.back()).has_value();
        const auto verdict = isContest() ? lab::compare(metric, *baseline, runs.back()) : lab::Verdict::Same;
        QStringList remarks;
        if (metric == lab::Metric::RecoveryTime && !isKnown) {
            remarks.append(tr("No fault ends in this run"));
        } else if (baseline) {
            const QString other = tr("%1: %2").arg(names.at(names.size() - 2), Forecast::format(metric, *baseline));
            remarks.append(verdict == lab::Verdict::Same ? other
                                                         : tr("%1 · %2").arg(Forecast::describe(verdict), other));
        }
        if (const QString spread = Forecast::formatSpread(metric, runs.back()); !spread.isEmpty()) {
            remarks.append(tr("seeds: %1").arg(spread));
        }
        m_figures[index++]->setFigure(Forecast::format(metric, runs.back()), remarks.join('\n'),
                                      Forecast::toneOf(verdict));
    }
}

void ResultsView::showNotices() {
    const QStringList names = Forecast::namesOf(*m_rehearsal);
    const std::vector<lab::Run>& runs = m_rehearsal->runs;
    QStringList lines;
    for (const std::string& miss : lab::missesOf(runs.back().total, m_rehearsal->scenario.objective)) {
        lines.append(tr("%1: %2").arg(names.last(), QString::fromStdString(miss)));
    }
    for (qsizetype index = 0; const lab::Run& run : runs) {
        for (const std::string& notice : run.notices) {
            const bool isOfAll = std::ranges::all_of(
                runs, [&](const lab::Run& other) { return std::ranges::count(other.notices, notice) > 0; });
            const QString text = QString::fromStdString(notice);
            lines.append(isOfAll ? text : tr("%1: %2").arg(names.at(index), text));
        }
        ++index;
    }
    lines.removeDuplicates();
    if (!std::ranges::all_of(runs, &lab::Run::keptUp)) {
        m_notices->present(Tone::Warning, tr("This machine could not keep up, so do not rely on the live figures."),
                           lines.join('\n'));
    } else if (!lines.isEmpty()) {
        m_notices->present(Tone::Neutral, {}, lines.join('\n'));
    } else {
        m_notices->hide();
    }
}

void ResultsView::showTable() {
    const std::vector<lab::Run>& runs = m_rehearsal->runs;
    const auto seeds = static_cast<int>(m_rehearsal->seeds.count);
    m_tableCard->setSubtitle(seeds > 1 ? tr("Counts are the mean of a seed. Under each figure stands its range over "
                                            "the seeds.")
                                       : tr("One seed cannot tell a small difference from noise."));
    m_table->clear();
    const QStringList names = Forecast::namesOf(*m_rehearsal);
    std::vector<QWidget*> heads{makeLabel()};
    std::vector<QWidget*> meeting{makeParagraph(tr("Seeds that meet the objective"))};
    for (qsizetype index = 0; const lab::Run& run : runs) {
        const QString release = tr("release %1").arg(QString::fromUtf8(name(run.contender.release)));
        heads.push_back(makeResultCell(names.at(index++), run.contender.chain ? tr("middleware chain") : release));
        meeting.push_back(
            makeResultCell(tr("%1 of %2").arg(run.seedsMeeting(m_rehearsal->scenario.objective)).arg(seeds), {}));
    }
    m_table->addWidgetRow(heads);
    if (m_rehearsal->scenario.objective.empty()) {
        qDeleteAll(meeting);
    } else {
        m_table->addWidgetRow(meeting);
    }
    addCountRow(tr("Requests"), &lab::Figures::requests);
    for (const lab::MetricSpec& metric : lab::metrics()) {
        addMetricRow(metric.metric);
    }
    for (const lab::Outcome outcome : lab::outcomes) {
        const auto count = [outcome](const lab::Figures& figures) { return figures.ended(outcome); };
        if (outcome != lab::Outcome::Ok && std::ranges::any_of(runs, count, &lab::Run::total)) {
            addCountRow(QString::fromStdString(lab::label(outcome)), count);
        }
    }
}

void ResultsView::addMetricRow(lab::Metric metric) {
    const std::vector<lab::Run>& runs = m_rehearsal->runs;
    std::vector<QWidget*> cells{makeParagraph(QString::fromStdString(lab::label(metric)))};
    for (const lab::Run& run : runs) {
        // A policy that sheds makes fewer calls, and is no better for it.
        const bool isJudged = isContest() && metric != lab::Metric::CallsPerRequest;
        const auto verdict = isJudged ? lab::compare(metric, runs.front(), run) : lab::Verdict::Same;
        const QString value = Forecast::format(metric, run);
        cells.push_back(makeResultCell(
            verdict == lab::Verdict::Same ? value : tr("%1 · %2").arg(Forecast::describe(verdict), value),
            Forecast::formatSpread(metric, run), Forecast::toneOf(verdict)));
    }
    m_table->addWidgetRow(cells);
}

void ResultsView::addCountRow(const QString& name, const std::function<uint64_t(const lab::Figures&)>& count) {
    std::vector<QWidget*> cells{makeParagraph(name)};
    for (const lab::Run& run : m_rehearsal->runs) {
        const auto [lowest, highest] = std::ranges::minmax_element(run.seeds, {}, count);
        const auto whole = [&](const lab::Figures& seed) { return formatWhole(static_cast<int64_t>(count(seed))); };
        const double mean = static_cast<double>(count(run.total)) / static_cast<double>(run.seeds.size());
        cells.push_back(makeResultCell(
            Forecast::format(mean, lab::Unit::Count),
            count(*lowest) == count(*highest) ? QString() : tr("%1 to %2").arg(whole(*lowest), whole(*highest))));
    }
    m_table->addWidgetRow(cells);
}

} // namespace spillway::ui
