#pragma once

#include "deployment/history/version.h"
#include "ui/screens/screen.h"

namespace spillway::ui {

class FatesCard;
class GatewaysPanel;
class KeyFigures;
class MonitorTables;
class MonitorView;
class VerdictBanner;

class MonitorScreen : public Screen {
    Q_OBJECT
public:
    explicit MonitorScreen(const ScreenContext& context);

    void reload() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildHeader();
    void buildBody();
    void fillRangeMenu();

    /// Draws only while the screen is in sight. The workspace reads the gateways all the time.
    void follow();
    void refresh();
    bool showState();
    void showRange();
    void showLastSave();
    void readSaves();
    void editSources();
    void rehearseStretch();
    void rehearseIncident();

    MonitorView* m_view;
    QPushButton* m_range = makeMenuButton({});
    QPushButton* m_sources = nullptr;
    Banner* m_outcome;
    VerdictBanner* m_verdict;
    Banner* m_unreadRange;
    QLabel* m_stretch = makeParagraph({}, TextStyle::Strong);
    QPushButton* m_rehearseStretch = makeButton(tr("Rehearse this stretch"), this, [this] { rehearseStretch(); });
    KeyFigures* m_figures;
    MonitorTables* m_tables;
    FatesCard* m_fates;
    GatewaysPanel* m_gateways;
    QLabel* m_lastSave;
    QLabel* m_lastChange;
    QPushButton* m_revert;

    /// The versions that changed something, newest first.
    std::vector<deployment::Version> m_saves;
    QString m_shownFailure;
    QString m_shownRangeFailure;
};

} // namespace spillway::ui
