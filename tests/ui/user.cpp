#include "tests/ui/user.h"

#include "tests/support/fake_rolter.h"
#include "ui/shell/screens.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/keyboard.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QTabBar>
#include <QTableView>

#include <algorithm>

namespace spillway::test {

ui::Launch quickLaunch(const QString& dataDirectory) {
    using std::chrono::milliseconds;
    return {.dataDirectory = dataDirectory,
            .sandbox = {.controlPort = 0,
                        .gatewayPort = 0,
                        .pollPeriod = milliseconds(20),
                        .providerDelay = milliseconds(1)},
            .secrets = deployment::Secrets::Place::Memory,
            .timing = {.recheck = milliseconds(10), .poll = milliseconds(100), .rolloutPoll = milliseconds(20)}};
}

ui::Launch quickLaunch(const QString& dataDirectory, const FakeRolter& server) {
    ui::Launch launch = quickLaunch(dataDirectory);
    launch.url = server.url();
    launch.token = server.token;
    return launch;
}

User::User() : User(quickLaunch({})) {}

User::User(const FakeRolter& server) : User(quickLaunch({}, server)) {}

User::User(ui::Launch launch) {
    if (launch.dataDirectory.isEmpty()) {
        launch.dataDirectory = directory.filePath("data");
    }
    m_window = std::make_unique<ui::MainWindow>(launch, ui::allScreens());
    m_window->resize(ui::textPixels(1024), ui::textPixels(700));
    m_window->show();
    activate();
}

User::~User() = default;

QWidget* User::front() const {
    QWidget* top = m_window.get();
    for (QDialog* dialog : m_window->findChildren<QDialog*>()) {
        top = dialog->isVisible() ? dialog : top;
    }
    return top;
}

void User::activate() const {
    waitFor(
        [this] {
            front()->activateWindow();
            return QApplication::activeWindow() == front();
        },
        "the window to be active");
}

QString User::spokenName(QWidget* widget) {
    // Qt makes a dropdown speak its current item, and a reader finds its name through the label.
    return qobject_cast<QComboBox*>(widget) ? widget->accessibleName()
                                            : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

QWidget* User::find(const QString& name, const QMetaObject& type) const {
    QWidget* top = front();
    for (QWidget* widget : top->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->window() == top && widget->focusPolicy() != Qt::NoFocus &&
            widget->metaObject()->inherits(&type) && !qobject_cast<QLabel*>(widget) &&
            !qobject_cast<QTabBar*>(widget) && spokenName(widget) == name) {
            return widget;
        }
    }
    return nullptr;
}

QWidget* User::await(const QString& name, const QMetaObject& type, bool enabled) const {
    waitFor([&] { return find(name, type) && (!enabled || find(name, type)->isEnabled()); }, "the control " + name);
    return QTest::currentTestFailed() ? nullptr : find(name, type);
}

void User::type(const QString& field, const QString& text) const {
    QWidget* box = await(field, QWidget::staticMetaObject);
    if (!box) {
        return;
    }
    activate();
    box->setFocus();
    QTest::keySequence(box, QKeySequence::SelectAll);
    QTest::keyClick(box, Qt::Key_Backspace);
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, box, letter == '\n' ? Qt::Key_Return : Qt::Key_unknown, QString(letter), {});
    }
}

void User::choose(const QString& dropdown, const QString& item) const {
    if (auto* box = static_cast<QComboBox*>(await(dropdown, QComboBox::staticMetaObject))) {
        QVERIFY2(box->findText(item) >= 0, qPrintable("No item " + item));
        for (int steps = box->findText(item) - box->currentIndex(); steps != 0; steps += steps > 0 ? -1 : 1) {
            QTest::keyClick(box, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
        }
    }
}

void User::click(const QString& button) const {
    if (QWidget* widget = await(button, QAbstractButton::staticMetaObject)) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        ui::scrollIntoSight(widget);
        QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
    }
}

void User::openTab(const QString& tab) const {
    const auto clicks = [&tab](QTabBar* bar) {
        for (int index = 0; bar->isVisible() && index < bar->count(); ++index) {
            if (bar->tabText(index) == tab && bar->isTabVisible(index)) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
                return bar->currentIndex() == index;
            }
        }
        return false;
    };
    waitFor([&] { return std::ranges::any_of(front()->findChildren<QTabBar*>(), clicks); }, "the tab " + tab);
}

void User::pick(const QString& button, const QString& item) const {
    auto* opener = static_cast<QPushButton*>(await(button, QPushButton::staticMetaObject));
    if (!opener) {
        return;
    }
    // A click would open the menu in an event loop of its own, and never return.
    QMenu* menu = opener->menu();
    menu->popup(opener->mapToGlobal(QPoint()));
    for (QAction* action : menu->actions()) {
        if (action->text().startsWith(item) && action->isEnabled()) {
            menu->setActiveAction(action);
            QTest::keyClick(menu, Qt::Key_Return);
            return;
        }
    }
    menu->close();
    QFAIL(qPrintable("No menu item " + item));
}

void User::press(const QKeySequence& keys) const {
    activate();
    QTest::keySequence(front()->focusWidget() ? front()->focusWidget() : front(), keys);
}

void User::chooseFile(const QString& path) const {
    waitFor([this] { return qobject_cast<QFileDialog*>(front()) != nullptr; }, "a file dialog");
    if (auto* dialog = qobject_cast<QFileDialog*>(front())) {
        // Typing would end the selection of the suggested file.
        dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    }
}

void User::selectRow(const QString& table, int row, Qt::KeyboardModifiers modifiers) const {
    waitFor([&] { return rows(table).size() > row; }, "a row of " + table);
    if (auto* view = control<QTableView>(table)) {
        const QModelIndex index = view->model()->index(row, 0);
        view->scrollTo(index);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(index).center());
    }
}

void User::save() const {
    click("Save changes");
    click("Save");
    waitFor([this] { return !hasDialog(); }, "the review to close");
}

QString User::value(const QString& field) const {
    QWidget* widget = await(field, QWidget::staticMetaObject, false);
    if (const auto* box = qobject_cast<QComboBox*>(widget)) {
        return box->currentText();
    }
    return widget ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Value) : QString();
}

QString User::problem(const QString& field) const {
    QWidget* widget = await(field, QWidget::staticMetaObject, false);
    // A field without a problem is described by its hint.
    if (!widget || (qobject_cast<ui::FormField*>(widget->parent()) && !widget->property("invalid").toBool())) {
        return {};
    }
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Description);
}

bool User::isEnabled(const QString& name) const {
    const QWidget* widget = await(name, QWidget::staticMetaObject, false);
    return widget && widget->isEnabled();
}

QString User::focused() const {
    return front()->focusWidget() ? spokenName(front()->focusWidget()) : QString();
}

QString User::sight() const {
    QStringList lines;
    QWidget* top = front();
    for (const QLabel* label : top->findChildren<QLabel*>()) {
        if (label->isVisible() && label->window() == top) {
            lines.append(label->text());
        }
    }
    return '\n' + lines.join('\n') + '\n';
}

QStringList User::rows(const QString& table) const {
    const auto* view = static_cast<QTableView*>(find(table, QTableView::staticMetaObject));
    QStringList lines;
    for (int row = 0; view && row < view->model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < view->model()->columnCount(); ++column) {
            cells.append(view->model()->index(row, column).data().toString());
        }
        lines.append(cells.join(" | "));
    }
    return lines;
}

void User::waitFor(const std::function<bool()>& condition, const QString& what) const {
    if (!QTest::currentTestFailed() && !QTest::qWaitFor(condition, patienceMs)) {
        qWarning().noquote() << "In sight:" << sight().replace('\n', " ¦ ");
        QFAIL(qPrintable("Waited in vain for " + what));
    }
}

void User::awaitJob() const {
    QTRY_VERIFY_WITH_TIMEOUT(std::ranges::none_of(front()->findChildren<QProgressBar*>(), &QWidget::isVisible),
                             10 * patienceMs);
}

void User::sees(const QString& text) const {
    waitFor([&] { return sight().contains(text); }, "the text " + text);
}

void User::seesNo(const QString& text) const {
    waitFor([&] { return !sight().contains(text); }, "the end of the text " + text);
}

} // namespace spillway::test
