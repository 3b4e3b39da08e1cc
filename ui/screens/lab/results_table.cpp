#include "ui/screens/lab/results_table.h"

#include "deployment/client/wording.h"
#include "ui/screens/lab/judged_table.h"
#include "ui/workspace/forecast.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTableView>

#include <algorithm>
#include <numeric>

namespace spillway::ui {

ResultsTable::ResultsTable(const QString& title) : Card(title), m_view(makeTableView(title)) {
    m_view->setModel(m_model);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_view->horizontalHeader()->setStretchLastSection(false);
    addWidgets(body(), {m_view, m_narrow});
    setFocusProxy(m_view);
    m_view->installEventFilter(this);
    connect(m_view, &QTableView::clicked, this, [this](const QModelIndex& index) { choose(index); });
}

bool ResultsTable::eventFilter(QObject* /*watched*/, QEvent* event) {
    // QTableView::activated will not do: on some desktops a click emits it too.
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const bool chooses =
        key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) && m_view->currentIndex().isValid();
    if (chooses) {
        choose(m_view->currentIndex());
    }
    return chooses;
}

void ResultsTable::choose(const QModelIndex& index) {
    if (const auto row = static_cast<size_t>(index.row()); row < m_drills.size()) {
        Q_EMIT drillChosen(m_drills[row]);
    }
}

void ResultsTable::presentDrills(const lab::Drilled& drilled) {
    constexpr int mostDrillsInSight = 15;
    m_drills.resize(drilled.drills.size());
    std::iota(m_drills.begin(), m_drills.end(), size_t{0});
    if (std::ssize(m_drills) > mostDrillsInSight) {
        // What has to scroll starts with the drills that the draft breaks, and then those that it fails.
        std::ranges::stable_sort(m_drills, {}, [&](size_t drill) {
            const std::vector<lab::DrillResult>& results = drilled.results[drill];
            return std::pair(results.back().passes(), !results.front().passes());
        });
    }
    const lab::JudgedTable judged = lab::tableOf(drilled);
    const auto cell = [rows = judged.marked(), standings = judged.standings, drills = m_drills](size_t row,
                                                                                                size_t column) {
        const std::optional<lab::Standing> standing = standings.at(drills.at(row) + 1).at(column);
        return TextTable::Cell{QString::fromStdString(rows.at(drills.at(row) + 1).at(column)),
                               standing ? std::optional(Forecast::toneOf(standing)) : std::nullopt};
    };
    const int current = m_view->currentIndex().row();
    m_model->reset(toQStrings(judged.table.front()), drilled.drills.size(), cell);
    m_view->setCurrentIndex(m_model->index(current, 0));
    // The worst route, then every contender but the last.
    m_spare.resize(drilled.contenders.size());
    std::iota(m_spare.begin(), m_spare.end(), 1);
    measure(std::min(m_model->rowCount(), mostDrillsInSight));
}

void ResultsTable::presentRoutes(const lab::Rehearsal& rehearsal) {
    std::vector<std::string> names;
    std::ranges::transform(Forecast::namesOf(rehearsal), std::back_inserter(names), &QString::toStdString);
    const lab::RouteTable routes = lab::routeTableOf(rehearsal, names);
    m_model->reset(toQStrings(routes.table.front()), routes.standings.size(),
                   [routes](size_t row, size_t column) -> TextTable::Cell {
                       const std::vector<std::string>& cells = routes.table.at(row + 1);
                       const std::optional<lab::Standing> standing = routes.standings.at(row);
                       const bool isMarked = standing && (standing != lab::Standing::Met || column + 1 == cells.size());
                       return {QString::fromStdString(cells.at(column)),
                               isMarked ? std::optional(Forecast::toneOf(standing)) : std::nullopt};
                   });
    const int requests = rehearsal.runs.size() > 1 ? 2 : 1;
    // p50, the first token, p95, requests and p99.
    m_spare = {requests + 2, requests + 5, requests + 3, requests, requests + 4};
    if (rehearsal.scenario.hasObjective()) {
        m_spare.push_back(requests + 1);
    }
    constexpr int mostRoutesInSight = 10;
    measure(std::min(m_model->rowCount(), mostRoutesInSight));
}

void ResultsTable::presentFigures(const lab::Rehearsal& rehearsal) {
    const bool hasRanges = rehearsal.seeds.count > 1;
    setSubtitle(hasRanges ? tr("Counts are the mean of a seed. Beside each figure stands its range over the seeds.")
                          : tr("One seed cannot tell a small difference from noise."));
    QStringList headings{tr("Figure")};
    for (const QString& name : Forecast::namesOf(rehearsal)) {
        headings << (hasRanges ? QStringList{name, tr("Range")} : QStringList{name});
    }
    std::vector<std::vector<TextTable::Cell>> rows;
    const auto add = [&](const QString& figure, const std::string& range = {}, Tone tone = Tone::Neutral) {
        rows.back().push_back({figure, tone == Tone::Neutral ? std::nullopt : std::optional(tone)});
        if (hasRanges) {
            rows.back().push_back({QString::fromStdString(range), Tone::Neutral});
        }
    };
    rows.emplace_back().push_back({tr("Release")});
    for (const lab::Run& run : rehearsal.runs) {
        add(run.contender.chain ? tr("middleware chain") : deployment::describe(run.contender.release));
    }
    if (rehearsal.scenario.hasObjective()) {
        rows.emplace_back().push_back({tr("Seeds that meet the objective")});
        for (const lab::Run& run : rehearsal.runs) {
            add(tr("%L1 of %L2").arg(run.seedsMeeting()).arg(run.seeds.size()));
        }
    }
    for (const lab::ResultRow& row : lab::resultRowsOf(rehearsal)) {
        rows.emplace_back().push_back({QString::fromStdString(row.head)});
        for (size_t index = 0; const auto& [figure, range, comparison] : row.cells) {
            const QString mark = comparison == lab::Comparison::Same ? "" : " · " + Forecast::describe(comparison);
            add(QString::fromStdString(figure) + mark, range, Forecast::toneOf(comparison, rehearsal.runs.at(index++)));
        }
    }
    m_model->reset(headings, rows.size(), [rows](size_t row, size_t column) { return rows.at(row).at(column); });
    // The ranges, then every run but the last.
    const int step = hasRanges ? 2 : 1;
    m_spare.clear();
    for (int column = 2; hasRanges && column < headings.size(); column += 2) {
        m_spare.push_back(column);
    }
    for (int column = 1; column + step < headings.size(); column += step) {
        m_spare.push_back(column);
    }
    measure(m_model->rowCount());
}

void ResultsTable::resizeEvent(QResizeEvent* /*event*/) {
    fitColumns();
}

void ResultsTable::measure(int rowsInSight) {
    m_widths.clear();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        m_view->showColumn(column);
        m_view->resizeColumnToContents(column);
        m_widths.push_back(m_view->columnWidth(column));
    }
    m_view->setFixedHeight(m_view->horizontalHeader()->sizeHint().height() + 2 * m_view->frameWidth() +
                           rowsInSight * m_view->verticalHeader()->defaultSectionSize());
    fitColumns();
}

void ResultsTable::fitColumns() {
    if (m_widths.empty()) {
        return;
    }
    // Names are cut short, down to this, before a column of figures goes.
    const int leastForNames = std::min(m_widths.front(), textPixels(150));
    const int room = m_view->width() - 2 * m_view->frameWidth() - m_view->verticalScrollBar()->sizeHint().width();
    int figures = std::accumulate(m_widths.begin() + 1, m_widths.end(), 0);
    bool hidesAny = false;
    for (const int column : m_spare) {
        const bool hides = leastForNames + figures > room;
        m_view->setColumnHidden(column, hides);
        figures -= hides ? m_widths.at(static_cast<size_t>(column)) : 0;
        hidesAny = hidesAny || hides;
    }
    // Spare room is shared, so that on a wide screen no figure stands far from its name.
    const int shown = m_model->columnCount() - m_view->horizontalHeader()->hiddenSectionCount();
    const int share = std::max(room - figures - m_widths.front(), 0) / shown;
    for (int column = 1; column < m_model->columnCount(); ++column) {
        m_view->setColumnWidth(column, m_widths.at(static_cast<size_t>(column)) + share);
    }
    m_view->setColumnWidth(0, std::max(room - figures - share * (shown - 1), 0));
    showText(m_narrow, hidesAny ? tr("A wider window shows more columns.") : QString());
}

} // namespace spillway::ui
