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

Q_SIGNALS:
    /// A click on a chart has filled this card.
    void requestChosen(QWidget* card);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void showRange();
    void showFigures();
    void showNotices();

    std::shared_ptr<const lab::Rehearsal> m_rehearsal;
    TimeAxis* m_axis = new TimeAxis(TimeAxis::Kind::Elapsed, this);
    std::vector<FigureCard*> m_figures;
    std::vector<ChartCard*> m_charts;
    QGridLayout* m_figureGrid;
    QGridLayout* m_chartGrid;
    QGridLayout* m_lowerGrid;
    std::optional<bool> m_isWide;
    Banner* m_notices;
    QLabel* m_chartNote = makeParagraph({}, TextStyle::Hint);
    RequestCard* m_request;
    ResultsTable* m_routes;
    ResultsTable* m_table;
};

} // namespace spillway::ui
