#pragma once

#include "lab/results/metrics.h"
#include "ui/charts/chart_card.h"

class QGridLayout;

namespace spillway::ui {

class Banner;
class RequestCard;
class ResultsTable;

/// A rehearsal's main figures, its charts, one request, its routes, and the table of everything. The last run is the
/// subject, and the one before it is what that is held against.
class ResultsView : public QWidget {
    Q_OBJECT
public:
    ResultsView();

    void present(std::shared_ptr<const lab::Rehearsal> rehearsal);
    [[nodiscard]] TimeAxis* axis() const { return m_axis; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void placeCards();
    void showRequestAt(size_t chart, double time);
    void showRange();
    void showFigures();
    void showNotices();

    std::shared_ptr<const lab::Rehearsal> m_rehearsal;
    TimeAxis* m_axis = new TimeAxis(TimeAxis::Kind::Elapsed, this);
    std::vector<FigureCard*> m_figures;
    /// In the order of lab::curves.
    std::vector<ChartCard*> m_charts;
    bool m_isOfChains = false;
    QGridLayout* m_figureGrid;
    QGridLayout* m_chartGrid;
    int m_columns = 0;
    /// The request stands under the row of this chart.
    size_t m_askedChart = 0;
    QLabel* m_description = makeParagraph({}, TextStyle::Hint);
    Banner* m_notices;
    QLabel* m_chartNote = makeParagraph({}, TextStyle::Hint);
    RequestCard* m_request;
    ResultsTable* m_routes;
    ResultsTable* m_table;
};

} // namespace spillway::ui
