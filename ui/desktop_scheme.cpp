#include "ui/desktop_scheme.h"

#include "ui/widgets/theme.h"

#include <QGuiApplication>
#include <QStyleHints>

#ifdef SPILLWAY_ASKS_PORTAL
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace spillway::ui {

#ifdef SPILLWAY_ASKS_PORTAL

namespace {

constexpr const char* portalService = "org.freedesktop.portal.Desktop";
constexpr const char* portalPath = "/org/freedesktop/portal/desktop";
constexpr const char* portalSettings = "org.freedesktop.portal.Settings";
constexpr const char* portalGroup = "org.freedesktop.appearance";
constexpr const char* portalKey = "color-scheme";
constexpr uint prefersDark = 1;

} // namespace

DesktopScheme::DesktopScheme() {
    // Without a session bus, asking for one would launch it.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        return;
    }
    QDBusConnection bus = QDBusConnection::sessionBus();
    QDBusMessage question = QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
    question.setArguments({QString(portalGroup), QString(portalKey)});
    bus.callWithCallback(question, this, SLOT(takeAnswer(QDBusVariant)));
    bus.connect(portalService, portalPath, portalSettings, "SettingChanged", this,
                SLOT(takeChange(QString, QString, QDBusVariant)));
}

void DesktopScheme::takeAnswer(const QDBusVariant& value) {
    // Read wraps its answer in a second variant.
    if (value.variant().value<QDBusVariant>().variant().toUInt() == prefersDark) {
        setDesktopIsDark(true);
    }
}

void DesktopScheme::takeChange(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == portalGroup && key == portalKey) {
        setDesktopIsDark(value.variant().toUInt() == prefersDark);
    }
}

#elif QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)

DesktopScheme::DesktopScheme() {
    const auto follow = [](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown) {
            setDesktopIsDark(scheme == Qt::ColorScheme::Dark);
        }
    };
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
    follow(QGuiApplication::styleHints()->colorScheme());
}

#else

DesktopScheme::DesktopScheme() = default;

#endif

} // namespace spillway::ui
