#include "ui/desktop_scheme.h"

#include "ui/widgets/theme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QGuiApplication>
#include <QStyleHints>

namespace spillway::ui {
namespace {

constexpr const char* portalService = "org.freedesktop.portal.Desktop";
constexpr const char* portalPath = "/org/freedesktop/portal/desktop";
constexpr const char* portalSettings = "org.freedesktop.portal.Settings";
constexpr const char* portalGroup = "org.freedesktop.appearance";
constexpr const char* schemeKey = "color-scheme";
constexpr const char* contrastKey = "contrast";
/// Dark, or high contrast.
constexpr uint portalYes = 1;

} // namespace

DesktopScheme::DesktopScheme() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown) {
            setDesktopIsDark(scheme == Qt::ColorScheme::Dark);
        }
    };
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
    follow(QGuiApplication::styleHints()->colorScheme());
#endif
    // Without a session bus, asking for one would launch it.
    if (!qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        askPortal();
    }
}

void DesktopScheme::askPortal() {
    QDBusConnection bus = QDBusConnection::sessionBus();
    for (const char* key : {schemeKey, contrastKey}) {
        QDBusMessage question = QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
        question.setArguments({QString(portalGroup), QString(key)});
        auto* call = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
        connect(call, &QDBusPendingCallWatcher::finished, this, [this, call, key] {
            // Read wraps its answer in a second variant. Any answer but yes leaves it to the palette.
            const auto answer = QDBusPendingReply<QDBusVariant>(*call).value().variant().value<QDBusVariant>();
            if (answer.variant().toUInt() == portalYes) {
                takeSetting(portalGroup, key, answer);
            }
        });
    }
    bus.connect(portalService, portalPath, portalSettings, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
}

void DesktopScheme::takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == portalGroup && (key == schemeKey || key == contrastKey)) {
        (key == schemeKey ? setDesktopIsDark : setDesktopWantsContrast)(value.variant().toUInt() == portalYes);
    }
}

} // namespace spillway::ui
