#include "ui/screens/lab/results_view.h"

#include "ui/screens/lab/request_card.h"
#include "ui/screens/lab/results_table.h"
#include "ui/widgets/banner.h"
#include "ui/workspace/forecast.h"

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

} // namespace

ResultsView::ResultsView()
    : m_figureGrid(new QGridLayout), m_chartGrid(new QGridLayout), m_lowerGrid(new QGridLayout), m_notices(new Banner),
      m_request(new RequestCard), m_routes(new ResultsTable(tr("Each route"))),
      m_table(new ResultsTable(tr("All results"))) {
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

    m_figureGrid->setSpacing(cardGap);
    m_chartGrid->setSpacing(cardGap);
    m_lowerGrid->setSpacing(cardGap);
    QVBoxLayout* layout = makeColumn({m_notices, m_chartNote, m_request, m_routes, m_table, nullptr});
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

void ResultsView::present(std::shared_ptr<const lab::Rehearsal> rehearsal) {
    m_rehearsal = std::move(rehearsal);
    m_request->setRehearsal(m_rehearsal);
    m_axis->setExtent({0, toSeconds(m_rehearsal->scenario.length())});

    m_chartNote->setText(tr("The charts show seed %L1. Drag to zoom, and pick a point for a request's waterfall.")
                             .arg(m_rehearsal->seeds.first));
    showRange();
    showFigures();
    showNotices();
    m_routes->presentRoutes(*m_rehearsal);
    m_table->presentFigures(*m_rehearsal);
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
    const bool isContest = lab::isContest(*m_rehearsal);
    for (size_t index = 0; const lab::Metric metric : headlineMetrics) {
        const lab::Run* baseline = runs.size() > 1 ? &runs[runs.size() - 2] : nullptr;
        const auto comparison = isContest ? lab::compare(metric, *baseline, runs.back()) : lab::Comparison::Same;
        QStringList remarks;
        if (metric == lab::Metric::RecoveryTime && !runs.back().total.recovery) {
            remarks.append(tr("No fault ends in this run"));
        } else if (baseline) {
            if (isContest) {
                remarks.append(Forecast::describe(comparison));
            }
            remarks.append(tr("%1: %2").arg(names.at(names.size() - 2), Forecast::format(metric, *baseline)));
        } else if (const std::string range = lab::rangeOf(metric, runs.back()); !range.empty()) {
            remarks = {tr("Over the seeds:"), QString::fromStdString(range)};
        }
        m_figures[index++]->setFigure(Forecast::format(metric, runs.back()), remarks.join('\n'),
                                      Forecast::toneOf(comparison, runs.back()));
    }
}

void ResultsView::showNotices() {
    const QStringList names = Forecast::namesOf(*m_rehearsal);
    const std::vector<lab::Run>& runs = m_rehearsal->runs;
    QStringList lines;
    for (const std::string& reason : runs.back().total.verdict.value_or(objective::Verdict()).sentences()) {
        const QString text = QString::fromStdString(reason);
        lines.append(runs.size() == 1 ? text : tr("%1: %2").arg(names.last(), text));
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
    } else {
        m_notices->present(Tone::Neutral, {}, lines.join('\n'));
    }
}

} // namespace spillway::ui
