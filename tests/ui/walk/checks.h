#pragma once

#include <QStringList>

class QWidget;

// Each check looks at one window as it stands, and returns what is wrong with it, one finding a line.
namespace spillway::test::walk {

/// Every control has a name that a screen reader can speak, and no label guesses whether its text is HTML.
QStringList checkNames(QWidget* window);

/// A problem that is shown by a field is the accessible description of its control.
QStringList checkProblems(QWidget* window);

/// Every chart has a button in sight that shows its data as a table.
QStringList checkChartTables(QWidget* window);

/// Tab goes round all enabled controls and brings each into sight. The window must be active.
QStringList checkTabOrder(QWidget* window);

/// Each control has a mark of 3:1 while it has the focus. The window must be active.
QStringList checkFocusMarks(QWidget* window);

/// WCAG AA: 4.5:1 for text, and 3:1 for the edge of a field and for the marks of a chart.
QStringList checkContrast(QWidget* window);

/// Nothing is squeezed, covered or scrolls sideways, and text is cut only with an ellipsis and a tooltip.
QStringList checkFit(QWidget* window);

} // namespace spillway::test::walk
