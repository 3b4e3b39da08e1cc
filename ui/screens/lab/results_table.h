#pragma once

#include "lab/results/metrics.h"
#include "ui/widgets/card.h"

namespace spillway::ui {

class LabelTable;

/// Every figure of a rehearsal, with a column for each run.
class ResultsTable : public Card {
    Q_OBJECT
public:
    ResultsTable();

    void present(const lab::Rehearsal& rehearsal);

private:
    void addHeadRows(const lab::Rehearsal& rehearsal);
    void addMetricRow(const lab::Rehearsal& rehearsal, lab::Metric metric);
    void addCountRow(const lab::Rehearsal& rehearsal, const QString& name,
                     const std::function<uint64_t(const lab::Figures&)>& count);

    LabelTable* m_table;
};

} // namespace spillway::ui
