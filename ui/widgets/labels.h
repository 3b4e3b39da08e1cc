#pragma once

#include "ui/widgets/theme.h"

#include <QLabel>

namespace spillway::ui {

enum class TextStyle { Body, Strong, Hint, Caption, Heading, Title, Figure, Code };

/// A label that never reads its text as HTML. Make every label through one of these.
QLabel* makeLabel(const QString& text = {}, TextStyle style = TextStyle::Body);
QLabel* makeParagraph(const QString& text = {}, TextStyle style = TextStyle::Body);
/// One line while there is room, and more where there is none: for our own words, in any language.
QLabel* makeWrappingLabel(const QString& text = {}, TextStyle style = TextStyle::Body);
/// One line that ends in "…" where it does not fit, and is whole in its tooltip: for names and lists of any length.
QLabel* makeElidingLabel(const QString& text = {}, TextStyle style = TextStyle::Body);
QLabel* makeBadge(const QString& text, Tone tone);

/// Sets the text, and hides the label while there is none.
void showText(QLabel* label, const QString& text);

/// Tooltips guess whether text is HTML. These stay text, and wrap.
QString plainToolTip(const QString& text);
void setPlainToolTip(QWidget* widget, const QString& text);

} // namespace spillway::ui
