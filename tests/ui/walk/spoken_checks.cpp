#include "tests/ui/walk/checks.h"
#include "tests/ui/walk/widgets.h"
#include "ui/charts/chart_or_table.h"
#include "ui/charts/point_chart.h"
#include "ui/charts/time_chart.h"
#include "ui/widgets/fields.h"

#include <QAccessible>
#include <QTableView>
#include <QTest>

#include <algorithm>

namespace spillway::test::walk {
namespace {

QString spoken(QWidget* widget, QAccessible::Text part) {
    return QAccessible::queryAccessibleInterface(widget)->text(part);
}

bool isNamed(QWidget* control) {
    if (!qobject_cast<QComboBox*>(control)) {
        return std::ranges::any_of(spoken(control, QAccessible::Name), [](QChar letter) { return letter.isLetter(); });
    }
    // Qt makes a dropdown speak its current item, so its name must come from a label.
    return std::ranges::any_of(QAccessible::queryAccessibleInterface(control)->relations(QAccessible::Label),
                               [](const auto& label) { return !label.first->text(QAccessible::Name).isEmpty(); });
}

bool showsTable(ui::ChartOrTable* views) {
    QTest::keyClick(views->button(), Qt::Key_Space);
    const auto* table = views->findChild<QTableView*>();
    const bool shown = table && table->isVisible() && table->model()->rowCount() > 0;
    QTest::keyClick(views->button(), Qt::Key_Space);
    return shown;
}

} // namespace

QStringList checkNames(QWidget* window) {
    QStringList findings;
    for (QWidget* control : controlsIn(window)) {
        if (!isNamed(control)) {
            findings.append(finding(control, "has no name"));
        }
    }
    for (QWidget* widget : shownIn(window)) {
        if (const auto* label = qobject_cast<QLabel*>(widget); label && label->textFormat() == Qt::AutoText) {
            findings.append(finding(label, "may take its text for HTML"));
        }
    }
    return findings;
}

QStringList checkProblems(QWidget* window) {
    QStringList findings;
    QStringList shown;
    for (QWidget* widget : shownIn(window)) {
        const auto* label = qobject_cast<QLabel*>(widget);
        if (!label || label->property("tone") != "bad") {
            continue;
        }
        shown.append(label->text());
        const auto* field = enclosing<ui::FormField>(label);
        if (field && spoken(field->control(), QAccessible::Description) != label->text()) {
            findings.append(finding(field->control(), "does not speak its problem"));
        }
    }
    for (QWidget* control : controlsIn(window)) {
        if (control->property("invalid").toBool() && !shown.contains(spoken(control, QAccessible::Description))) {
            findings.append(finding(control, "is marked, but speaks no problem that is shown"));
        }
    }
    return findings;
}

QStringList checkChartTables(QWidget* window) {
    QStringList findings;
    for (QWidget* chart : shownIn(window)) {
        if (!qobject_cast<ui::TimeChart*>(chart) && !qobject_cast<ui::PointChart*>(chart)) {
            continue;
        }
        auto* views = enclosing<ui::ChartOrTable>(chart);
        if (!views || !views->button()->isVisible() || !showsTable(views)) {
            findings.append(finding(chart, "has no table"));
        }
    }
    return findings;
}

} // namespace spillway::test::walk
