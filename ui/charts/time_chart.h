#pragma once

#include "ui/charts/plot.h"

#include <QPixmap>
#include <QWidget>

namespace spillway::ui {

/// Lines over time. Drag or Ctrl+wheel zooms, Shift+drag or a sideways wheel pans, and a double click shows all.
/// From the keyboard: arrows move the cursor, Shift+arrows pan, + and - zoom, 0 shows all, and Enter clicks.
class TimeChart : public QWidget {
    Q_OBJECT
public:
    /// The axis must outlive the chart's use; give it to every chart that should move with this one.
    TimeChart(const QString& name, TimeAxis* axis, ValueScale scale);

    void setData(ChartData data);
    [[nodiscard]] const ChartData& data() const { return m_data; }
    [[nodiscard]] const ValueScale& scale() const { return m_scale; }
    [[nodiscard]] TimeAxis* axis() const { return m_axis; }

    /// It is at least this high in a small window, and takes a quarter of what a larger one adds.
    void growWithWindow(int leastHeight);

    [[nodiscard]] QSize sizeHint() const override { return {320, 150}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {180, 130}; }

Q_SIGNALS:
    void clicked(double time);
    void dataChanged();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        double startX;
        double x;
        bool pans;
    };

    const Plot& plot();
    void invalidate();
    void followWindow();
    [[nodiscard]] double timeUnder(double x);
    void stepCursor(int direction);
    void moveCursorTo(double time);

    TimeAxis* m_axis;
    ValueScale m_scale;
    ChartData m_data;
    std::optional<int> m_leastHeight;
    std::optional<Plot> m_plot;
    /// All but the cursor, so that pointing repaints no lines.
    QPixmap m_picture;
    std::optional<Drag> m_drag;
};

} // namespace spillway::ui
