#pragma once

#include "ui/screens/screen.h"

class QStackedLayout;

namespace spillway::ui {

class Sidebar;

struct ScreenEntry {
    QString id;
    /// Entries of one section stand together in the list.
    QString section;
    QString title;
    std::function<Screen*(const ScreenContext&)> build;
    /// The page of docs/ that F1 opens.
    QString helpPage;

    template <typename Type>
    static ScreenEntry of(const QString& id, const QString& section, const QString& title, const QString& helpPage) {
        return {id, section, title, [](const ScreenContext& context) { return new Type(context); }, helpPage};
    }
};

class MainWindow : public QWidget {
    Q_OBJECT
public:
    /// It opens on the first screen.
    MainWindow(const Launch& launch, std::vector<ScreenEntry> screens);
    ~MainWindow() override;

    [[nodiscard]] Workspace& workspace() { return m_workspace; }

    /// Goes to a screen without asking about edits, as a button that takes the draft along should.
    Screen* showScreen(const QString& id);

    /// These ask about edits first.
    void requestScreen(const QString& id);
    void requestDeployment(const deployment::Deployment& deployment);
    void requestReload();

    void addDeployment();
    /// Opens the manual at the page of the present screen.
    void showHelp();

    /// Runs `proceed` once the user has kept or discarded the edits concerned, and not at all if they stay.
    void confirmLeaving(Leaving how, const std::function<void()>& proceed);

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    [[nodiscard]] size_t indexOf(const QString& id) const;
    /// Builds it, if need be.
    Screen* screenOf(const QString& id);
    [[nodiscard]] bool endsWatch(Leaving how);
    void askAbout(std::vector<Screen*> screens, Leaving how, const std::function<void()>& proceed);
    [[nodiscard]] std::vector<Screen*> screensWithEdits(Leaving how) const;
    void showDeployment();
    void showEdits();
    /// Says what to try, at the first start on the sandbox.
    void welcome();
    void addShortcuts();

    Workspace m_workspace;
    std::vector<ScreenEntry> m_entries;
    /// Beside m_entries; null until first needed.
    std::vector<Screen*> m_screens;
    Screen* m_shown = nullptr;
    Sidebar* m_sidebar;
    QLabel* m_productionBar = makeElidingLabel();
    Banner* m_welcome;
    Banner* m_notice;
    QStackedLayout* m_stack;
    bool m_mayClose = false;
};

} // namespace spillway::ui
