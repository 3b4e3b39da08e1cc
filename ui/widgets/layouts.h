#pragma once

#include <QBoxLayout>
#include <QWidget>

#include <initializer_list>

namespace spillway::ui {

inline constexpr int cardGap = 12;

/// Layouts without margins. A null widget stands for stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets = {}, int spacing = 8);
QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets = {}, int spacing = cardGap);

/// Columns of equal width, aligned at the top, as for the fields of a card. A null widget leaves its column empty.
QHBoxLayout* makeEvenRow(std::initializer_list<QWidget*> widgets);

/// An editor's form beside its forecast. The form stops growing where its fields would only stretch.
QHBoxLayout* makeEditorColumns(QLayout* form, QLayout* forecast);

/// A row that goes on in a further line where it runs out of room.
QLayout* makeFlow(std::initializer_list<QWidget*> widgets = {}, int spacing = 8);

void addWidgets(QLayout* layout, std::initializer_list<QWidget*> widgets);
QWidget* wrapLayout(QLayout* layout);

/// A holder that puts margins around the widget, and is hidden whenever that is.
QWidget* withMarginsWhileShown(QWidget* widget, QMargins margins);

/// Removes everything from a layout. Its widgets go once the event that is being handled is over.
void clearLayout(QLayout* layout);

} // namespace spillway::ui
