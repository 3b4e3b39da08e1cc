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

QDBusMessage portalQuestion(const QString& group, const QString& key) {
    QDBusMessage question = QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
    question.setArguments({group, key});
    return question;
}

/// Read wraps its answer in a second variant.
QDBusVariant portalAnswer(const QDBusPendingCall& call) {
    return QDBusPendingReply<QDBusVariant>(call).value().variant().value<QDBusVariant>();
}

/// GNOME's Large Text reaches Qt on X11, as a resolution, but not on Wayland. Every length depends on it, so this
/// waits.
void adoptGnomeTextScale() {
    if (QGuiApplication::platformName().startsWith("wayland") && qgetenv("XDG_CURRENT_DESKTOP").contains("GNOME")) {
        constexpr int mostMilliseconds = 250;
        const QDBusMessage question = portalQuestion("org.gnome.desktop.interface", "text-scaling-factor");
        const QVariant factor =
            portalAnswer(QDBusConnection::sessionBus().asyncCall(question, mostMilliseconds)).variant();
        setDesktopTextScale(factor.isValid() ? factor.toDouble() : 1);
    }
}

} // namespace

DesktopScheme::DesktopScheme() {
    // Without a session bus, asking for one would launch it.
    if (!qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        adoptGnomeTextScale();
        askPortal();
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown) {
            setDesktopIsDark(scheme == Qt::ColorScheme::Dark);
        }
    };
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
    follow(QGuiApplication::styleHints()->colorScheme());
#endif
}

void DesktopScheme::askPortal() {
    QDBusConnection bus = QDBusConnection::sessionBus();
    for (const char* key : {schemeKey, contrastKey}) {
        auto* call = new QDBusPendingCallWatcher(bus.asyncCall(portalQuestion(portalGroup, key)), this);
        connect(call, &QDBusPendingCallWatcher::finished, this, [this, call, key] {
            // Any answer but yes leaves it to the palette.
            const QDBusVariant answer = portalAnswer(*call);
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
