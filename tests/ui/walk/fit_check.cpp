#include "tests/ui/walk/checks.h"
#include "tests/ui/walk/painted.h"
#include "tests/ui/walk/widgets.h"
#include "ui/charts/chart_or_table.h"
#include "ui/charts/time_chart.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QHelpEvent>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOption>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace spillway::test::walk {
namespace {

/// A field must show a number whole. Longer input may scroll.
constexpr int shortInput = 10;

bool isViewport(const QWidget* widget) {
    const auto* area = qobject_cast<QAbstractScrollArea*>(widget->parent());
    return area && area->viewport() == widget;
}

QString flawOfSize(const QWidget* widget) {
    const QWidget* parent = widget->parentWidget();
    if (!isViewport(parent) && !widget->size().isEmpty() && !parent->rect().contains(widget->geometry()) &&
        !qobject_cast<const QScrollBar*>(widget)) {
        return QString("sticks out of its place: %1 in %2")
            .arg(QDebug::toString(widget->geometry()), QDebug::toString(parent->size()));
    }
    // A chart's table has a column for each line of the chart, however many those are.
    if (const auto* area = qobject_cast<const QAbstractScrollArea*>(widget);
        area && !qobject_cast<const QPlainTextEdit*>(area) && !enclosing<ui::ChartOrTable>(area) &&
        area->horizontalScrollBar()->maximum() > 0) {
        return QString("scrolls sideways by %1").arg(area->horizontalScrollBar()->maximum());
    }
    QSize least;
    if (const auto* label = qobject_cast<const QLabel*>(widget); label && !label->text().isEmpty()) {
        least = label->minimumSizeHint().expandedTo({0, label->wordWrap() ? label->heightForWidth(label->width()) : 0});
    } else if (qobject_cast<const QAbstractButton*>(widget) && !enclosing<QLineEdit>(widget)) {
        least = widget->minimumSizeHint();
    }
    return widget->size().expandedTo(least) == widget->size() ? QString()
                                                              : QString("is squeezed to %1×%2 from %3×%4")
                                                                    .arg(widget->width())
                                                                    .arg(widget->height())
                                                                    .arg(least.width())
                                                                    .arg(least.height());
}

/// Only the current choice is painted, but the user can pick any.
QStringList flawsOfChoices(const QComboBox* box) {
    QStyleOptionComboBox option;
    option.initFrom(box);
    const int room =
        box->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, box).width();
    QStringList flaws;
    for (int index = 0; index < box->count(); ++index) {
        if (box->fontMetrics().horizontalAdvance(box->itemText(index)) > room) {
            flaws.append("has no room for “" + box->itemText(index) + "”");
        }
    }
    return flaws;
}

bool toolTipCompletes(QWidget* widget, const Painted::Text& text) {
    const QPoint place = text.box.center().toPoint();
    QHelpEvent help(QEvent::ToolTip, place, widget->mapToGlobal(place));
    QApplication::sendEvent(widget, &help);
    const QString tip = QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText().simplified();
    QToolTip::hideText();
    return !tip.isEmpty() && tip.contains(text.words.section("…", 0, 0).simplified());
}

QString flawOfText(QWidget* widget, const Painted::Text& text) {
    // Rows may be scrolled half out of sight.
    const QRectF room = text.clip.adjusted(-1, isViewport(widget) ? -1e6 : -1, 1, isViewport(widget) ? 1e6 : 1);
    if (!room.contains(text.box)) {
        return "clips “" + text.words + "”";
    }
    const QString own = widget->property("text").toString() + widget->property("placeholderText").toString() +
                        widget->parent()->property("plainText").toString();
    // A chart's cursor reads its labels out in full.
    const bool isElided = text.words.contains("…") && !QString(own).remove('&').contains(text.words) &&
                          !qobject_cast<ui::TimeChart*>(widget);
    if (isElided && !toolTipCompletes(widget, text)) {
        return "shortens “" + text.words + "” without a tooltip";
    }
    for (const QLabel* cover : widget->findChildren<QLabel*>(Qt::FindDirectChildrenOnly)) {
        if (cover->isVisible() && text.box.intersects(cover->geometry())) {
            return "has “" + text.words + "” under “" + cover->text() + "”";
        }
    }
    return {};
}

/// The user's own text, which is as long as it is.
bool holdsLongInput(const QWidget* widget) {
    const auto* edit = qobject_cast<const QLineEdit*>(widget);
    return (edit && edit->text().size() > shortInput) || enclosing<QPlainTextEdit>(widget) ||
           (enclosing<QAbstractItemView>(widget) && enclosing<ui::ChartOrTable>(widget));
}

void checkOverlaps(const QWidget* parent, QStringList& findings) {
    QWidgetList children = parent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* child) { return !child->isVisible() || child->isWindow(); });
    while (parent->layout() && !children.isEmpty()) {
        const QWidget* child = children.takeLast();
        for (const QWidget* other : std::as_const(children)) {
            if (other->geometry().intersects(child->geometry())) {
                findings.append(finding(other, "overlaps " + finding(child, {}).trimmed()));
            }
        }
    }
}

} // namespace

QStringList checkFit(QWidget* window) {
    QStringList findings;
    if (const QSize screen = window->screen()->size(); window->size().boundedTo(screen) != window->size()) {
        findings.append(finding(window, "is larger than the screen"));
    }
    checkOverlaps(window, findings);
    for (QWidget* widget : shownIn(window)) {
        QStringList flaws{flawOfSize(widget)};
        for (const Painted::Text& text : holdsLongInput(widget) ? Painted().texts : Painted::by(widget).texts) {
            flaws.append(flawOfText(widget, text));
        }
        if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
            flaws.append(flawsOfChoices(box));
        }
        flaws.removeAll(QString());
        if (!flaws.isEmpty()) {
            findings.append(finding(widget, flaws.join(", and ")));
        }
        checkOverlaps(widget, findings);
    }
    return findings;
}

} // namespace spillway::test::walk
