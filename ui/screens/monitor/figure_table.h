#pragma once

#include "ui/widgets/theme.h"

#include <QWidget>

#include <optional>
#include <vector>

class QTableView;

namespace spillway::ui {

/// Named rows of figures that change every few seconds, without losing the user's place. It is as high as its rows,
/// and scrolls beyond a few of them.
class FigureTable : public QWidget {
    Q_OBJECT
public:
    struct Cell {
        QString text;
        Tone tone = Tone::Neutral;
        /// For the tooltip and for screen readers.
        QString explanation;
        /// Shares of 1 over time, drawn in place of the text.
        std::vector<std::optional<double>> trend;
    };
    /// The first cell names it.
    using Row = std::vector<Cell>;

    FigureTable(const QString& name, const QStringList& headings);

    void setRows(std::vector<Row> rows);
    /// With room for a short name.
    [[nodiscard]] int neededWidth() const;
    /// Lets a click or Enter open a row.
    void makeRowsOpen();

Q_SIGNALS:
    void opened(const QString& name);

private:
    class Model;

    Model* m_model;
    QTableView* m_view;
};

} // namespace spillway::ui
