#include "ui/charts/point_chart.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace spillway::ui {

PointChart::PointChart(const QString& name, ValueScale scale) : m_scale(std::move(scale)) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    QFont small = font();
    small.setPixelSize(11);
    setFont(small);
}

void PointChart::setData(Data data) {
    m_data = std::move(data);
    double lowest = m_data.level.value_or(m_scale.leastTop);
    double highest = m_data.level.value_or(0);
    for (const Point& point : m_data.points) {
        lowest = std::fmin(lowest, point.y);
        highest = std::fmax(highest, point.y);
    }
    const bool hasTop = m_scale.leastTop > 0;
    m_top = hasTop ? m_scale.leastTop : roundCeiling(highest);
    m_bottom = hasTop ? std::max(m_top - roundCeiling(std::max(m_top - lowest, m_top / 100) * 1.05), 0.0) : 0;
    setChosen(std::nullopt);
}

void PointChart::setChosen(std::optional<size_t> index) {
    m_chosen = index;
    setAccessibleDescription(index ? m_data.points.at(*index).description : QString());
    update();
}

QRectF PointChart::area() const {
    const int labels = std::max({36, fontMetrics().horizontalAdvance(m_scale.format(m_top)),
                                 fontMetrics().horizontalAdvance(m_scale.format((m_bottom + m_top) / 2))});
    return QRectF(rect()).adjusted(labels + 10, 22, -6, -fontMetrics().height() - 10);
}

QPointF PointChart::placeOf(double x, double y) const {
    const QRectF inner = area().adjusted(12, 0, -16, 0);
    const double first = m_data.ticks.front().time;
    const double span = m_data.ticks.back().time - first;
    return {inner.left() + (span > 0 ? (x - first) / span : 0.5) * inner.width(),
            inner.bottom() - (y - m_bottom) / (m_top - m_bottom) * inner.height()};
}

std::optional<size_t> PointChart::nearest(QPointF place) const {
    std::optional<size_t> best;
    double shortest = width() + height();
    for (size_t index = 0; const Point& point : m_data.points) {
        if (const double distance = QLineF(place, placeOf(point.x, point.y)).length(); distance < shortest) {
            shortest = distance;
            best = index;
        }
        ++index;
    }
    return best;
}

bool PointChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto index = nearest(help->pos())) {
        QToolTip::showText(help->globalPos(),
                           Qt::convertFromPlainText(m_data.points[*index].description, Qt::WhiteSpaceNormal), this);
    }
    return true;
}

void PointChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!m_data.ticks.empty()) {
        paintAxes(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        paintPoints(painter);
    }
    if (hasFocus()) {
        painter.setPen(QPen(color(Color::Accent), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 4, 4);
    }
}

void PointChart::paintAxes(QPainter& painter) const {
    const QRectF plot = area();
    for (const double value : {m_bottom, (m_bottom + m_top) / 2, m_top}) {
        const double y = placeOf(0, value).y();
        painter.setPen(color(Color::Line));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(color(Color::Muted));
        painter.drawText(QRectF(0, y - 10, plot.left() - 6, 20), Qt::AlignRight | Qt::AlignVCenter,
                         m_scale.format(value));
    }
    double freeFrom = 0;
    for (const TimeAxis::Tick& tick : m_data.ticks) {
        const double length = fontMetrics().horizontalAdvance(tick.text);
        const double left = std::min(placeOf(tick.time, 0).x() - length / 2, width() - length - 3);
        if (left >= freeFrom) {
            painter.drawText(QPointF(left, plot.bottom() + fontMetrics().ascent() + 7), tick.text);
            freeFrom = left + length + 8;
        }
    }
    if (m_data.level) {
        const double y = placeOf(0, *m_data.level).y();
        painter.setPen(QPen(color(Color::Warning), 1, Qt::DashLine));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        const double top = y + 16 < plot.bottom() ? y + 2 : y - 15;
        painter.drawText(QRectF(plot.left(), top, plot.width(), 14), Qt::AlignRight, m_data.levelName);
    }
}

void PointChart::paintPoints(QPainter& painter) const {
    QPolygonF line;
    for (const Point& point : m_data.points) {
        if (point.isOnLine && !std::isnan(point.y)) {
            line.append(placeOf(point.x, point.y));
        }
    }
    painter.setPen(seriesPen({}));
    painter.drawPolyline(line);
    QRectF lastName;
    for (size_t index = 0; const Point& point : m_data.points) {
        const bool isChosen = index++ == m_chosen;
        if (std::isnan(point.y)) {
            continue;
        }
        const QPointF place = placeOf(point.x, point.y);
        painter.setPen(QPen(color(point.isOnLine ? Color::Accent : Color::Muted), 1.5));
        painter.setBrush(color(point.isOnLine ? Color::Accent : Color::Surface));
        painter.drawEllipse(place, 3, 3);
        painter.setPen(QPen(color(Color::Text), 1.5));
        painter.setBrush(Qt::NoBrush);
        if (isChosen) {
            painter.drawEllipse(place, 7, 7);
        }
        if (!point.name.isEmpty()) {
            const double length = fontMetrics().horizontalAdvance(point.name) + 2;
            QRectF name(std::max(std::min(place.x() - length / 2, width() - length), 0.0), place.y() - 22, length, 14);
            name.translate(0, name.intersects(lastName) ? 30 : 0);
            painter.drawText(name, Qt::AlignCenter, point.name);
            lastName = name;
        }
    }
}

void PointChart::mousePressEvent(QMouseEvent* event) {
    if (const auto index = nearest(event->position())) {
        pick(*index);
    }
}

void PointChart::keyPressEvent(QKeyEvent* event) {
    if (m_data.points.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const auto next = static_cast<ptrdiff_t>(m_chosen.value_or(0)) + (event->key() == Qt::Key_Left ? -1 : 1);
    pick(static_cast<size_t>(std::clamp<ptrdiff_t>(next, 0, std::ssize(m_data.points) - 1)));
}

void PointChart::pick(size_t index) {
    setChosen(index);
    Q_EMIT picked(index);
}

} // namespace spillway::ui
