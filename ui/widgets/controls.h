#pragma once

#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <functional>
#include <initializer_list>

namespace spillway::ui {

enum class TextStyle { Body, Strong, Hint, Caption, Heading, Title, Figure, Code };

/// A label that never reads its text as HTML. Make every label through one of these.
QLabel* makeLabel(const QString& text = {}, TextStyle style = TextStyle::Body);
QLabel* makeParagraph(const QString& text = {}, TextStyle style = TextStyle::Body);
QLabel* makeBadge(const QString& text, Tone tone);

/// Sets the text, and hides the label while there is none.
void showText(QLabel* label, const QString& text);

/// Tooltips guess whether text is HTML. This one stays text, and wraps.
void setPlainToolTip(QWidget* widget, const QString& text);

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

inline constexpr int cardGap = 12;

/// Layouts without margins. A null widget stands for stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets = {}, int spacing = 8);
QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets = {}, int spacing = cardGap);

/// Columns of equal width, aligned at the top, as for the fields of a card. A null widget leaves its column empty.
QHBoxLayout* makeEvenRow(std::initializer_list<QWidget*> widgets);

QWidget* wrapLayout(QLayout* layout);

/// A holder that puts margins around the widget, and is hidden whenever that is.
QWidget* withMarginsWhileShown(QWidget* widget, QMargins margins);

/// Makes Tab follow the layouts, whatever the order in which the controls were made.
/// The main window and every Dialog call it before each Tab, so a screen need not.
void orderTabsByLayout(QWidget* window);

/// Removes everything from a layout. Its widgets go once the event that is being handled is over.
void clearLayout(QLayout* layout);

} // namespace spillway::ui
