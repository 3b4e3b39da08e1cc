#pragma once

#include "lab/results/metrics.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

namespace spillway::ui {

class LabelTable;
class TimeAxis;
class TimeChart;

/// A preview's figures, saved beside draft, above or beside their success over time.
class ForecastView : public QWidget {
    Q_OBJECT
public:
    explicit ForecastView(std::vector<lab::Metric> metrics);

    void present(const lab::Rehearsal& rehearsal);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* m_parts = makeColumn({}, 6);
    std::vector<lab::Metric> m_metrics;
    LabelTable* m_table;
    /// For each metric: its name, the saved figure and the draft's.
    std::vector<std::vector<QLabel*>> m_cells;
    std::vector<QLabel*> m_standings;
    TimeAxis* m_axis;
    TimeChart* m_chart;
    QLabel* m_key = makeWrappingLabel(tr("Success over time"), TextStyle::Caption);
};

} // namespace spillway::ui
