#pragma once

#include "lab/results/run.h"
#include "ui/widgets/card.h"

class QTableView;

namespace spillway::ui {

class RouteRows;

/// A rehearsal's results for each route, with those that miss the objective first.
class RoutesCard : public Card {
    Q_OBJECT
public:
    RoutesCard();

    void present(const lab::Rehearsal& rehearsal);

private:
    QTableView* m_view;
    RouteRows* m_rows;
};

} // namespace spillway::ui
