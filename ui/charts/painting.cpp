#include "ui/charts/painting.h"

#include "ui/widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace spillway::ui {

QFont chartFont(QFont font) {
    font.setPixelSize(textPixels(11));
    return font;
}

double crisp(double position) {
    return std::floor(position) + 0.5;
}

void paintGridLine(QPainter& painter, const QRectF& area, double y, const QString& label) {
    painter.setPen(color(Color::Line));
    painter.drawLine(QLineF(area.left(), crisp(y), area.right(), crisp(y)));
    painter.setPen(color(Color::Muted));
    painter.drawText(QRectF(-20, crisp(y) - 20, area.left() - labelGap + 20, 40), Qt::AlignRight | Qt::AlignVCenter,
                     label);
}

void paintFocusRing(QPainter& painter, const QRect& chart) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color(Color::Accent), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(chart.adjusted(1, 1, -1, -1), 4, 4);
}

} // namespace spillway::ui
