#pragma once

#include "ui/charts/time_axis.h"

#include <QFont>
#include <QPen>
#include <QRectF>

#include <functional>

class QPainter;

namespace spillway::ui {

/// What a chart shows.
struct ChartData {
    std::vector<Series> series;
    std::vector<Span> spans;
    std::vector<Marker> markers;
    /// Shown while no series has a value in sight.
    QString emptyText;
};

/// The value axis.
struct ValueScale {
    /// Also gets +infinity, if a series holds it.
    std::function<QString(double)> format;
    /// The axis ends here unless a value in sight is higher. With 0 it fits the values.
    double leastTop = 0;
    /// Otherwise it runs between the whole numbers around the values in sight.
    bool startsAtZero = true;
    /// Where an axis ends that must hold this value.
    double (*ceiling)(double) = roundCeiling;

    /// Whole things, such as queued requests.
    static ValueScale count();
    /// 1 is 100%.
    static ValueScale share();
    static ValueScale seconds();
};

/// The geometry and painting of one chart at one size. The data and the axis must outlive it.
class Plot {
public:
    Plot(const ChartData& data, const ValueScale& scale, const TimeAxis& axis, QSizeF size, const QFont& font);

    [[nodiscard]] const QRectF& area() const { return m_area; }
    [[nodiscard]] double xOf(double time) const;
    [[nodiscard]] double timeOf(double x) const;

    void paint(QPainter& painter) const;

    /// The line at `time` and a dot on each series, with or without a box of their values.
    void paintCursor(QPainter& painter, double time, bool withReadings) const;

    /// The same in words, for a screen reader.
    [[nodiscard]] QString describe(double time) const;

private:
    struct Reading {
        QString name;
        QString value;
        QColor color;
    };

    [[nodiscard]] double yOf(double value) const;
    [[nodiscard]] std::vector<Reading> readings(double time) const;
    [[nodiscard]] QRectF shadeOf(const Span& span) const;
    [[nodiscard]] size_t piecesUnder(const QRectF& place) const;
    [[nodiscard]] std::vector<TimeAxis::Tick> fittingTicks() const;
    void paintSpanLabels(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintLine(QPainter& painter, const Series& series, const std::vector<QPointF>& line) const;
    void paintMarkers(QPainter& painter) const;
    void paintReadings(QPainter& painter, double time) const;

    const ChartData& m_data;
    const ValueScale& m_scale;
    const TimeAxis& m_axis;
    QSizeF m_size;
    QFont m_font;
    QRectF m_area;
    double m_bottom = 0;
    double m_top = 1;
    /// For each series, its unbroken lines.
    std::vector<std::vector<std::vector<QPointF>>> m_lines;
};

/// The pen of a series, for its line and its key in a legend.
QPen seriesPen(const Series& series);

} // namespace spillway::ui
