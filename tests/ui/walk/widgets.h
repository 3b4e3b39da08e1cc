#pragma once

#include <QWidget>

namespace spillway::test::walk {

/// What is shown in this window, even if it is scrolled out of sight.
QWidgetList shownIn(QWidget* window);

/// Those of them that a user works, by whatever means.
QWidgetList controlsIn(QWidget* window);

/// The nearest widget of this type around the widget, within its window.
template <typename Type>
Type* enclosing(const QWidget* widget) {
    while (!widget->isWindow()) {
        QWidget* parent = widget->parentWidget();
        if (auto* found = qobject_cast<Type*>(parent)) {
            return found;
        }
        widget = parent;
    }
    return nullptr;
}

/// Such as: QPushButton “Save” has no name
QString finding(const QWidget* widget, const QString& flaw);

} // namespace spillway::test::walk
