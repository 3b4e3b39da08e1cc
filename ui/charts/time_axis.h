#pragma once

#include "ui/charts/series.h"

#include <QObject>

#include <optional>

namespace spillway::ui {

/// The time axis that a group of charts shares, so that they zoom, pan and point together.
class TimeAxis : public QObject {
    Q_OBJECT
public:
    /// Elapsed counts seconds from the start of a run; Clock counts them from 1970 and shows local time. Factor is
    /// no time, but a multiple of some traffic.
    enum class Kind { Elapsed, Clock, Factor };

    explicit TimeAxis(Kind kind, QObject* parent = nullptr);

    /// All that can be shown. A zoomed view stays where it is, as far as it fits.
    void setExtent(Interval extent);
    [[nodiscard]] Interval extent() const { return m_extent; }

    [[nodiscard]] Interval shown() const { return m_zoom.value_or(m_extent); }
    [[nodiscard]] bool isZoomed() const { return m_zoom.has_value(); }
    void zoomTo(Interval interval);
    /// A factor below 1 zooms in. `pivot` keeps its place on the screen.
    void zoomBy(double factor, double pivot);
    void panBy(double seconds);
    void resetZoom() { zoomTo(m_extent); }

    /// The moment that the pointer or the keyboard is on.
    [[nodiscard]] std::optional<double> cursor() const { return m_cursor; }
    void setCursor(std::optional<double> time);

    struct Tick {
        double time;
        QString text;
    };
    /// Round moments of the shown interval, `most` of them at most.
    [[nodiscard]] std::vector<Tick> ticks(int most) const;
    [[nodiscard]] QString describe(double time) const;
    /// What stands above those descriptions in a table.
    [[nodiscard]] QString heading() const;

Q_SIGNALS:
    void shownChanged();
    /// Only zooming and panning emit this; a new extent does not.
    void zoomed();
    void cursorMoved();

private:
    [[nodiscard]] std::optional<Interval> fitted(Interval interval) const;

    Kind m_kind;
    Interval m_extent{0, 1};
    std::optional<Interval> m_zoom;
    std::optional<double> m_cursor;
};

} // namespace spillway::ui
