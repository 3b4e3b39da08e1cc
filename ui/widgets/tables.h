#pragma once

#include "ui/widgets/controls.h"

#include <vector>

class QGridLayout;
class QTableView;

namespace spillway::ui {

/// A read-only view in the theme's style, for tables of any length. Ctrl+C copies the selected rows.
QTableView* makeTableView(const QString& name);

/// A short table made of real labels, with a line between its rows.
class LabelTable : public QWidget {
    Q_OBJECT
public:
    /// Columns after the first are aligned as `alignment` says. Without headings there is no heading row.
    explicit LabelTable(QStringList headings = {}, Qt::Alignment alignment = Qt::AlignTrailing);

    void setHeadings(const QStringList& headings);

    /// Returns the row's labels, for a tone or a tooltip.
    std::vector<QLabel*> addRow(const QStringList& cells);
    void addWidgetRow(const std::vector<QWidget*>& cells);
    void clear();

private:
    [[nodiscard]] QLabel* makeCell(const QString& text, TextStyle style) const;

    QStringList m_headings;
    Qt::Alignment m_alignment;
    QGridLayout* m_grid;
    int m_nextRow = 0;
};

} // namespace spillway::ui
