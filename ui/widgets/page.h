#pragma once

#include "ui/widgets/controls.h"

class QProgressBar;
class QScrollArea;

namespace spillway::ui {

/// Scrolls vertically, without a frame or a background.
QScrollArea* makeScrollArea(QWidget* content);

/// What stands in for content that is loading, absent or out of reach. It says what to do next.
class Placeholder : public QWidget {
    Q_OBJECT
public:
    Placeholder();

    /// Each of these removes the buttons of the state before.
    void showLoading(const QString& text);
    void showEmpty(const QString& title, const QString& advice);
    void showError(const QString& title, const QString& advice);

    QPushButton* addButton(const QString& text, std::function<void()> clicked, ButtonStyle style = ButtonStyle::Normal);

private:
    void present(Tone tone, const QString& title, const QString& advice);

    QLabel* m_title = makeParagraph({}, TextStyle::Heading);
    QLabel* m_advice = makeParagraph({}, TextStyle::Body);
    QProgressBar* m_progress;
    QHBoxLayout* m_buttons = makeRow();
};

/// The bar under a page: short texts in a row that may break, then the page's main buttons.
class Footer : public QFrame {
    Q_OBJECT
public:
    Footer();

    /// Adds a segment, hidden until showText() fills it. One that is longer than a line is elided.
    QLabel* addSegment(TextStyle style = TextStyle::Hint, Tone tone = Tone::Neutral);

    /// Adds a control right after the segments.
    void addAside(QWidget* widget);
    void addButton(QWidget* button);

private:
    QLayout* m_segments = makeFlow({}, 10);
    QHBoxLayout* m_buttons = makeRow({}, 10);
};

/// A title with its actions, a scrolling body or a placeholder, and a footer if one is asked for.
class Page : public QWidget {
    Q_OBJECT
public:
    Page(const QString& title, const QString& subtitle);

    void setSubtitle(const QString& subtitle);
    void addHeaderWidget(QWidget* widget);

    /// For banners, which stay in sight above the body and the placeholder.
    void addNotice(QWidget* banner);

    [[nodiscard]] QVBoxLayout* body() const { return m_body; }
    Footer* footer();

    /// Adds a pane before the body, which scrolls by itself. It is `width` wide while both are shown.
    void setSide(QWidget* content, int width);
    enum class Panes { Body, Side, Both };
    void showPanes(Panes panes);

    /// Puts the placeholder in the body's place, and returns it for you to fill.
    Placeholder* showPlaceholder();
    void showBody();

    /// Scrolls to a widget of the body.
    void reveal(QWidget* widget);
    /// The body's, unless the side stands alone or has the focus.
    [[nodiscard]] QScrollArea* scrollArea() const;

private:
    QLabel* m_subtitle = makeParagraph({}, TextStyle::Hint);
    QHBoxLayout* m_actions = makeRow();
    QVBoxLayout* m_top = makeColumn();
    QVBoxLayout* m_body = makeColumn();
    QScrollArea* m_scroll;
    QScrollArea* m_side = nullptr;
    int m_sideWidth = 0;
    QHBoxLayout* m_panes = makeRow({}, 0);
    Placeholder* m_placeholder = new Placeholder;
    Footer* m_footer = nullptr;
};

} // namespace spillway::ui
