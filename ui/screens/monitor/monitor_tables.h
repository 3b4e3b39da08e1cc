#pragma once

#include "ui/screens/monitor/figure_table.h"
#include "ui/screens/monitor/monitor_view.h"
#include "ui/widgets/card.h"

namespace spillway::ui {

/// A row for each route and for each provider, those in trouble first. They stand side by side where there is room.
class MonitorTables : public QWidget {
    Q_OBJECT
public:
    explicit MonitorTables(const MonitorView& view);

    void fill();

Q_SIGNALS:
    void routeOpened(const QString& model);
    void providerOpened(const QString& provider);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] FigureTable::Row routeRow(const std::string& model, const monitor::RouteFigures& route) const;
    [[nodiscard]] FigureTable::Row providerRow(const std::string& name, const monitor::ProviderFigures& provider) const;
    void arrange();

    const MonitorView& m_view;
    Card* m_routesCard;
    Card* m_providersCard;
    FigureTable* m_routes;
    FigureTable* m_providers;
    QBoxLayout* m_layout;
};

/// A card that shows only a line until it is opened.
class FoldedCard : public Card {
    Q_OBJECT
public:
    FoldedCard(const QString& title, const QString& showText, const QString& hideText, QWidget* content);

    void setSummary(const QString& summary, Tone tone);

Q_SIGNALS:
    void unfolded();

private:
    QLabel* m_summary = makeElidingLabel({}, TextStyle::Hint);
};

/// Each gateway's latest read.
class GatewaysPanel : public FoldedCard {
    Q_OBJECT
public:
    explicit GatewaysPanel(const MonitorView& view);

    void fill();

private:
    GatewaysPanel(const MonitorView& view, FigureTable* table);
    [[nodiscard]] FigureTable::Row rowOf(const monitor::Gateway& gateway) const;

    const MonitorView& m_view;
    FigureTable* m_table;
};

/// It answered the latest round.
bool isRead(const monitor::Gateway& gateway, const monitor::Present& present);

} // namespace spillway::ui
