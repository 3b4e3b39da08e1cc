#pragma once

#include "ui/widgets/controls.h"

#include <QAbstractTableModel>

#include <optional>
#include <vector>

class QGridLayout;
class QTableView;

namespace spillway::ui {

/// A read-only view in the theme's style, for tables of any length. Ctrl+C copies the selected rows.
QTableView* makeTableView(const QString& name);

/// A model of text, which asks for a cell only when a view needs it.
class TextTable : public QAbstractTableModel {
public:
    struct Cell {
        QString text;
        std::optional<Tone> tone;
        QString tip;
    };
    using Cells = std::function<Cell(size_t row, size_t column)>;

    using QAbstractTableModel::QAbstractTableModel;

    void reset(QStringList headings, size_t rows, Cells cells);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_headings;
    size_t m_rows = 0;
    Cells m_cells;
};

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
