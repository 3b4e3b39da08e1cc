#include "ui/widgets/controls.h"

#include <QMenu>

#include <array>

namespace spillway::ui {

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

} // namespace spillway::ui
