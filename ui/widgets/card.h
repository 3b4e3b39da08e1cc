#pragma once

#include "ui/widgets/controls.h"

namespace spillway::ui {

/// A panel with a title, an optional line under it, and a body.
class Card : public QFrame {
    Q_OBJECT
public:
    explicit Card(const QString& title = {}, const QString& subtitle = {});

    void setTitle(const QString& title);
    void setSubtitle(const QString& subtitle);

    /// Shows a mark such as "Edited" beside the title. Empty text hides it.
    void setBadge(const QString& text, Tone tone = Tone::Warning);

    /// Adds a control at the far end of the title's line.
    void addToHeader(QWidget* widget);

    [[nodiscard]] QVBoxLayout* body() const { return m_body; }

private:
    QLabel* m_title = makeWrappingLabel({}, TextStyle::Heading);
    QLabel* m_badge = makeBadge({}, Tone::Warning);
    QLabel* m_subtitle = makeParagraph({}, TextStyle::Hint);
    QHBoxLayout* m_header = makeRow({m_title, m_badge, nullptr});
    QVBoxLayout* m_body = makeColumn({}, 10);
};

/// One large figure, with its name above and a remark below.
class FigureCard : public QFrame {
    Q_OBJECT
public:
    explicit FigureCard(const QString& name);

    void setFigure(const QString& figure, const QString& remark = {}, Tone tone = Tone::Neutral);

private:
    QLabel* m_figure = makeLabel({}, TextStyle::Figure);
    QLabel* m_remark = makeParagraph({}, TextStyle::Hint);
};

} // namespace spillway::ui
