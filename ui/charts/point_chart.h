#pragma once

#include "ui/charts/plot.h"

#include <QWidget>

#include <optional>

namespace spillway::ui {

/// A few points over an axis that is not time, of which the user picks one by a click or with the arrow keys.
class PointChart : public QWidget {
    Q_OBJECT
public:
    struct Point {
        double x = 0;
        /// NaN leaves the point out.
        double y = 0;
        /// All about it in a line, for the pointer and for a screen reader.
        QString description;
        /// Stands beside it, such as "Saved".
        QString name;
        /// Otherwise it stands apart from the line, hollow.
        bool isOnLine = true;
    };

    struct Data {
        /// Those on the line by rising x.
        std::vector<Point> points;
        /// The x axis runs from the first to the last.
        std::vector<TimeAxis::Tick> ticks;
        /// A level to draw across, such as an objective.
        std::optional<double> level;
        QString levelName;
        /// The same upright, if it lies within the ticks.
        std::optional<double> xLevel;
        /// For values that span decades. The value axis then runs between powers of ten.
        bool isLogarithmic = false;
    };

    /// The values' axis ends at the scale's least top, if it has one, and then starts just under the lowest point.
    PointChart(const QString& name, ValueScale scale);

    void setData(Data data);
    [[nodiscard]] const Data& data() const { return m_data; }
    void setChosen(std::optional<size_t> index);
    /// Chooses the point on the user's behalf.
    void pick(size_t index);

    [[nodiscard]] QSize sizeHint() const override { return {320, 190}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {180, 170}; }

Q_SIGNALS:
    /// The user picked this point; setChosen() did not.
    void picked(size_t index);
    void dataChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitGrid();
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] QPointF placeOf(double x, double y) const;
    [[nodiscard]] std::optional<size_t> nearest(QPointF place) const;
    void paintAxes(QPainter& painter) const;
    void paintLevels(QPainter& painter) const;
    void paintPoints(QPainter& painter) const;

    ValueScale m_scale;
    Data m_data;
    /// The values that have a line across, from the bottom of the axis to its top.
    std::vector<double> m_grid{0, 1};
    std::optional<size_t> m_chosen;
};

} // namespace spillway::ui
