#include "tests/ui/walk/checks.h"
#include "tests/ui/walk/painted.h"
#include "tests/ui/walk/widgets.h"
#include "ui/charts/point_chart.h"
#include "ui/charts/time_chart.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/switch.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRadioButton>

namespace spillway::test::walk {
namespace {

constexpr double textContrast = 4.5;
constexpr double shapeContrast = 3;

QString tooFaint(const QString& what, const QColor& front, const QColor& back) {
    return QString("has %1 in %2 on %3, only %4:1")
        .arg(what, front.name(), back.name())
        .arg(contrast(front, back), 0, 'f', 2);
}

/// The part of a control whose edge must tell it from its surroundings. A button has its words for that.
QRect edgedPart(const QWidget* control) {
    if (qobject_cast<const ui::Switch*>(control)) {
        return control->rect().adjusted(control->width() / 2, 0, 0, 0);
    }
    if (qobject_cast<const QCheckBox*>(control) || qobject_cast<const QRadioButton*>(control)) {
        return {0, 0, 18, control->height()};
    }
    const bool isField = qobject_cast<const QLineEdit*>(control) || qobject_cast<const QComboBox*>(control) ||
                         qobject_cast<const QPlainTextEdit*>(control);
    return isField ? control->rect().adjusted(0, control->height() - 2, 0, 0) : QRect();
}

/// Whether about a line's worth of pixels stands out from the surroundings, which show in the lower left corner.
bool hasEdge(const QImage& picture) {
    const QColor around = picture.pixelColor(0, picture.height() - 1);
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            count += contrast(picture.pixel(x, y), around) >= shapeContrast ? 1 : 0;
        }
    }
    return count > picture.width() * 2 / 3;
}

void checkChartMarks(QWidget* widget, const Painted& painted, Camera& camera, QStringList& findings) {
    const auto* timeChart = qobject_cast<ui::TimeChart*>(widget);
    const bool hasBars = qobject_cast<ui::BarList*>(widget->parent()) != nullptr;
    if (!timeChart && !hasBars && !qobject_cast<ui::PointChart*>(widget)) {
        return;
    }
    std::vector<QColor> backs{camera.shoot(widget, {0, 0, 1, 1}).pixelColor(0, 0)};
    for (const ui::Span& span : timeChart ? timeChart->data().spans : std::vector<ui::Span>()) {
        backs.push_back(ui::toneBackground(span.tone));
    }
    for (const QColor& mark : hasBars ? painted.fills : painted.polylines) {
        for (const QColor& back : backs) {
            if (contrast(mark, back) < shapeContrast) {
                findings.append(finding(widget, tooFaint("a mark", mark, back)));
            }
        }
    }
}

} // namespace

QStringList checkContrast(QWidget* window) {
    // A focus ring would stand in for a missing edge.
    if (QWidget* focused = window->focusWidget()) {
        focused->clearFocus();
    }
    QStringList findings;
    Camera camera;
    for (QWidget* widget : shownIn(window)) {
        // WCAG asks nothing of what is disabled.
        if (!widget->isEnabled()) {
            continue;
        }
        const Painted painted = Painted::by(widget);
        for (const Painted::Text& text : painted.texts) {
            const QRect place = (text.box.adjusted(0, -2, 0, 2) & text.clip).toRect();
            const QColor back = place.isEmpty() ? QColor() : commonestColor(camera.shoot(widget, place));
            if (back.isValid() && contrast(text.ink, back) < textContrast) {
                findings.append(finding(widget, tooFaint("“" + text.words + "”", text.ink, back)));
            }
        }
        checkChartMarks(widget, painted, camera, findings);
        if (const QRect part = edgedPart(widget); !part.isEmpty() && !hasEdge(camera.shoot(widget, part))) {
            findings.append(finding(widget, "has no edge of 3:1"));
        }
    }
    return findings;
}

} // namespace spillway::test::walk
