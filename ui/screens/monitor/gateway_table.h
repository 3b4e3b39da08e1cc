#pragma once

#include "monitor/sources/monitor.h"
#include "ui/widgets/card.h"

class QStandardItemModel;
class QTableView;

namespace spillway::ui {

/// Each gateway's state and latest figures.
class GatewayTable : public Card {
    Q_OBJECT
public:
    GatewayTable();

    void fill(const deployment::Monitor& monitor);

Q_SIGNALS:
    void activated(int gateway);

private:
    QStandardItemModel* m_model;
    QTableView* m_view;
};

/// A dash where there is no value.
QString briefly(deployment::Figure figure, std::optional<double> value);
/// Sheds of both kinds together, or nothing if the counters are missing.
std::optional<double> shedRate(const deployment::Point& point);
/// The provider's failures, and requests left without a target.
std::optional<double> failureRate(const deployment::Point& point);
Tone toneOf(deployment::Health health);

} // namespace spillway::ui
