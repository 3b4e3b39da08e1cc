#include "tests/ui/walk/widgets.h"

#include "ui/widgets/bar_list.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>

namespace spillway::test::walk {
namespace {

bool isControl(const QWidget* widget) {
    if (const auto* bars = qobject_cast<const ui::BarList*>(widget)) {
        return bars->count() > 0;
    }
    // A header or a field's clear button is a part of its control.
    if (enclosing<QAbstractItemView>(widget) || enclosing<QLineEdit>(widget) || enclosing<QTabBar>(widget) ||
        widget->focusProxy()) {
        return false;
    }
    return (widget->focusPolicy() & Qt::TabFocus) != 0 || qobject_cast<const QAbstractButton*>(widget) ||
           qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QComboBox*>(widget) ||
           qobject_cast<const QAbstractItemView*>(widget) || qobject_cast<const QPlainTextEdit*>(widget) ||
           qobject_cast<const QTabBar*>(widget);
}

} // namespace

QWidgetList shownIn(QWidget* window) {
    QWidgetList widgets = window->findChildren<QWidget*>();
    widgets.removeIf([window](const QWidget* widget) { return !widget->isVisible() || widget->window() != window; });
    return widgets;
}

QWidgetList controlsIn(QWidget* window) {
    QWidgetList widgets = shownIn(window);
    widgets.removeIf(std::not_fn(isControl));
    return widgets;
}

QString finding(const QWidget* widget, const QString& flaw) {
    QString name = widget->accessibleName().isEmpty() ? widget->property("text").toString() : widget->accessibleName();
    for (const QWidget* around = widget; name.isEmpty() && around; around = around->parentWidget()) {
        name = around->accessibleName() + around->accessibleDescription();
    }
    return QString("%1 “%2” %3").arg(widget->metaObject()->className(), name.left(60).simplified(), flaw);
}

} // namespace spillway::test::walk
