#include "ui/shell/main_window.h"

#include "ui/dialogs/deployment_dialog.h"
#include "ui/dialogs/ending_watch.h"
#include "ui/shell/guard_bar.h"
#include "ui/shell/help_window.h"
#include "ui/shell/preferences.h"
#include "ui/shell/sidebar.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/keyboard.h"
#include "ui/workspace/save_guard.h"

#include <QApplication>
#include <QCloseEvent>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QStackedLayout>

#include <algorithm>

namespace spillway::ui {
namespace {

constexpr const char* geometryKey = "geometry";
constexpr const char* welcomedKey = "welcomed";

} // namespace

MainWindow::MainWindow(const Launch& launch, std::vector<ScreenEntry> screens)
    : m_workspace(launch), m_entries(std::move(screens)), m_screens(m_entries.size()) {
    applyTheme(preferredScheme(m_workspace.settings()));
    m_sidebar = new Sidebar(*this, m_entries);
    m_welcome = new Banner;
    m_notice = new Banner;
    m_stack = new QStackedLayout;
    m_productionBar->setObjectName("productionBar");

    QVBoxLayout* content = makeColumn({m_productionBar}, 0);
    for (Banner* banner : std::initializer_list<Banner*>{new GuardBar(m_workspace), m_welcome, m_notice}) {
        content->addWidget(withMarginsWhileShown(banner, {24, 16, 24, 0}));
    }
    content->addLayout(m_stack, 1);
    QHBoxLayout* layout = makeRow({m_sidebar}, 0);
    layout->addLayout(content, 1);
    setLayout(layout);
    setMinimumSize(QSize(textPixels(900), textPixels(520)).boundedTo(screen()->availableSize()));
    if (!restoreGeometry(m_workspace.settings().value(geometryKey).toByteArray())) {
        resize(QSize(textPixels(1360), textPixels(860)).boundedTo(screen()->availableSize()));
    }

    connect(&m_workspace, &Workspace::deploymentChanged, this, &MainWindow::showDeployment);
    connect(&m_workspace, &Workspace::notice, m_notice, &Banner::report);
    connect(&m_workspace, &Workspace::screenRequested, this, &MainWindow::showScreen);
    addShortcuts();
    showDeployment();
    showScreen(m_entries.front().id);
    welcome();
    // No control starts out with a focus ring; the first Tab goes to the switcher.
    setFocus();
}

MainWindow::~MainWindow() {
    // Screens and dialogs use the workspace, which is a member and would go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

size_t MainWindow::indexOf(const QString& id) const {
    return static_cast<size_t>(std::ranges::find(m_entries, id, &ScreenEntry::id) - m_entries.begin());
}

Screen* MainWindow::screenOf(const QString& id) {
    const size_t index = indexOf(id);
    Screen*& screen = m_screens.at(index);
    if (!screen) {
        screen = m_entries[index].build({this, m_workspace});
        m_stack->addWidget(screen);
        connect(screen, &Screen::editsChanged, this, &MainWindow::showEdits);
        connect(screen, &Screen::reloadRequested, this, &MainWindow::requestReload);
        connect(screen, &Screen::newDeploymentRequested, this, &MainWindow::addDeployment);
        connect(screen, &Screen::editsHandedOver, this, [this](const QString& editor) {
            screenOf(editor);
            showEdits();
        });
    }
    return screen;
}

Screen* MainWindow::showScreen(const QString& id) {
    Screen* screen = screenOf(id);
    // The focus must not fall on whichever control of the new screen comes first.
    if (m_shown && m_shown->isAncestorOf(focusWidget())) {
        m_sidebar->setFocus();
    }
    m_shown = screen;
    m_stack->setCurrentWidget(screen);
    m_sidebar->setCurrent(id);
    showEdits();
    return screen;
}

void MainWindow::requestScreen(const QString& id) {
    if (m_screens.at(indexOf(id)) != m_shown) {
        confirmLeaving(Leaving::Screen, [this, id] { showScreen(id); });
    }
}

void MainWindow::requestDeployment(const deployment::Deployment& deployment) {
    if (deployment.id != m_workspace.current().id) {
        confirmLeaving(Leaving::Deployment, [this, deployment] { m_workspace.open(deployment); });
    }
}

void MainWindow::requestReload() {
    confirmLeaving(Leaving::Reload, [this] { m_shown->reload(); });
}

void MainWindow::addDeployment() {
    auto* dialog = new DeploymentDialog(this, m_workspace, {});
    connect(dialog, &DeploymentDialog::saved, this, &MainWindow::requestDeployment);
    dialog->open();
}

void MainWindow::showHelp() {
    const QString& ofScreen = m_entries.at(std::ranges::find(m_screens, m_shown) - m_screens.begin()).helpPage;
    // A modal dialog would block any help window but its own.
    if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
        HelpWindow::showPage(dialog, dialog->helpPage().isEmpty() ? ofScreen : dialog->helpPage());
    } else {
        HelpWindow::showPage(this, ofScreen);
    }
}

void MainWindow::confirmLeaving(Leaving how, const std::function<void()>& proceed) {
    const auto askAboutEdits = [=, this] { askAbout(screensWithEdits(how), how, proceed); };
    if (!endsWatch(how)) {
        askAboutEdits();
        return;
    }
    const bool quits = how == Leaving::Quit;
    EndingWatch{quits ? tr("Quit during the watch?") : tr("Switch deployment during the watch?"),
                quits ? tr("Quit anyway") : tr("Switch anyway")}
        .confirm(this, m_workspace, askAboutEdits);
}

bool MainWindow::endsWatch(Leaving how) {
    const guard::Guard* guard = SaveGuard::of(m_workspace).current();
    return (how == Leaving::Deployment || how == Leaving::Quit) && guard && guard->isBusy();
}

std::vector<Screen*> MainWindow::screensWithEdits(Leaving how) const {
    std::vector<Screen*> screens;
    for (Screen* screen : m_screens) {
        const bool concerned = screen == m_shown || how == Leaving::Deployment || how == Leaving::Quit;
        if (screen && concerned && screen->unsavedEdits(how)) {
            screens.push_back(screen);
        }
    }
    return screens;
}

void MainWindow::askAbout(std::vector<Screen*> screens, Leaving how, const std::function<void()>& proceed) {
    std::erase_if(screens, [how](const Screen* screen) { return !screen->unsavedEdits(how); });
    if (screens.empty()) {
        proceed();
        return;
    }
    Screen* screen = screens.front();
    screens.erase(screens.begin());
    const auto after = [=, this](void (Screen::*settle)()) {
        return [=, this] {
            (screen->*settle)();
            askAbout(screens, how, proceed);
        };
    };
    const UnsavedEdits edits = *screen->unsavedEdits(how);
    const QString title = m_entries.at(std::ranges::find(m_screens, screen) - m_screens.begin()).title;
    std::vector<Answer> answers{{.text = tr("Stay")}, {.text = tr("Discard"), .chosen = after(&Screen::discardEdits)}};
    if (edits.canKeep) {
        answers.push_back({tr("Keep draft"), after(&Screen::keepEdits), ButtonStyle::Primary});
    }
    const QStringList questions{tr("Leave with unsaved edits?"), tr("Switch deployment with unsaved edits?"),
                                tr("Reload with unsaved edits?"), tr("Quit with unsaved edits?")};
    const QString fate = edits.canKeep ? tr("A kept draft waits here for you, and changes nothing until you save it.")
                                       : tr("These edits would be lost.");
    ask(this, questions.at(static_cast<int>(how)), tr("%1: %2").arg(title, edits.summary) + '\n' + fate, answers);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return moveFocus(this, next);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // No shortcut, since dialogs pass this key on.
    if (event->key() == Qt::Key_F1) {
        showHelp();
    } else if (!scrollByPageKey(m_shown->scrollArea(), event)) {
        QWidget::keyPressEvent(event);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // An open dialog may be in the middle of a save, or hold this very question.
    const auto dialogs = findChildren<QDialog*>();
    if (std::ranges::any_of(dialogs, [](const QDialog* dialog) { return dialog->isVisible() && dialog->isModal(); })) {
        event->ignore();
        return;
    }
    if (!std::exchange(m_mayClose, false) && (endsWatch(Leaving::Quit) || !screensWithEdits(Leaving::Quit).empty())) {
        event->ignore();
        confirmLeaving(Leaving::Quit, [this] {
            m_mayClose = true;
            close();
        });
        return;
    }
    m_workspace.settings().setValue(geometryKey, saveGeometry());
}

void MainWindow::showDeployment() {
    const deployment::Deployment& current = m_workspace.current();
    showText(m_productionBar, current.production
                                  ? tr("PRODUCTION · %1 · %2").arg(current.name, current.url.toDisplayString())
                                  : QString());
    // Qt would take "[*]" in a name for the place of its modified mark.
    setWindowTitle(Sidebar::markedName(current.name, current.production).replace("[*]", "[*][*]") + "[*] — Spillway");
}

void MainWindow::showEdits() {
    bool any = false;
    for (size_t index = 0; index < m_screens.size(); ++index) {
        const Screen* screen = m_screens[index];
        const bool edited = screen && (screen->unsavedEdits(Leaving::Screen) || screen->unsavedEdits(Leaving::Quit));
        m_sidebar->setMarked(m_entries[index].id, edited && screen != m_shown);
        any = any || edited;
    }
    setWindowModified(any);
}

void MainWindow::welcome() {
    QSettings& settings = m_workspace.settings();
    if (!m_workspace.current().isSandbox() || settings.value(welcomedKey).toBool()) {
        return;
    }
    settings.setValue(welcomedKey, true);
    m_welcome->present(Tone::Accent, tr("This is a sandbox on your machine, so try anything."),
                       tr("Change a value and watch the forecast, or let the Lab find a better policy. Add your own "
                          "Rolter in the menu at the top left."));
    setButtonStyle(m_welcome->addButton(tr("Got it"), [this] { m_welcome->hide(); }), ButtonStyle::Quiet);
    connect(&m_workspace, &Workspace::deploymentChanged, m_welcome,
            [this] { m_welcome->setVisible(!m_welcome->isHidden() && m_workspace.current().isSandbox()); });
}

void MainWindow::addShortcuts() {
    const auto add = [this](const QList<QKeySequence>& keys, const std::function<void()>& action) {
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this, action);
    };
    add({Qt::CTRL | Qt::Key_Q, Qt::CTRL | Qt::Key_W}, [this] { close(); });
    add({Qt::Key_F5, Qt::CTRL | Qt::Key_R}, [this] { requestReload(); });
    add({Qt::CTRL | Qt::Key_Comma}, [this] { openPreferences(this, m_workspace); });
    add({Qt::CTRL | Qt::Key_K}, [this] { m_sidebar->openSwitcher(); });
    for (int number = 1; const ScreenEntry& entry : m_entries) {
        add({Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + number++)}, [this, id = entry.id] { requestScreen(id); });
    }
}

} // namespace spillway::ui
