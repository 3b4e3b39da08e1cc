#include "ui/widgets/controls.h"

#include <QEvent>
#include <QMenu>
#include <QScrollArea>
#include <QTextDocument>

#include <algorithm>
#include <array>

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

void collectTabStops(QWidget* widget, QWidgetList& stops);

void collectTabStops(const QLayout* layout, QWidgetList& stops) {
    for (int index = 0; QLayoutItem* item = layout->itemAt(index); ++index) {
        if (item->widget()) {
            collectTabStops(item->widget(), stops);
        } else if (item->layout()) {
            collectTabStops(item->layout(), stops);
        }
    }
}

void collectTabStops(QWidget* widget, QWidgetList& stops) {
    if (!widget || !widget->isVisible()) {
        return;
    }
    if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy()) {
        stops.append(widget);
    } else if (const auto* area = qobject_cast<QScrollArea*>(widget)) {
        collectTabStops(area->widget(), stops);
    } else if (widget->layout()) {
        collectTabStops(widget->layout(), stops);
    } else {
        // A splitter or a tab widget, whose children stand where they are without a layout.
        QWidgetList children = widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        children.removeIf([](const QWidget* child) { return child->isWindow(); });
        std::ranges::stable_sort(children, std::less(),
                                 [](const QWidget* child) { return std::pair(child->y(), child->x()); });
        for (QWidget* child : std::as_const(children)) {
            collectTabStops(child, stops);
        }
    }
}

template <typename Layout>
Layout* filledLayout(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget) {
            layout->addWidget(widget);
        } else {
            layout->addStretch(1);
        }
    }
    return layout;
}

} // namespace

QLabel* makeLabel(const QString& text, TextStyle style) {
    constexpr std::array names{"body", "strong", "hint", "caption", "heading", "title", "figure", "code"};
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setIndent(0);
    label->setProperty("textStyle", names.at(static_cast<size_t>(style)));
    if (style == TextStyle::Code) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    return label;
}

QLabel* makeParagraph(const QString& text, TextStyle style) {
    QLabel* label = makeLabel(text, style);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    // One long word, such as a URL, must not widen the window.
    label->setMinimumWidth(40);
    return label;
}

QLabel* makeBadge(const QString& text, Tone tone) {
    QLabel* badge = makeLabel(text);
    badge->setProperty("textStyle", "badge");
    badge->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    badge->setFixedHeight(18);
    setTone(badge, tone);
    return badge;
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    // Showing a label that has no parent yet would open it as a window.
    if (text.isEmpty() || label->parentWidget()) {
        label->setVisible(!text.isEmpty());
    }
}

void setPlainToolTip(QWidget* widget, const QString& text) {
    widget->setToolTip(text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal));
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

QPushButton* makeButton(const QString& text, ButtonStyle style) {
    auto* button = new QPushButton(text);
    // The focus ring is for the keyboard: a click leaves the focus where it is.
    button->setFocusPolicy(Qt::TabFocus);
    // Enter presses the button that has the focus, and only otherwise a dialog's default one.
    button->setAutoDefault(true);
    setButtonStyle(button, style);
    return button;
}

QPushButton* makeButton(const QString& text, QObject* context, std::function<void()> clicked, ButtonStyle style) {
    QPushButton* button = makeButton(text, style);
    QObject::connect(button, &QPushButton::clicked, context, std::move(clicked));
    return button;
}

void setButtonStyle(QPushButton* button, ButtonStyle style) {
    constexpr std::array names{"normal", "primary", "danger", "quiet"};
    setStyleProperty(button, "buttonStyle", QString(names.at(static_cast<size_t>(style))));
}

QPushButton* makeMenuButton(const QString& text, ButtonStyle style) {
    QPushButton* button = makeButton(text, style);
    button->setProperty("opensMenu", true);
    button->setMenu(new QMenu(button));
    return button;
}

QWidget* makeDivider() {
    auto* line = new QFrame;
    line->setObjectName("divider");
    line->setFixedHeight(1);
    return line;
}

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

void orderTabsByLayout(QWidget* window) {
    QWidgetList stops;
    collectTabStops(window, stops);
    for (qsizetype index = 1; index < stops.size(); ++index) {
        QWidget::setTabOrder(stops[index - 1], stops[index]);
    }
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
