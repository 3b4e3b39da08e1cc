#pragma once

#include <QFont>
#include <QRectF>

class QPainter;

namespace spillway::ui {

// What every kind of chart paints alike.

/// Between an axis and its labels.
inline constexpr double labelGap = 6;

QFont chartFont(QFont font);

/// The middle of the pixel, where a thin line stays sharp.
double crisp(double position);

/// A line across the area, with its label to the left.
void paintGridLine(QPainter& painter, const QRectF& area, double y, const QString& label);

void paintFocusRing(QPainter& painter, const QRect& chart);

} // namespace spillway::ui
