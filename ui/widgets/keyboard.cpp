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
    if (!widget) {
        return;
    }
    // The way starts at the focus, even if that is on a mere holder, or on a control that is just going away.
    QWidget* focused = widget->window()->focusWidget();
    if (!widget->isVisible() || !widget->isEnabled()) {
        if (widget->isAncestorOf(focused)) {
            stops.append(focused);
        }
        return;
    }
    const bool isStop = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
    if (isStop || widget == focused) {
        stops.append(widget);
    }
    if (isStop) {
        return;
    }
    if (const auto* area = qobject_cast<QScrollArea*>(widget)) {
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

bool moveFocus(QWidget* window, bool forward) {
    // Qt's own chain will not do: it also stops at each widget that has a focus proxy, wherever that stands in it.
    QWidgetList stops;
    collectTabStops(window, stops);
    if (!forward) {
        std::reverse(stops.begin(), stops.end());
    }
    QWidget* next = stops.value(stops.indexOf(window->focusWidget()) + 1, stops.value(0));
    if (!next || next == window->focusWidget()) {
        return false;
    }
    next->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    scrollIntoSight(next);
    return true;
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
