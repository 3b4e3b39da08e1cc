#pragma once

#include <QString>

class QWidget;

namespace spillway::ui {

/// Tells a user who is looking elsewhere, as far as the desktop lets it. Both are plain text.
void notifyDesktop(QWidget& window, const QString& title, const QString& text);

} // namespace spillway::ui
