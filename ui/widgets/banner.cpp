#include "ui/widgets/banner.h"

#include <QAccessible>
#include <QPainter>

namespace spillway::ui {

Banner::Banner() {
    QVBoxLayout* words = makeColumn({m_title, m_detail}, 2);
    words->setAlignment(Qt::AlignVCenter);
    QHBoxLayout* layout = makeRow({}, cardGap);
    layout->setContentsMargins(38, 12, 14, 12);
    layout->addLayout(words, 1);
    layout->addLayout(m_buttons);
    setLayout(layout);
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    hide();
}

void Banner::present(Tone tone, const QString& title, const QString& detail) {
    const bool news = isHidden() || title != m_title->text();
    m_tone = tone;
    setTone(m_title, tone);
    showText(m_title, title);
    setStyleProperty(m_detail, "textStyle", QString(title.isEmpty() ? "note" : "hint"));
    showText(m_detail, detail);
    clearLayout(m_buttons);
    setAccessibleName(title);
    setAccessibleDescription(detail);
    // Showing a banner that has no parent yet would open it as a window.
    if (parentWidget()) {
        show();
    } else {
        setAttribute(Qt::WA_WState_ExplicitShowHide, false);
    }
    update();
    if (news) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

QPushButton* Banner::addButton(const QString& text, std::function<void()> clicked) {
    QPushButton* button = makeButton(text, this, std::move(clicked));
    m_buttons->addWidget(button);
    button->show();
    return button;
}

void Banner::addDismissButton() {
    setButtonStyle(addButton(tr("Dismiss"), [this] { hide(); }), ButtonStyle::Quiet);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toneBackground(m_tone));
    painter.drawRoundedRect(rect(), 8, 8);

    // Each tone has a sign of its own shape.
    painter.translate(isRightToLeft() ? width() - 22 : 22, (m_title->isHidden() ? m_detail : m_title)->y() + 8);
    painter.setBrush(toneColor(m_tone));
    if (m_tone == Tone::Warning) {
        painter.drawPolygon(QPolygonF({{0, -7.5}, {8, 6.5}, {-8, 6.5}}));
    } else {
        painter.drawEllipse(QPointF(), 7, 7);
    }
    painter.setPen(QPen(toneBackground(m_tone), 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (m_tone == Tone::Good) {
        painter.drawPolyline(QPolygonF({{-3, 0}, {-1, 2.5}, {3, -2.5}}));
    } else if (m_tone == Tone::Bad) {
        painter.drawLines({QLineF(0, -3.5, 0, 0.5), QLineF(0, 3.4, 0, 3.5)});
    } else if (m_tone == Tone::Warning) {
        painter.drawLines({QLineF(0, -2.5, 0, 1), QLineF(0, 4, 0, 4.1)});
    } else {
        painter.drawLines({QLineF(0, -0.5, 0, 3.5), QLineF(0, -3.5, 0, -3.4)});
    }
}

} // namespace spillway::ui
