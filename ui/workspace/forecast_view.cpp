#include "ui/workspace/forecast_view.h"

#include "ui/charts/chart_or_table.h"
#include "ui/charts/time_chart.h"
#include "ui/widgets/tables.h"
#include "ui/workspace/forecast.h"

#include <algorithm>
#include <cmath>

namespace spillway::ui {
namespace {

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

ForecastView::ForecastView(std::vector<lab::Metric> metrics)
    : m_metrics(std::move(metrics)), m_table(new LabelTable({{}, tr("As saved"), tr("Draft")})),
      m_axis(new TimeAxis(TimeAxis::Kind::Elapsed, this)),
      m_chart(new TimeChart(tr("Success over time"), m_axis, Forecast::scaleOf(lab::Curve::Success))) {
    for (const lab::Metric metric : m_metrics) {
        m_cells.push_back(m_table->addRow({QString::fromStdString(lab::label(metric)), "–", "–"}));
    }
    m_standings = m_table->addRow({tr("Objective"), "–", "–"});
    m_chart->growWithWindow(132);
    m_chart->setData({.emptyText = tr("Simulating…")});
    auto* views = new ChartOrTable(m_chart);
    QVBoxLayout* course = makeColumn({views}, 6);
    course->insertLayout(0, makeRow({m_key, nullptr, views->button()}));
    m_parts->addLayout(makeColumn({m_table, nullptr}, 0));
    m_parts->addLayout(course);
    setLayout(m_parts);
}

void ForecastView::resizeEvent(QResizeEvent* /*event*/) {
    const bool isWide = width() >= textPixels(900);
    m_parts->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_parts->setSpacing(isWide ? 32 : 6);
    m_parts->setStretch(0, isWide ? 1 : 0);
    m_parts->setStretch(1, isWide ? 2 : 0);
}

void ForecastView::present(const lab::Rehearsal& rehearsal) {
    const lab::Run& saved = rehearsal.runs.front();
    const lab::Run& draft = rehearsal.runs.back();
    const bool savedRan = saved.contender.role == lab::Contender::Role::Saved;
    for (size_t row = 0; const lab::Metric metric : m_metrics) {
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
}

} // namespace spillway::ui
