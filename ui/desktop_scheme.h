#pragma once

#include <QObject>

#ifdef SPILLWAY_ASKS_PORTAL
#include <QDBusVariant>
#endif

namespace spillway::ui {

/// Keeps Scheme::System in step with the desktop's choice of light or dark.
class DesktopScheme : public QObject {
    Q_OBJECT
public:
    DesktopScheme();

#ifdef SPILLWAY_ASKS_PORTAL
private Q_SLOTS:
    void takeAnswer(const QDBusVariant& value);
    void takeChange(const QString& group, const QString& key, const QDBusVariant& value);
#endif
};

} // namespace spillway::ui
