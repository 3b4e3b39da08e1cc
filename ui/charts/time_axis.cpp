#include "ui/charts/time_axis.h"

#include "ui/widgets/numbers.h"

#include <QDateTime>

#include <algorithm>
#include <array>
#include <cmath>

namespace spillway::ui {
namespace {

constexpr double secondsInDay = 86'400;

double tickStep(double least) {
    constexpr std::array steps{0.01, 0.02,  0.05,  0.1,   0.2,   0.5,    1.0,    2.0,    5.0,     10.0,    15.0,   30.0,
                               60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, 3600.0, 7200.0, 10800.0, 21600.0, 43200.0};
    const auto* const step = std::ranges::lower_bound(steps, least);
    return step != steps.end() ? *step : std::ceil(least / secondsInDay) * secondsInDay;
}

QDateTime clockMoment(double time) {
    return QDateTime::fromMSecsSinceEpoch(std::llround(time * 1000));
}

/// Locales have no short format with seconds, so they go in after the minutes.
QString clockText(double time, bool withSeconds) {
    QString format = QLocale().timeFormat(QLocale::ShortFormat).remove(":ss");
    if (const qsizetype minutes = format.indexOf("mm"); withSeconds && minutes > 0) {
        format.insert(minutes + 2, format[minutes - 1] + QString("ss"));
    }
    return QLocale().toString(clockMoment(time).time(), format);
}

QString elapsedTickText(double time, double step) {
    if (step >= 60) {
        return time == 0 ? TimeAxis::tr("%1 min").arg(formatWhole(0)) : formatSpan(std::chrono::duration<double>(time));
    }
    return step >= 1 && time < 3600 ? formatSpan(std::chrono::duration<double>(time))
                                    : TimeAxis::tr("%1 s").arg(formatExact(std::round(time * 100) / 100));
}

} // namespace

TimeAxis::TimeAxis(Kind kind, QObject* parent) : QObject(parent), m_kind(kind) {}

void TimeAxis::setExtent(Interval extent) {
    m_extent = extent.length() > 0 ? extent : Interval{extent.from, extent.from + 1};
    m_zoom = m_zoom ? fitted(*m_zoom) : std::nullopt;
    Q_EMIT shownChanged();
}

void TimeAxis::zoomTo(Interval interval) {
    if (const auto zoom = fitted(interval); zoom != m_zoom) {
        m_zoom = zoom;
        Q_EMIT shownChanged();
        Q_EMIT zoomed();
    }
}

void TimeAxis::zoomBy(double factor, double pivot) {
    zoomTo({pivot - (pivot - shown().from) * factor, pivot + (shown().to - pivot) * factor});
}

void TimeAxis::panBy(double seconds) {
    zoomTo({shown().from + seconds, shown().to + seconds});
}

void TimeAxis::setCursor(std::optional<double> time) {
    if (std::exchange(m_cursor, time) != time) {
        Q_EMIT cursorMoved();
    }
}

std::vector<TimeAxis::Tick> TimeAxis::ticks(int most) const {
    const double step = tickStep(shown().length() / std::max(most - 1, 1));
    const double offset = m_kind == Kind::Clock ? clockMoment(shown().from).offsetFromUtc() : 0;
    std::vector<Tick> ticks;
    for (auto index = std::llround(std::ceil((shown().from + offset) / step));; ++index) {
        const double time = static_cast<double>(index) * step - offset;
        if (time > shown().to) {
            return ticks;
        }
        if (m_kind == Kind::Elapsed) {
            ticks.push_back({time, elapsedTickText(time, step)});
        } else if (m_kind == Kind::Factor) {
            ticks.push_back({time, describe(time)});
        } else if (step < secondsInDay) {
            ticks.push_back({time, clockText(time, step < 60)});
        } else {
            ticks.push_back({time, QLocale().toString(clockMoment(time).date(), QLocale::ShortFormat)});
        }
    }
}

QString TimeAxis::heading() const {
    return m_kind == Kind::Factor ? tr("Traffic") : tr("Time");
}

QString TimeAxis::describe(double time) const {
    if (m_kind == Kind::Factor) {
        return tr("%1×").arg(formatRounded(time));
    }
    if (m_kind == Kind::Elapsed) {
        return elapsedTickText(time, shown().length() < 60 ? 0.01 : 1);
    }
    const QDate date = clockMoment(time).date();
    return (date == QDate::currentDate() ? QString() : QLocale().toString(date, QLocale::ShortFormat) + ' ') +
           clockText(time, true);
}

std::optional<Interval> TimeAxis::fitted(Interval interval) const {
    const double length = std::max(interval.length(), m_kind == Kind::Clock ? 10 : 0.1);
    // Panning a view that shows everything must not turn rounding errors into a zoom.
    if (length >= m_extent.length() * 0.999) {
        return std::nullopt;
    }
    const double from = std::clamp(interval.from, m_extent.from, m_extent.to - length);
    return Interval{from, from + length};
}

} // namespace spillway::ui
