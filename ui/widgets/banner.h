#pragma once

#include "ui/widgets/controls.h"

namespace spillway::ui {

/// A notice beside its cause. It is hidden until it has something to say.
class Banner : public QFrame {
    Q_OBJECT
public:
    Banner();

    /// Shows the notice, without the buttons of an earlier one. Either text may be empty, and with both
    /// empty the banner hides.
    void present(Tone tone, const QString& title, const QString& detail = {});

    /// Brings a notice's figures up to date. Its buttons stay, and a screen reader is not interrupted.
    void reword(const QString& title, const QString& detail);

    /// Presents news, which the user can dismiss.
    void report(Tone tone, const QString& title, const QString& detail = {});
    QPushButton* addButton(const QString& text, std::function<void()> clicked);
    void addDismissButton();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
    QLabel* m_title = makeParagraph({}, TextStyle::Strong);
    QLabel* m_detail = makeParagraph({}, TextStyle::Hint);
    QHBoxLayout* m_buttons = makeRow();
};

} // namespace spillway::ui
