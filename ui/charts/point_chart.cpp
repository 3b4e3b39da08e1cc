#include "ui/charts/point_chart.h"

#include "ui/charts/painting.h"
#include "ui/widgets/labels.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace spillway::ui {
namespace {

/// The side on which a name above this point stays clear of the line: -1 for left, 1 for right, 0 if it is level.
int downhillAt(const QPolygonF& line, QPointF point) {
    const qsizetype index = line.indexOf(point);
    const double fall = index < 0 ? 0 : line.value(index + 1, point).y() - line.value(index - 1, point).y();
    return std::abs(fall) < 4 ? 0 : static_cast<int>(std::copysign(1, fall));
}

} // namespace

PointChart::PointChart(const QString& name, ValueScale scale) : m_scale(std::move(scale)) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFont(chartFont(font()));
}

void PointChart::setData(Data data) {
    m_data = std::move(data);
    fitGrid();
    setChosen(std::nullopt);
    Q_EMIT dataChanged();
}

void PointChart::fitGrid() {
    double lowest = m_data.level.value_or(NAN);
    double highest = m_data.level.value_or(0);
    for (const Point& point : m_data.points) {
        lowest = std::fmin(lowest, point.y);
        highest = std::fmax(highest, point.y);
    }
    if (m_data.isLogarithmic && lowest > 0) {
        m_grid = {std::pow(10, std::floor(std::log10(lowest)))};
        do {
            m_grid.push_back(m_grid.back() * 10);
        } while (m_grid.back() < highest);
        return;
    }
    m_data.isLogarithmic = false;
    const bool hasTop = m_scale.leastTop > 0;
    const double top = hasTop ? m_scale.leastTop : m_scale.ceiling(highest);
    const double bottom = hasTop ? std::max(top - roundCeiling(std::fmax(top - lowest, top / 100) * 1.05), 0.0) : 0;
    m_grid = {bottom, (bottom + top) / 2, top};
}

void PointChart::setChosen(std::optional<size_t> index) {
    m_chosen = index;
    setAccessibleDescription(index ? m_data.points.at(*index).description : QString());
    update();
}

QRectF PointChart::area() const {
    int labels = 36;
    for (const double value : m_grid) {
        labels = std::max(labels, fontMetrics().horizontalAdvance(m_scale.format(value)));
    }
    return QRectF(rect()).adjusted(labels + 10, textPixels(22), -6, -fontMetrics().height() - 10);
}

QPointF PointChart::placeOf(double x, double y) const {
    const QRectF inner = area().adjusted(12, 0, -16, 0);
    const double first = m_data.ticks.front().time;
    const double span = m_data.ticks.back().time - first;
    const double height = m_data.isLogarithmic ? std::log(y / m_grid.front()) / std::log(m_grid.back() / m_grid.front())
                                               : (y - m_grid.front()) / (m_grid.back() - m_grid.front());
    return {inner.left() + (span > 0 ? (x - first) / span : 0.5) * inner.width(),
            inner.bottom() - height * inner.height()};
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
        QToolTip::showText(help->globalPos(), plainToolTip(m_data.points[*index].description), this);
    }
    return true;
}

void PointChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!m_data.ticks.empty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintAxes(painter);
        paintLevels(painter);
        paintPoints(painter);
    }
    if (hasFocus()) {
        paintFocusRing(painter, rect());
    }
}

void PointChart::paintAxes(QPainter& painter) const {
    const QRectF plot = area();
    for (const double value : m_grid) {
        paintGridLine(painter, plot, placeOf(0, value).y(), m_scale.format(value));
    }
    double freeFrom = 0;
    for (const TimeAxis::Tick& tick : m_data.ticks) {
        const double length = fontMetrics().horizontalAdvance(tick.text);
        const double left = std::min(placeOf(tick.time, m_grid.front()).x() - length / 2, width() - length - 3);
        if (left >= freeFrom) {
            painter.drawText(QPointF(left, plot.bottom() + fontMetrics().ascent() + 7), tick.text);
            freeFrom = left + length + 8;
        }
    }
}

void PointChart::paintLevels(QPainter& painter) const {
    const QRectF plot = area();
    painter.setPen(QPen(color(Color::Warning), 1, Qt::DashLine));
    double nameEnd = plot.right();
    if (const auto level = m_data.xLevel;
        level && *level >= m_data.ticks.front().time && *level <= m_data.ticks.back().time) {
        const double x = crisp(placeOf(*level, m_grid.front()).x());
        painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()));
        nameEnd = x > plot.center().x() ? x - labelGap : nameEnd;
    }
    if (m_data.level) {
        const double y = crisp(placeOf(0, *m_data.level).y());
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        const double top = y + textPixels(16) < plot.bottom() ? y + 2 : y - textPixels(15);
        painter.drawText(QRectF(plot.left(), top, nameEnd - plot.left(), textPixels(14)), Qt::AlignRight,
                         m_data.levelName);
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
            const double left = place.x() - length / 2 + downhillAt(line, place) * (length / 2 + 2);
            QRectF name(std::max(std::min(left, width() - length), 0.0), place.y() - textPixels(22), length,
                        textPixels(14));
            name.translate(0, name.intersects(lastName) ? textPixels(30) : 0);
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
