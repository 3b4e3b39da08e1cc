#pragma once

#include "ui/shell/main_window.h"

#include <QHash>

namespace spillway::ui {

/// The deployment switcher, a button for each screen, and Preferences.
class Sidebar : public QFrame {
    Q_OBJECT
public:
    Sidebar(MainWindow& window, const std::vector<ScreenEntry>& entries);

    /// A deployment's name, with the word that marks production.
    static QString markedName(const QString& name, bool production);

    void setCurrent(const QString& id);
    /// Says that the screen holds a kept draft.
    void setMarked(const QString& id, bool marked);
    void openSwitcher() { m_switcher->showMenu(); }

private:
    struct Item {
        QPushButton* button;
        QLabel* mark;
    };

    void buildSwitcher();
    void fillSwitcherMenu();
    void showStatus();
    void showTrouble();

    MainWindow& m_window;
    QPushButton* m_switcher = makeMenuButton({});
    QLabel* m_name = makeElidingLabel({}, TextStyle::Strong);
    QLabel* m_dot = makeLabel();
    QLabel* m_status = makeElidingLabel({}, TextStyle::Hint);
    QHash<QString, Item> m_items;
    QString m_current;
};

} // namespace spillway::ui
