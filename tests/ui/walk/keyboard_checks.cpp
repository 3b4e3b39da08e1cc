#include "tests/ui/walk/checks.h"
#include "tests/ui/walk/painted.h"
#include "tests/ui/walk/widgets.h"
#include "ui/widgets/keyboard.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QRadioButton>
#include <QTest>
#include <QTextBrowser>

#include <algorithm>
#include <utility>

namespace spillway::test::walk {
namespace {

/// The outline of a check box has about as many.
constexpr int leastMarkPixels = 30;

/// Tab stops once in a group of radio buttons, and the arrows go on from there.
bool isReached(QWidget* control, const QWidgetList& stops) {
    const auto* radio = qobject_cast<QRadioButton*>(control);
    return stops.contains(control) ||
           (radio && radio->group() &&
            std::ranges::any_of(radio->group()->buttons(), [&](QWidget* other) { return stops.contains(other); }));
}

/// In a page of the manual, Tab goes from link to link before it leaves.
void pressTab(QWidget* window) {
    const auto* page = qobject_cast<QTextBrowser*>(window->focusWidget());
    int link = -1;
    do {
        QTest::keyClick(window->focusWidget() ? window->focusWidget() : window, Qt::Key_Tab);
    } while (page && window->focusWidget() == page &&
             std::exchange(link, page->textCursor().position()) < page->textCursor().position());
}

/// The pixels that the focus changes, and that stand out from what was there or from what is around the control.
int markPixels(QWidget* control) {
    QWidget* window = control->window();
    const QRect place =
        QRect(control->mapTo(window, QPoint()), control->size()).adjusted(-1, -1, 1, 1) & window->rect();
    control->clearFocus();
    const QImage plain = window->grab(place).toImage();
    control->setFocus(Qt::TabFocusReason);
    if (auto* edit = qobject_cast<QLineEdit*>(control)) {
        edit->deselect();
    }
    const QImage focused = window->grab(place).toImage();
    const QColor around = plain.pixelColor(0, 0);
    int count = 0;
    for (int y = 0; y < plain.height() && count < leastMarkPixels; ++y) {
        for (int x = 0; x < plain.width(); ++x) {
            const QRgb before = plain.pixel(x, y);
            const QRgb now = focused.pixel(x, y);
            count += now != before && (contrast(now, before) >= 3 || contrast(now, around) >= 3) ? 1 : 0;
        }
    }
    return count;
}

} // namespace

QStringList checkTabOrder(QWidget* window) {
    QStringList findings;
    QWidgetList stops;
    for (;;) {
        pressTab(window);
        QWidget* stop = window->focusWidget();
        if (!stop || stops.contains(stop)) {
            if (stop && (stop != stops.first() || (stops.size() == 1 && controlsIn(window).size() > 1))) {
                findings.append(finding(stop, "traps Tab"));
            }
            break;
        }
        stops.append(stop);
        if (stop->visibleRegion().isEmpty()) {
            findings.append(finding(stop, "takes the focus out of sight"));
        }
    }
    for (QWidget* control : controlsIn(window)) {
        if (control->isEnabled() && !isReached(control, stops)) {
            findings.append(finding(control, "is not reached by Tab"));
        }
    }
    return findings;
}

QStringList checkFocusMarks(QWidget* window) {
    QStringList findings;
    for (QWidget* control : controlsIn(window)) {
        ui::scrollIntoSight(control);
        if (control->isEnabled() && markPixels(control) < leastMarkPixels) {
            findings.append(finding(control, "does not show the focus"));
        }
    }
    return findings;
}

} // namespace spillway::test::walk
