#pragma once

#include "deployment/history/version.h"
#include "ui/shell/screen.h"

namespace spillway::ui {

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
    void showLastSave();
    void readSaves();
    void editGateways();

    QPushButton* m_addresses;
    Banner* m_outcome;
    Banner* m_verdict;
    QLabel* m_lastSave;
    QLabel* m_lastChange;
    QPushButton* m_revert;

    /// The versions that changed something, newest first.
    std::vector<deployment::Version> m_saves;
    QString m_shownFailure;
};

} // namespace spillway::ui
