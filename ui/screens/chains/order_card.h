#pragma once

#include "ui/widgets/card.h"

#include <vector>

namespace spillway::ui {

/// A router's middlewares in a row, to pick one, and to move it by dragging or with Ctrl+Left and Ctrl+Right.
class OrderCard : public Card {
    Q_OBJECT
public:
    struct Entry {
        QString name;
        QString type;
        /// Such as "Edited".
        QString mark;
        Tone tone = Tone::Neutral;
    };

    OrderCard();

    void present(const std::vector<Entry>& entries, int picked);
    [[nodiscard]] QMenu* addMenu() const { return m_add->menu(); }
    /// The picked entry, or the button that adds one.
    void focusPicked();

Q_SIGNALS:
    void picked(int position);
    void moved(int from, int to);
    void removed(int position);

private:
    class Chip;

    [[nodiscard]] int positionNearest(QPoint point, int dragged) const;

    QLayout* m_row = makeFlow({}, 6);
    QPushButton* m_add = makeMenuButton(tr("Add"));
    std::vector<Chip*> m_chips;
    int m_picked = 0;
};

} // namespace spillway::ui
