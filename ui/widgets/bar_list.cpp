#include "ui/widgets/bar_list.h"

#include "ui/widgets/labels.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace spillway::ui {
namespace {

constexpr int barThickness = 13;
constexpr int barTextGap = 7;

int barLineHeight() {
    return textPixels(22);
}

int barNoteHeight() {
    return textPixels(15);
}

QFont barFont(QFont font) {
    font.setPixelSize(textPixels(11));
    return font;
}

int heightOfBarRow(const BarList::Row& row) {
    return barLineHeight() + static_cast<int>(row.notes.size()) * barNoteHeight() + (row.notes.isEmpty() ? 0 : 3);
}

} // namespace

class BarList::Painter : public QStyledItemDelegate {
public:
    explicit Painter(BarList& list) : QStyledItemDelegate(&list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        return {1, heightOfBarRow(m_list.m_rows.at(index.row()))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Row& row = m_list.m_rows.at(index.row());
        const QRect area = option.rect.adjusted(2, 0, -2, 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(barFont(option.font));
        const auto write = [&](const QString& text, int left, int top, int width, int height, Color ink,
                               Qt::TextElideMode cut = Qt::ElideRight) {
            painter->setPen(color(ink));
            painter->drawText(left, top, width, height, Qt::AlignVCenter | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(text, cut, width));
        };

        const int nameWidth = std::min(m_list.m_nameWidth, area.width() * 2 / 5);
        const int left = area.left() + nameWidth + 2 * barTextGap;
        const int room = area.right() - left;
        const int scale = std::max(room - m_list.m_resultWidth - 2 * barTextGap, room / 3);
        write(row.name, area.left(), area.top(), nameWidth, barLineHeight(), Color::Muted, Qt::ElideMiddle);

        int end = left - barTextGap;
        painter->setPen(Qt::NoPen);
        for (const Segment& segment : row.segments) {
            // Even a step that took no time can be seen.
            const int from = std::max(left + qRound(segment.from * scale), end);
            end = std::max(left + qRound(segment.to * scale), from + 3);
            painter->setBrush(color(segment.color));
            painter->drawRoundedRect(from, area.top() + (barLineHeight() - barThickness) / 2, end - from, barThickness,
                                     2, 2);
        }
        write(row.result, end + barTextGap, area.top(), area.right() - end - barTextGap, barLineHeight(), Color::Muted);
        for (int top = area.top() + barLineHeight() - 1; const QString& note : row.notes) {
            write(note, left, std::exchange(top, top + barNoteHeight()), room, barNoteHeight(), Color::Text);
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(color(Color::Accent));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        }
        painter->restore();
    }

private:
    const BarList& m_list;
};

BarList::BarList(const QString& name) {
    setAccessibleName(name);
    setItemDelegate(new Painter(*this));
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    viewport()->setAutoFillBackground(false);
    setFixedHeight(0);
}

void BarList::setRows(std::vector<Row> rows) {
    clear();
    m_rows = std::move(rows);
    const QFontMetrics metrics(barFont(font()));
    m_nameWidth = m_resultWidth = m_height = 0;
    for (const Row& row : m_rows) {
        m_nameWidth = std::max(m_nameWidth, metrics.horizontalAdvance(row.name) + 2);
        m_resultWidth = std::max(m_resultWidth, metrics.horizontalAdvance(row.result) + 2);
        m_height += heightOfBarRow(row);
        const QString line = (QStringList{tr("%1: %2").arg(row.name, row.result)} + row.notes).join("; ");
        (new QListWidgetItem(line, this))->setToolTip(plainToolTip(line));
    }
    setTallest(m_tallest);
    setFocusPolicy(m_rows.empty() ? Qt::NoFocus : Qt::StrongFocus);
}

void BarList::setTallest(int height) {
    m_tallest = height;
    setFixedHeight(std::min(m_height, m_tallest));
}

QStringList BarList::lines() const {
    QStringList all;
    for (int row = 0; row < count(); ++row) {
        all.append(item(row)->text());
    }
    return all;
}

void BarList::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        QGuiApplication::clipboard()->setText(lines().join('\n'));
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace spillway::ui
