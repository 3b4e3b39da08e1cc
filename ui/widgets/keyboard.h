#pragma once

class QKeyEvent;
class QScrollArea;
class QWidget;

namespace spillway::ui {

// The main window and every Dialog call these, so a screen need not.

/// Tab or Shift+Tab. The focus follows the layouts, whatever the order in which the controls were made.
bool moveFocus(QWidget* window, bool forward);

/// Scrolls every area around the widget, if there is one, until it is in sight.
void scrollIntoSight(QWidget* widget);

/// Scrolls for Page Up and Page Down, so that text without a control near it is within the keyboard's reach.
/// It returns false for any other key.
bool scrollByPageKey(QScrollArea* area, const QKeyEvent* key);

} // namespace spillway::ui
