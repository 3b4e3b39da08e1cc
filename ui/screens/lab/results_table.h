#pragma once

#include "tuner/drills.h"
#include "ui/widgets/card.h"
#include "ui/widgets/tables.h"

namespace spillway::ui {

/// A card with one table of results.
class ResultsTable : public Card {
    Q_OBJECT
public:
    explicit ResultsTable(const QString& title);

    /// A row for each route and run, with the routes that miss the objective first.
    void presentRoutes(const lab::Rehearsal& rehearsal);
    /// Every figure, with a column for each run, and one for its range if there are several seeds.
    void presentFigures(const lab::Rehearsal& rehearsal);
    void presentDrills(const lab::Drilled& drilled);

Q_SIGNALS:
    /// By a click or by Enter, with its position among the drills.
    void drillChosen(size_t drill);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void choose(const QModelIndex& index);
    void measure(int rowsInSight);
    void fitColumns();

    QTableView* m_view;
    QLabel* m_narrow = makeParagraph({}, TextStyle::Hint);
    /// The drill of each row, in a table of drills.
    std::vector<size_t> m_drills;
    /// What each column needs.
    std::vector<int> m_widths;
    /// The columns that a narrow window does without, the least telling first.
    std::vector<int> m_spare;
    TextTable* m_model = new TextTable(this);
};

} // namespace spillway::ui
