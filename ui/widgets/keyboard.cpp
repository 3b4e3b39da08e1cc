#include "ui/widgets/keyboard.h"

#include <QKeyEvent>
#include <QLayout>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace spillway::ui {
namespace {

void collectTabStops(QWidget* widget, QWidgetList& stops);

void collectTabStops(const QLayout* layout, QWidgetList& stops) {
    for (int index = 0; QLayoutItem* item = layout->itemAt(index); ++index) {
        if (item->widget()) {
            collectTabStops(item->widget(), stops);
        } else if (item->layout()) {
            collectTabStops(item->layout(), stops);
        }
    }
}

void collectTabStops(QWidget* widget, QWidgetList& stops) {
    if (!widget || !widget->isVisible()) {
        return;
    }
    if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy()) {
        stops.append(widget);
    } else if (const auto* area = qobject_cast<QScrollArea*>(widget)) {
        collectTabStops(area->widget(), stops);
    } else if (widget->layout()) {
        collectTabStops(widget->layout(), stops);
    } else {
        // A splitter or a tab widget, whose children stand where they are without a layout.
        QWidgetList children = widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        children.removeIf([](const QWidget* child) { return child->isWindow(); });
        std::ranges::stable_sort(children, std::less(),
                                 [](const QWidget* child) { return std::pair(child->y(), child->x()); });
        for (QWidget* child : std::as_const(children)) {
            collectTabStops(child, stops);
        }
    }
}

} // namespace

void orderTabsByLayout(QWidget* window) {
    QWidgetList stops;
    collectTabStops(window, stops);
    for (qsizetype index = 1; index < stops.size(); ++index) {
        QWidget::setTabOrder(stops[index - 1], stops[index]);
    }
}

void scrollIntoSight(QWidget* widget) {
    for (QWidget* around = widget; around && !around->isWindow(); around = around->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(around)) {
            area->ensureWidgetVisible(widget);
        }
    }
}

bool scrollByPageKey(QScrollArea* area, const QKeyEvent* key) {
    const bool down = key->matches(QKeySequence::MoveToNextPage);
    if (!down && !key->matches(QKeySequence::MoveToPreviousPage)) {
        return false;
    }
    area->verticalScrollBar()->triggerAction(down ? QScrollBar::SliderPageStepAdd : QScrollBar::SliderPageStepSub);
    return true;
}

} // namespace spillway::ui
