#include "ui/screens/chains/order_card.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>

#include <algorithm>
#include <climits>
#include <optional>
#include <utility>

namespace spillway::ui {

class OrderCard::Chip : public QPushButton {
public:
    Chip(OrderCard& card, int position) : m_card(card), m_position(position) {
        setProperty("buttonStyle", "chip");
        setCheckable(true);
        setCursor(Qt::OpenHandCursor);
        QVBoxLayout* lines = makeColumn({m_name}, 1);
        lines->addLayout(makeRow({m_type, m_mark, nullptr}, 6));
        lines->setContentsMargins(10, 6, 10, 6);
        setLayout(lines);
        for (QLabel* label : {m_name, m_type, m_mark}) {
            label->setAttribute(Qt::WA_TransparentForMouseEvents);
        }
        connect(this, &QPushButton::clicked, this, [this] { Q_EMIT m_card.picked(m_position); });
    }

    void present(const Entry& entry, int count) {
        const auto shortened = [this](const QString& text) {
            return fontMetrics().elidedText(text, Qt::ElideMiddle, textPixels(150));
        };
        m_name->setText(QString("%1 · %2").arg(QString::number(m_position + 1), shortened(entry.name)));
        m_type->setText(shortened(entry.type));
        showText(m_mark, entry.mark);
        setTone(m_mark, entry.tone);
        setAccessibleName(entry.name);
        setAccessibleDescription((OrderCard::tr("%1, number %2 of %3. Ctrl+Left and Ctrl+Right move it.")
                                      .arg(entry.type, QString::number(m_position + 1), QString::number(count)) +
                                  ' ' + entry.mark)
                                     .trimmed());
        setChecked(m_position == m_card.m_picked);
        updateGeometry();
    }

    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void nextCheckState() override {}

    void mousePressEvent(QMouseEvent* event) override {
        m_grip = event->pos();
        QPushButton::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const QPoint offset = event->pos() - m_grip;
        if (!m_home && isDown() && offset.manhattanLength() >= QApplication::startDragDistance()) {
            m_home = geometry();
            raise();
        }
        if (m_home) {
            move(pos() + offset);
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (!m_home) {
            QPushButton::mouseReleaseEvent(event);
            return;
        }
        const QPoint dropped = mapToParent(event->pos());
        setGeometry(*m_home);
        m_home.reset();
        setDown(false);
        Q_EMIT m_card.moved(m_position, m_card.positionNearest(dropped, m_position));
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int last = static_cast<int>(m_card.m_chips.size()) - 1;
        const int beside = std::clamp(m_position + (event->key() == Qt::Key_Left ? -1 : 1), 0, last);
        if (event->key() == Qt::Key_Delete) {
            Q_EMIT m_card.removed(m_position);
        } else if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
            QPushButton::keyPressEvent(event);
        } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
            Q_EMIT m_card.moved(m_position, beside);
        } else {
            Q_EMIT m_card.picked(beside);
        }
    }

private:
    OrderCard& m_card;
    int m_position;
    QPoint m_grip;
    /// Its place in the row, while it is being dragged.
    std::optional<QRect> m_home;
    QLabel* m_name = makeLabel({}, TextStyle::Strong);
    QLabel* m_type = makeLabel({}, TextStyle::Hint);
    QLabel* m_mark = makeLabel({}, TextStyle::Hint);
};

OrderCard::OrderCard() : Card(tr("Order")) {
    m_add->setAccessibleName(tr("Add a middleware"));
    addToHeader(m_add);
    body()->addLayout(m_row);
}

void OrderCard::present(const std::vector<Entry>& entries, int picked) {
    const bool hadFocus = std::ranges::any_of(m_chips, &Chip::hasFocus);
    const bool isAnother = std::exchange(m_picked, picked) != picked || m_chips.size() != entries.size();
    while (m_chips.size() < entries.size()) {
        m_row->addWidget(m_chips.emplace_back(new Chip(*this, static_cast<int>(m_chips.size()))));
    }
    for (; m_chips.size() > entries.size(); m_chips.pop_back()) {
        m_chips.back()->hide();
        m_chips.back()->deleteLater();
    }
    for (size_t index = 0; index < entries.size(); ++index) {
        m_chips[index]->present(entries[index], static_cast<int>(entries.size()));
    }
    if (hadFocus && isAnother) {
        focusPicked();
    }
}

void OrderCard::focusPicked() {
    (m_chips.empty() ? m_add : m_chips.at(static_cast<size_t>(m_picked)))->setFocus(Qt::ShortcutFocusReason);
}

int OrderCard::positionNearest(QPoint point, int dragged) const {
    std::pair nearest(INT_MAX, dragged);
    for (int position = 0; const Chip* chip : m_chips) {
        const int distance =
            chip->geometry().contains(point) ? 0 : (chip->geometry().center() - point).manhattanLength();
        nearest = std::min(nearest, std::pair(distance, position++));
    }
    return nearest.second;
}

} // namespace spillway::ui
