#include "ui/widgets/switch.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace spillway::ui {
namespace {

constexpr int trackWidth = 36;
constexpr int trackHeight = 20;
constexpr int ringRoom = 3;
constexpr int wordGap = 8;

} // namespace

Switch::Switch(const QString& name) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize Switch::sizeHint() const {
    const int word = std::max(fontMetrics().horizontalAdvance(tr("On")), fontMetrics().horizontalAdvance(tr("Off")));
    return {word + wordGap + trackWidth + ringRoom + 1, trackHeight + 2 * ringRoom};
}

void Switch::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    const QRectF track(width() - trackWidth - ringRoom, (height() - trackHeight) / 2.0, trackWidth, trackHeight);
    const double radius = trackHeight / 2.0;

    painter.setPen(color(Color::Text));
    painter.drawText(QRectF(0, 0, track.left() - wordGap, height()), Qt::AlignRight | Qt::AlignVCenter,
                     isChecked() ? tr("On") : tr("Off"));
    if (hasFocus()) {
        painter.setPen(QPen(color(Color::Text), 1.5));
        painter.drawRoundedRect(track.adjusted(-2, -2, 2, 2), radius + 2, radius + 2);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color(isChecked() ? Color::Accent : Color::Outline));
    painter.drawRoundedRect(track, radius, radius);
    painter.setBrush(color(isChecked() ? Color::OnAccent : Color::Surface));
    painter.drawEllipse(QPointF(isChecked() ? track.right() - radius : track.left() + radius, track.center().y()), 7,
                        7);
}

} // namespace spillway::ui
