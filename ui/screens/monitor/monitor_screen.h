#pragma once

#include "deployment/history/version.h"
#include "ui/shell/screen.h"

class QComboBox;

namespace spillway::ui {

class FigureCard;
class GatewayTable;
class MonitorCharts;
class TimeAxis;

class MonitorScreen : public Screen {
    Q_OBJECT
public:
    explicit MonitorScreen(MainWindow& window);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Draws only while the screen is in sight. The workspace reads the gateways all the time.
    void refresh();
    bool showState();
    void listGateways();
    void showFigures();
    void showCharts();
    void showLastSave();
    void readSaves();
    void editGateways();

    /// Nothing stands for all of them, summed.
    [[nodiscard]] std::optional<size_t> chosenGateway() const;

    TimeAxis* m_axis;
    QComboBox* m_gateway;
    QComboBox* m_range;
    QPushButton* m_addresses;
    Banner* m_outcome;
    Banner* m_unread;
    FigureCard* m_state;
    FigureCard* m_requests;
    FigureCard* m_shed;
    FigureCard* m_failed;
    FigureCard* m_latency;
    MonitorCharts* m_charts;
    GatewayTable* m_table;
    QLabel* m_blindSpots = makeParagraph({}, TextStyle::Hint);
    QLabel* m_lastSave;
    QLabel* m_lastChange;
    QPushButton* m_revert;

    /// The versions that changed something, newest first.
    std::vector<deployment::Version> m_saves;
    QString m_shownFailure;
};

} // namespace spillway::ui
