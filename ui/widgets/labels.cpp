#include "ui/widgets/labels.h"

#include <QHelpEvent>
#include <QStylePainter>
#include <QTextDocument>
#include <QToolTip>

#include <array>
#include <map>
#include <optional>
#include <tuple>

namespace spillway::ui {
namespace {

class Paragraph : public QLabel {
public:
    Paragraph() { setWordWrap(true); }

    /// No word of a language is cut, but a longer one, such as a URL, must not widen the window.
    [[nodiscard]] QSize minimumSizeHint() const override {
        const int longestWord = textPixels(180);
        return QLabel::minimumSizeHint().boundedTo({longestWord, QWIDGETSIZE_MAX});
    }

    /// QLabel shapes its text anew for each answer, and layouts ask again whenever a neighbour is shown.
    [[nodiscard]] int heightForWidth(int width) const override {
        // Every width that holds the text unwrapped gives the same height.
        const int telling = std::min(width, unwrappedSize().width() + 2 * margin());
        const auto [known, isNew] = m_heights.try_emplace(telling);
        if (isNew) {
            known->second = QLabel::heightForWidth(telling);
        }
        return known->second;
    }

protected:
    /// Also forgets the heights, if what they depend on has changed.
    [[nodiscard]] QSize unwrappedSize() const {
        ensurePolished();
        if (Look look{text(), font(), contentsMargins(), minimumHeight()}; look != m_measured) {
            m_measured = std::move(look);
            m_heights.clear();
            const QRect words = fontMetrics().boundingRect({}, buddy() ? Qt::TextShowMnemonic : 0, text());
            // The pixel makes up for rounding.
            m_unwrapped = (words.size() + QSize(1, 0)).grownBy(contentsMargins());
        }
        return m_unwrapped;
    }

private:
    using Look = std::tuple<QString, QFont, QMargins, int>;

    mutable std::optional<Look> m_measured;
    mutable QSize m_unwrapped;
    mutable std::map<int, int> m_heights;
};

class WrappingLabel : public Paragraph {
public:
    [[nodiscard]] QSize sizeHint() const override { return unwrappedSize(); }
};

class ElidingLabel : public QLabel {
public:
    [[nodiscard]] QSize minimumSizeHint() const override {
        return QLabel::minimumSizeHint().boundedTo({40, QWIDGETSIZE_MAX});
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && isCut()) {
            QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
            return true;
        }
        return QLabel::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const QString shown =
            isCut() ? fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()) : text();
        QStylePainter(this).drawItemText(contentsRect(), static_cast<int>(alignment()), palette(), isEnabled(), shown,
                                         foregroundRole());
    }

private:
    [[nodiscard]] bool isCut() const { return width() < sizeHint().width(); }
};

QLabel* dressed(QLabel* label, const QString& text, TextStyle style) {
    constexpr std::array names{"body", "strong", "hint", "caption", "heading", "title", "figure", "code"};
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setIndent(0);
    label->setProperty("textStyle", names.at(static_cast<size_t>(style)));
    if (style == TextStyle::Code) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    return label;
}

} // namespace

QLabel* makeLabel(const QString& text, TextStyle style) {
    return dressed(new QLabel, text, style);
}

QLabel* makeParagraph(const QString& text, TextStyle style) {
    QLabel* label = dressed(new Paragraph, text, style);
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    return label;
}

QLabel* makeWrappingLabel(const QString& text, TextStyle style) {
    return dressed(new WrappingLabel, text, style);
}

QLabel* makeElidingLabel(const QString& text, TextStyle style) {
    return dressed(new ElidingLabel, text, style);
}

QLabel* makeBadge(const QString& text, Tone tone) {
    QLabel* badge = makeLabel(text);
    badge->setProperty("textStyle", "badge");
    badge->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    badge->setFixedHeight(textPixels(18));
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

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

void setPlainToolTip(QWidget* widget, const QString& text) {
    widget->setToolTip(plainToolTip(text));
}

} // namespace spillway::ui
