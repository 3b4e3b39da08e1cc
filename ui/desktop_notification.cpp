#include "ui/desktop_notification.h"

#include <QApplication>
#include <QWidget>

#ifdef Q_OS_LINUX
#include <QDBusConnection>
#include <QDBusMessage>
#else
#include <QSystemTrayIcon>
#include <QTimer>
#endif

namespace spillway::ui {

void notifyDesktop(QWidget& window, const QString& title, const QString& text) {
    QApplication::alert(&window);
#ifdef Q_OS_LINUX
    // Without a session bus, asking for one would launch it.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        return;
    }
    constexpr const char* service = "org.freedesktop.Notifications";
    constexpr uchar critical = 2;
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    // The body may be read as markup.
    call.setArguments({QString("Spillway"), 0U, QString("dialog-warning"), title, text.toHtmlEscaped(), QStringList(),
                       QVariantMap{{"urgency", QVariant::fromValue(critical)}}, -1});
    QDBusConnection::sessionBus().send(call);
#else
    auto* icon = new QSystemTrayIcon(window.windowIcon(), &window);
    icon->show();
    icon->showMessage(title, text, QSystemTrayIcon::Critical);
    QTimer::singleShot(std::chrono::minutes(1), icon, &QObject::deleteLater);
#endif
}

} // namespace spillway::ui
