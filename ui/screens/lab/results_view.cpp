#include "ui/screens/lab/results_view.h"

#include "ui/screens/lab/request_card.h"
#include "ui/screens/lab/results_table.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/keyboard.h"
#include "ui/workspace/forecast.h"

#include <QGridLayout>
#include <QTimer>

#include <algorithm>

namespace spillway::ui {
namespace {

constexpr std::array headlineMetrics{lab::Metric::Success, lab::Metric::LatencyP99, lab::Metric::RecoveryTime,
                                     lab::Metric::WastedCalls, lab::Metric::RanTwice};

/// A chain has no queue, so it sheds nothing either.
bool isOfQueue(lab::Curve curve) {
    return curve == lab::Curve::QueueDepth || curve == lab::Curve::Shed;
}

bool isMissedFigure(lab::Metric metric, const lab::Run& run) {
    using Kind = objective::Reason::Kind;
    const auto isAboutIt = [metric](const objective::Reason& reason) {
        return reason.standing == objective::Standing::Missed && !reason.route &&
               ((reason.kind == Kind::Success && metric == lab::Metric::Success) ||
                (reason.kind == Kind::P99 && metric == lab::Metric::LatencyP99));
    };
    return run.total.verdict && std::ranges::any_of(run.total.verdict->reasons, isAboutIt);
}

} // namespace

ResultsView::ResultsView()
    : m_figureGrid(new QGridLayout), m_chartGrid(new QGridLayout), m_notices(new Banner), m_request(new RequestCard),
      m_routes(new ResultsTable(tr("Each route"))), m_table(new ResultsTable(tr("All results"))) {
    for (const lab::Metric metric : headlineMetrics) {
        m_figures.push_back(new FigureCard(QString::fromStdString(lab::label(metric))));
        m_figures.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    for (const lab::Curve curve : lab::curves) {
        auto* card = new ChartCard(QString::fromStdString(lab::label(curve)), m_axis, Forecast::scaleOf(curve));
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        card->chart()->growWithWindow(150);
        connect(card->chart(), &TimeChart::clicked, this,
                [this, index = m_charts.size()](double time) { showRequestAt(index, time); });
        m_charts.push_back(card);
    }
    connect(m_axis, &TimeAxis::zoomed, this, &ResultsView::showRange);

    m_figureGrid->setSpacing(cardGap);
    m_chartGrid->setSpacing(cardGap);
    m_request->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* layout = makeColumn({m_description, m_notices, m_chartNote, m_routes, m_table, nullptr});
    layout->insertLayout(1, m_figureGrid);
    layout->insertLayout(3, m_chartGrid);
    setLayout(layout);
    arrange();
}

void ResultsView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ResultsView::arrange() {
    const int most = width() >= textPixels(1500) && !m_isOfChains ? 3 : 2;
    if (const int columns = std::clamp(width() / textPixels(320), 1, most);
        std::exchange(m_columns, columns) != columns) {
        placeCards();
    }
}

void ResultsView::placeCards() {
    // Tab follows the order in which they are added.
    const auto place = [](QGridLayout* grid, QWidget* card, int cell, int columns, int span = 1) {
        grid->removeWidget(card);
        grid->addWidget(card, cell / columns, cell % columns, 1, span);
        for (int column = 0; column < grid->columnCount(); ++column) {
            grid->setColumnStretch(column, column < columns ? 1 : 0);
        }
    };
    const lab::Metric needless = m_isOfChains ? lab::Metric::WastedCalls : lab::Metric::RanTwice;
    for (size_t index = 0; index < m_figures.size(); ++index) {
        place(m_figureGrid, m_figures[index], std::min(static_cast<int>(index), 3), m_columns == 1 ? 2 : 4);
        m_figures[index]->setHidden(headlineMetrics.at(index) == needless);
    }
    int cell = 0;
    bool hasRequest = false;
    for (size_t index = 0; index < m_charts.size(); ++index) {
        const bool isNeedless = m_isOfChains && isOfQueue(lab::curves.at(index));
        place(m_chartGrid, m_charts[index], isNeedless ? 0 : cell++, m_columns);
        m_charts[index]->setHidden(isNeedless);
        if (!hasRequest && index >= m_askedChart && cell % m_columns == 0) {
            place(m_chartGrid, m_request, cell, m_columns, m_columns);
            cell += m_columns;
            hasRequest = true;
        }
    }
}

void ResultsView::showRequestAt(size_t chart, double time) {
    m_request->select({time, time}, lab::curves.at(chart) == lab::Curve::LatencyP99);
    m_askedChart = chart;
    placeCards();
    // Its new rows are laid out first. If both do not fit, the chart wins.
    QTimer::singleShot(0, this, [this, chart] {
        scrollIntoSight(m_request);
        scrollIntoSight(m_charts.at(chart));
    });
}

void ResultsView::present(std::shared_ptr<const lab::Rehearsal> rehearsal) {
    m_rehearsal = std::move(rehearsal);
    if (const bool isOfChains = m_rehearsal->runs.back().contender.chain.has_value();
        std::exchange(m_isOfChains, isOfChains) != isOfChains) {
        m_columns = 0;
        arrange();
    }
    m_request->setRehearsal(m_rehearsal);
    m_axis->setExtent({0, toSeconds(m_rehearsal->scenario.length())});

    showText(m_description, QString::fromStdString(m_rehearsal->scenario.description));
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
        const bool misses = isMissedFigure(metric, runs.back());
        if (misses) {
            remarks.prepend(tr("✕ Objective missed"));
        }
        m_figures[index++]->setFigure(Forecast::format(metric, runs.back()), remarks.join('\n'),
                                      misses ? Tone::Bad : Forecast::toneOf(comparison, runs.back()));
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
