#include "ui/widgets/layouts.h"

#include "ui/widgets/theme.h"

#include <QEvent>

#include <algorithm>
#include <concepts>
#include <vector>

namespace spillway::ui {
namespace {

class MarginHolder : public QWidget {
public:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
            setVisible(event->type() == QEvent::ShowToParent);
        }
        return false;
    }
};

class FlowLayout : public QLayout {
public:
    ~FlowLayout() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem* item) override { m_items.append(item); }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }

    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override { return extentOf(linesFor(width)).height(); }
    [[nodiscard]] QSize sizeHint() const override { return extentOf(linesFor(QWIDGETSIZE_MAX)); }

    [[nodiscard]] QSize minimumSize() const override {
        QSize size(0, 0);
        for (const QLayoutItem* item : m_items) {
            size = size.expandedTo(item->minimumSize());
        }
        return size;
    }

    void setGeometry(const QRect& area) override {
        QLayout::setGeometry(area);
        const std::vector<Line> lines = linesFor(area.width());
        int top = area.top() + std::max(area.height() - extentOf(lines).height(), 0) / 2;
        for (const Line& line : lines) {
            for (int left = area.left(); const auto& [item, size] : line.items) {
                item->setGeometry({{left, top + (line.size.height() - size.height()) / 2}, size});
                left += size.width() + spacing();
            }
            top += line.size.height() + lineGap;
        }
    }

private:
    static constexpr int lineGap = 2;

    struct Line {
        std::vector<std::pair<QLayoutItem*, QSize>> items;
        QSize size{0, 0};
    };

    [[nodiscard]] std::vector<Line> linesFor(int width) const {
        std::vector<Line> lines;
        for (QLayoutItem* item : m_items) {
            if (item->isEmpty()) {
                continue;
            }
            const int wide = std::min(item->sizeHint().width(), width);
            const int high = item->hasHeightForWidth() ? item->heightForWidth(wide) : item->sizeHint().height();
            if (lines.empty() || lines.back().size.width() + spacing() + wide > width) {
                lines.emplace_back();
            }
            Line& line = lines.back();
            line.size = {line.size.width() + (line.items.empty() ? 0 : spacing()) + wide,
                         std::max(line.size.height(), high)};
            line.items.emplace_back(item, QSize(wide, high));
        }
        return lines;
    }

    static QSize extentOf(const std::vector<Line>& lines) {
        QSize extent(0, lines.empty() ? 0 : -lineGap);
        for (const Line& line : lines) {
            extent = {std::max(extent.width(), line.size.width()), extent.height() + lineGap + line.size.height()};
        }
        return extent;
    }

    QList<QLayoutItem*> m_items;
};

template <typename Layout>
Layout* filledLayout(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget) {
            layout->addWidget(widget);
        } else if constexpr (std::derived_from<Layout, QBoxLayout>) {
            layout->addStretch(1);
        }
    }
    return layout;
}

} // namespace

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing) {
    return filledLayout<QHBoxLayout>(widgets, spacing);
}

QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, int spacing) {
    return filledLayout<QVBoxLayout>(widgets, spacing);
}

QHBoxLayout* makeEvenRow(std::initializer_list<QWidget*> widgets) {
    QHBoxLayout* row = makeRow({}, cardGap);
    for (QWidget* widget : widgets) {
        QWidget* cell = widget ? widget : new QWidget;
        QSizePolicy sizing = cell->sizePolicy();
        sizing.setHorizontalPolicy(QSizePolicy::Ignored);
        cell->setSizePolicy(sizing);
        row->addWidget(cell, 1);
    }
    return row;
}

QHBoxLayout* makeEditorColumns(QLayout* form, QLayout* forecast) {
    QWidget* fields = wrapLayout(form);
    fields->setMaximumWidth(textPixels(860));
    QHBoxLayout* columns = makeRow({}, cardGap);
    columns->addWidget(fields, 62);
    columns->addLayout(forecast, 40);
    return columns;
}

QLayout* makeFlow(std::initializer_list<QWidget*> widgets, int spacing) {
    return filledLayout<FlowLayout>(widgets, spacing);
}

void addWidgets(QLayout* layout, std::initializer_list<QWidget*> widgets) {
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
}

QWidget* wrapLayout(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget* withMarginsWhileShown(QWidget* widget, QMargins margins) {
    auto* holder = new MarginHolder;
    holder->setLayout(makeColumn({widget}));
    holder->layout()->setContentsMargins(margins);
    if (widget->isHidden()) {
        holder->hide();
    }
    widget->installEventFilter(holder);
    return holder;
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

} // namespace spillway::ui
