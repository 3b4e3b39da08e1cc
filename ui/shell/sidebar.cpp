#include "ui/shell/sidebar.h"

#include "ui/dialogs/deployments_dialog.h"
#include "ui/dialogs/ending_watch.h"
#include "ui/dialogs/sign_in_dialog.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/numbers.h"

#include <QMenu>

#include <algorithm>

namespace spillway::ui {
namespace {

constexpr int leastSidebarWidth = 208;
constexpr int sidebarMargin = 12;
/// Its mark shows trouble rather than a draft.
constexpr const char* monitorEntry = "monitor";

QPushButton* makeNavButton(const QString& text) {
    QPushButton* button = makeButton(text);
    button->setProperty("buttonStyle", "nav");
    return button;
}

/// The title and its mark must fit side by side in every language. The mark may use the button's padding.
int widthFor(const QPushButton* button, const QLabel* mark) {
    return button->sizeHint().width() + mark->sizeHint().width() - 6 + 2 * sidebarMargin;
}

std::pair<Tone, QString> statusOf(Workspace& workspace) {
    using Kind = deployment::Error::Kind;
    const deployment::Connection* connection = workspace.connection();
    if (!connection) {
        return workspace.sandbox().failure().isEmpty() ? std::pair(Tone::Neutral, Sidebar::tr("Starting…"))
                                                       : std::pair(Tone::Bad, Sidebar::tr("Not running"));
    }
    if (const auto& error = connection->error()) {
        if (error->kind == Kind::SignInNeeded) {
            return {Tone::Warning, Sidebar::tr("Not signed in")};
        }
        return {Tone::Bad, error->kind == Kind::Forbidden ? Sidebar::tr("No access") : Sidebar::tr("Not connected")};
    }
    if (!connection->policy()) {
        return {Tone::Neutral, Sidebar::tr("Connecting…")};
    }
    const QString role = connection->access().roleName();
    QStringList parts{role.isEmpty() ? Sidebar::tr("Connected") : role};
    if (const auto version = connection->fleet().configVersion) {
        parts.append(Sidebar::tr("version %1").arg(formatWhole(*version)));
    }
    return {Tone::Good, parts.join(" · ")};
}

} // namespace

Sidebar::Sidebar(MainWindow& window, const std::vector<ScreenEntry>& entries) : m_window(window) {
    setObjectName("sidebar");
    setFixedWidth(textPixels(leastSidebarWidth));
    QVBoxLayout* layout = makeColumn({m_switcher}, 2);
    layout->setContentsMargins(sidebarMargin, 16, sidebarMargin, 16);
    setLayout(layout);
    layout->addSpacing(12);

    for (QString section; const ScreenEntry& entry : entries) {
        if (std::exchange(section, entry.section) != entry.section) {
            QLabel* heading = makeLabel(section, TextStyle::Caption);
            heading->setContentsMargins(10, 12, 0, 4);
            layout->addWidget(heading);
        }
        const Item item{makeNavButton(entry.title), makeBadge(tr("Draft"), Tone::Warning)};
        item.button->setCheckable(true);
        item.button->setLayout(makeRow({nullptr, item.mark}));
        item.mark->setObjectName("navMark");
        item.mark->setAttribute(Qt::WA_TransparentForMouseEvents);
        item.mark->hide();
        // Assistive tools toggle a checkable button without clicking it.
        connect(item.button, &QPushButton::toggled, this, [this, id = entry.id] {
            setCurrent(m_current);
            m_window.requestScreen(id);
        });
        layout->addWidget(item.button);
        m_items.insert(entry.id, item);
        setFixedWidth(std::max(width(), widthFor(item.button, item.mark)));
    }
    layout->addStretch();
    QPushButton* help = makeNavButton(tr("Help"));
    connect(help, &QPushButton::clicked, &m_window, &MainWindow::showHelp);
    layout->addWidget(help);
    QPushButton* preferences = makeNavButton(tr("Preferences"));
    connect(preferences, &QPushButton::clicked, this, [this] { openPreferences(&m_window, m_window.workspace()); });
    layout->addWidget(preferences);

    buildSwitcher();
    connect(&window.workspace(), &Workspace::statusChanged, this, &Sidebar::showStatus);
    connect(&window.workspace(), &Workspace::monitorUpdated, this, &Sidebar::showTrouble);
    connect(&window.workspace(), &Workspace::deploymentChanged, this, &Sidebar::showTrouble);
    showStatus();
}

QString Sidebar::markedName(const QString& name, bool production) {
    return production ? tr("%1 (production)").arg(name) : name;
}

void Sidebar::setCurrent(const QString& id) {
    m_current = id;
    for (auto item = m_items.cbegin(); item != m_items.cend(); ++item) {
        const QSignalBlocker quiet(item->button);
        item->button->setChecked(item.key() == id);
    }
}

void Sidebar::setMarked(const QString& id, bool marked) {
    if (id == monitorEntry) {
        return;
    }
    const Item item = m_items.value(id);
    item.mark->setVisible(marked);
    item.button->setAccessibleDescription(marked ? tr("Has a kept draft") : QString());
}

void Sidebar::showTrouble() {
    using monitor::State;
    const Item item = m_items.value(monitorEntry);
    if (!item.mark) {
        return;
    }
    const monitor::Monitor* watching = m_window.workspace().monitor();
    const State state = watching ? watching->diagnosis().state : State::Idle;
    // Metrics that were never within reach are no news.
    const auto isLost = [](const monitor::Gateway& gateway) { return gateway.page && gateway.error; };
    const bool hasLostSight =
        state == State::Unknown &&
        (watching->status()->present.error || std::ranges::any_of(watching->status()->present.gateways, isLost));
    const QString text = state > State::Unknown || hasLostSight ? QString::fromStdString(label(state)) : QString();
    setTone(item.mark, state == State::Failing ? Tone::Bad : Tone::Warning);
    showText(item.mark, text);
    item.button->setAccessibleDescription(text);
    if (!text.isEmpty()) {
        setPlainToolTip(item.button, QString::fromStdString(watching->diagnosis().summary));
        setFixedWidth(std::max(width(), widthFor(item.button, item.mark)));
    } else {
        item.button->setToolTip({});
    }
}

void Sidebar::buildSwitcher() {
    m_switcher->setObjectName("switcher");
    m_switcher->setAccessibleName(tr("Deployment"));
    m_dot->setObjectName("statusDot");
    m_dot->setFixedSize(8, 8);
    // It leaves room for the arrow.
    m_name->setContentsMargins(0, 0, 22, 0);
    QVBoxLayout* lines = makeColumn({m_name}, 0);
    lines->addLayout(makeRow({m_dot, m_status, nullptr}, 5));
    lines->setContentsMargins(11, 8, 4, 8);
    m_switcher->setLayout(lines);
    for (QLabel* label : {m_name, m_dot, m_status}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    m_switcher->menu()->setMinimumWidth(width() - 2 * sidebarMargin);
    connect(m_switcher->menu(), &QMenu::aboutToShow, this, &Sidebar::fillSwitcherMenu);
}

void Sidebar::fillSwitcherMenu() {
    Workspace& workspace = m_window.workspace();
    QMenu* menu = m_switcher->menu();
    menu->clear();
    for (const deployment::Deployment& each : workspace.deployments()) {
        const QString name = withoutMnemonics(fontMetrics().elidedText(each.name, Qt::ElideMiddle, 320));
        QAction* action = menu->addAction(markedName(name, each.production), this,
                                          [this, each] { m_window.requestDeployment(each); });
        action->setCheckable(true);
        action->setChecked(each.id == workspace.current().id);
    }
    menu->addSeparator();
    menu->addAction(tr("Add deployment…"), this, [this] { m_window.addDeployment(); });
    menu->addAction(tr("Manage deployments…"), this, [this] {
        auto* dialog = new DeploymentsDialog(&m_window, m_window.workspace());
        connect(dialog, &DeploymentsDialog::chosen, &m_window, &MainWindow::requestDeployment);
        dialog->open();
    });
    if (workspace.current().isSandbox()) {
        return;
    }
    menu->addSeparator();
    menu->addAction(tr("Sign in…"), this, [this] { (new SignInDialog(&m_window, m_window.workspace()))->open(); });
    menu->addAction(tr("Sign out"), this,
                    [this] {
                        EndingWatch().confirm(&m_window, m_window.workspace(),
                                              [this] { m_window.workspace().signOut(); });
                    })
        ->setEnabled(workspace.connection()->api().hasToken());
}

void Sidebar::showStatus() {
    const deployment::Deployment& current = m_window.workspace().current();
    const auto [tone, status] = statusOf(m_window.workspace());
    m_name->setText(current.name);
    m_status->setText(status);
    setTone(m_name, current.production ? Tone::Bad : Tone::Neutral);
    setTone(m_dot, tone);
    setStyleProperty(m_switcher, "production", current.production);
    const QString name = markedName(current.name, current.production);
    m_switcher->setAccessibleDescription(name + ", " + status);
    setPlainToolTip(m_switcher, QStringList{name, current.url.toDisplayString(), status}.join('\n'));
}

} // namespace spillway::ui
