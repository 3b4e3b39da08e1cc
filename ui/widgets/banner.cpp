#include "ui/widgets/banner.h"

#include <QAccessible>
#include <QPainter>

namespace spillway::ui {
namespace {

/// The buttons stand beside the words, or under them where they would leave the words too little room.
class BannerLayout : public QBoxLayout {
public:
    BannerLayout(QLayout* words, QLayout* buttons) : QBoxLayout(LeftToRight), m_buttons(buttons) {
        addLayout(words, 1);
        addLayout(buttons);
        buttons->setAlignment(Qt::AlignLeading);
    }

    void setGeometry(const QRect& area) override {
        const bool isNarrow = area.width() < textPixels(560) && m_buttons->sizeHint().width() > area.width() / 4;
        setDirection(isNarrow ? TopToBottom : LeftToRight);
        QBoxLayout::setGeometry(area);
    }

private:
    const QLayout* m_buttons;
};

} // namespace

Banner::Banner() {
    auto* layout = new BannerLayout(makeColumn({nullptr, m_title, m_detail, nullptr}, 2), m_buttons);
    layout->setSpacing(cardGap);
    layout->setContentsMargins(38, 12, 14, 12);
    setLayout(layout);
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    hide();
}

void Banner::present(Tone tone, const QString& title, const QString& detail) {
    if (title.isEmpty() && detail.isEmpty()) {
        hide();
        return;
    }
    const bool news = isHidden() || title != m_title->text();
    m_tone = tone;
    setTone(m_title, tone);
    reword(title, detail);
    clearLayout(m_buttons);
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

void Banner::reword(const QString& title, const QString& detail) {
    showText(m_title, title);
    setStyleProperty(m_detail, "textStyle", QString(title.isEmpty() ? "note" : "hint"));
    showText(m_detail, detail);
    setAccessibleName(title);
    setAccessibleDescription(detail);
}

void Banner::report(Tone tone, const QString& title, const QString& detail) {
    present(tone, title, detail);
    addDismissButton();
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
