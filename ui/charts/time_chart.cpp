#include "ui/charts/time_chart.h"

#include "ui/charts/painting.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace spillway::ui {

TimeChart::TimeChart(const QString& name, TimeAxis* axis, ValueScale scale) : m_axis(axis), m_scale(std::move(scale)) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(axis, &TimeAxis::shownChanged, this, &TimeChart::invalidate);
    connect(axis, &TimeAxis::cursorMoved, this, [this] { update(); });
}

void TimeChart::setData(ChartData data) {
    m_data = std::move(data);
    invalidate();
    Q_EMIT dataChanged();
}

void TimeChart::growWithWindow(int leastHeight) {
    m_leastHeight = textPixels(leastHeight);
    setMinimumHeight(*m_leastHeight);
}

void TimeChart::followWindow() {
    setMinimumHeight(*m_leastHeight + std::max(window()->height() - textPixels(760), 0) / 4);
}

bool TimeChart::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        followWindow();
    }
    return false;
}

const Plot& TimeChart::plot() {
    if (!m_plot) {
        m_plot.emplace(m_data, m_scale, *m_axis, size(), font());
    }
    return *m_plot;
}

void TimeChart::invalidate() {
    m_plot.reset();
    m_picture = {};
    update();
}

double TimeChart::timeUnder(double x) {
    return std::clamp(plot().timeOf(x), m_axis->shown().from, m_axis->shown().to);
}

bool TimeChart::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::PaletteChange:
    case QEvent::StyleChange:
    case QEvent::FontChange:
        invalidate();
        break;
    case QEvent::Show:
        if (m_leastHeight) {
            window()->installEventFilter(this);
            followWindow();
        }
        break;
    case QEvent::Leave:
    case QEvent::FocusOut:
        m_axis->setCursor(std::nullopt);
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void TimeChart::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatioF()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(color(Color::Surface));
        QPainter painter(&m_picture);
        plot().paint(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    if (m_drag && !m_drag->pans) {
        QColor shade = color(Color::Accent);
        shade.setAlpha(50);
        painter.fillRect(QRectF(QPointF(m_drag->startX, 0), QPointF(m_drag->x, height())).normalized() & plot().area(),
                         shade);
    }
    if (const auto cursor = m_axis->cursor(); cursor && m_axis->shown().contains(*cursor)) {
        plot().paintCursor(painter, *cursor, underMouse() || hasFocus());
    }
    if (hasFocus()) {
        paintFocusRing(painter, rect());
    }
}

void TimeChart::mousePressEvent(QMouseEvent* event) {
    const bool pans = event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier);
    if (pans || event->button() == Qt::LeftButton) {
        m_drag = {.startX = event->position().x(), .x = event->position().x(), .pans = pans};
    }
}

void TimeChart::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (m_drag) {
        if (m_drag->pans) {
            m_axis->panBy(plot().timeOf(m_drag->x) - plot().timeOf(x));
        }
        m_drag->x = x;
    }
    // The time beside the values is that of their point.
    const double time = timeUnder(x);
    const QPointF* point = m_data.series.empty() ? nullptr : pointAt(m_data.series.front(), time);
    const bool snaps = point && !m_data.series.front().stepped && m_axis->shown().contains(point->x());
    m_axis->setCursor(snaps ? point->x() : time);
}

void TimeChart::mouseReleaseEvent(QMouseEvent* event) {
    const auto drag = std::exchange(m_drag, std::nullopt);
    update();
    if (!drag || drag->pans) {
        return;
    }
    const double x = event->position().x();
    if (std::abs(x - drag->startX) < QApplication::startDragDistance()) {
        Q_EMIT clicked(timeUnder(x));
    } else {
        m_axis->zoomTo({timeUnder(std::min(x, drag->startX)), timeUnder(std::max(x, drag->startX))});
    }
}

void TimeChart::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    m_axis->resetZoom();
}

void TimeChart::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_axis->zoomBy(std::pow(0.8, notches.y()), timeUnder(event->position().x()));
    } else if (m_axis->isZoomed() && std::abs(notches.x()) > std::abs(notches.y())) {
        m_axis->panBy(-notches.x() * m_axis->shown().length() / 10);
    } else {
        event->ignore();
    }
}

void TimeChart::keyPressEvent(QKeyEvent* event) {
    const Interval shown = m_axis->shown();
    const double pivot = m_axis->cursor().value_or(shown.from + shown.length() / 2);
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right: {
        const int direction = event->key() == Qt::Key_Left ? -1 : 1;
        if (event->modifiers().testFlag(Qt::ShiftModifier)) {
            m_axis->panBy(direction * shown.length() / 5);
        } else {
            stepCursor(direction);
        }
        break;
    }
    case Qt::Key_Home:
    case Qt::Key_End:
        moveCursorTo(event->key() == Qt::Key_Home ? shown.from : shown.to);
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        m_axis->zoomBy(event->key() == Qt::Key_Minus ? 2 : 0.5, pivot);
        break;
    case Qt::Key_0:
        m_axis->resetZoom();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        Q_EMIT clicked(pivot);
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

/// Goes to the next point of the first series, or further where points lie too close to tell apart.
void TimeChart::stepCursor(int direction) {
    const Interval shown = m_axis->shown();
    double time = direction > 0 ? shown.from : shown.to;
    if (const auto cursor = m_axis->cursor()) {
        time = *cursor + direction * shown.length() / 100;
    }
    if (!m_data.series.empty()) {
        const auto& points = m_data.series.front().points;
        const auto next = std::ranges::lower_bound(points, time, {}, &QPointF::x);
        if (direction > 0 && next != points.end()) {
            time = next->x();
        } else if (direction < 0 && next != points.begin()) {
            time = (next != points.end() && next->x() == time ? next : next - 1)->x();
        }
    }
    moveCursorTo(std::clamp(time, m_axis->extent().from, m_axis->extent().to));
}

void TimeChart::moveCursorTo(double time) {
    const Interval shown = m_axis->shown();
    m_axis->panBy(time - std::clamp(time, shown.from, shown.to));
    m_axis->setCursor(time);
    setAccessibleDescription(plot().describe(time));
}

} // namespace spillway::ui
