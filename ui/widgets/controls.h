#pragma once

#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QPushButton>

#include <functional>

namespace spillway::ui {

/// Outside text for a button or menu item, where "&" would mark a shortcut.
QString withoutMnemonics(QString text);

enum class ButtonStyle { Normal, Primary, Danger, Quiet };

QPushButton* makeButton(const QString& text, ButtonStyle style = ButtonStyle::Normal);
QPushButton* makeButton(const QString& text, QObject* context, std::function<void()> clicked,
                        ButtonStyle style = ButtonStyle::Normal);
void setButtonStyle(QPushButton* button, ButtonStyle style);

/// A button that opens its menu(), which starts empty.
QPushButton* makeMenuButton(const QString& text, ButtonStyle style = ButtonStyle::Normal);

QWidget* makeDivider();

} // namespace spillway::ui
