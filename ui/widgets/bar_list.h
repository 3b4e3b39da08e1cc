#pragma once

#include "ui/widgets/theme.h"

#include <QListWidget>

#include <vector>

namespace spillway::ui {

/// Named bars on one scale, each with its result in words. To the keyboard and to a screen reader it is a list.
/// It is as tall as its rows, and scrolls once they are many.
class BarList : public QListWidget {
    Q_OBJECT
public:
    /// `from` and `to` are shares of the scale.
    struct Segment {
        double from = 0;
        double to = 0;
        Color color = Color::Accent;
    };

    struct Row {
        QString name;
        std::vector<Segment> segments;
        /// Stands after the bar.
        QString result;
        /// Lines under the bar.
        QStringList notes;
    };

    explicit BarList(const QString& name);

    /// The height past which it scrolls.
    void setTallest(int height);

    /// Each row as a screen reader speaks it, and as Ctrl+C copies it.
    [[nodiscard]] QStringList lines() const;

protected:
    void setRows(std::vector<Row> rows);
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Painter;

    std::vector<Row> m_rows;
    int m_tallest = 300;
    int m_height = 0;
    int m_nameWidth = 0;
    int m_resultWidth = 0;
};

} // namespace spillway::ui
