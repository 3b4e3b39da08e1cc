#pragma once

#include <QDBusVariant>
#include <QObject>

namespace spillway::ui {

/// Keeps the theme in step with the desktop's choice of light or dark, of high contrast and of large text.
class DesktopScheme : public QObject {
    Q_OBJECT
public:
    DesktopScheme();

private Q_SLOTS:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void askPortal();
};

} // namespace spillway::ui
