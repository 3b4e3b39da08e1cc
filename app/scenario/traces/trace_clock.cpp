#include "scenario/traces/trace_clock.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"
#include "scenario/traces/timestamp.h"

#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

namespace spillway::lab {

using namespace std::chrono_literals;

TraceClock::TraceClock(const TraceLayout& layout, const TraceOptions& options)
    : m_layout(layout), m_dateOrder(options.dateOrder),
      m_unit(options.timeUnit ? options.timeUnit : layout.units[TraceColumn::Time]), m_doubt(layout.groupingMark) {}

std::optional<Duration> TraceClock::clockTime(const RoleCells& cells) {
    std::string_view text = cells[TraceColumn::Time];
    std::string joined;
    if (!cells[TraceColumn::Day].empty()) {
        text = joined = fmt::format("{} {}", cells[TraceColumn::Day], text);
    }
    if (const auto date = parseTimestamp(text, m_dateOrder); date && !m_lastTimeOfDay) {
        return date;
    }
    if (!m_dateOrder && parseTimestamp(text, DateOrder::DayFirst)) {
        m_swappableDate = text;
    }
    auto time = m_hasDates && !m_lastTimeOfDay ? std::nullopt : parseTimeOfDay(text);
    if (time) {
        *time += std::chrono::round<std::chrono::days>(m_lastTimeOfDay.value_or(*time) - *time);
        m_lastTimeOfDay = time;
    }
    return time;
}

Result<Duration> TraceClock::stamp(const RoleCells& cells) {
    const std::string_view text = cells[TraceColumn::Time];
    const bool mayBeDigitsOfDate = !m_unit && m_hasDates != false;
    const bool isDate =
        text.find(':') != std::string_view::npos || (mayBeDigitsOfDate && parseTimestamp(text, m_dateOrder));
    std::optional<Duration> stamp = isDate ? clockTime(cells) : std::nullopt;
    if (const auto number = isDate ? std::nullopt : parseCellNumber(text); number && std::abs(*number) < 4.5e18) {
        m_doubt.see(text);
        m_least = std::min(m_least, *number);
        m_most = std::max(m_most, *number);
        ++m_numbers;
        m_areAllRounded = m_areAllRounded && *number > 1e9 && text.find("E+") <= std::string_view("1.77348").size();
        m_hasFractions = m_hasFractions || *number != std::trunc(*number);
        m_hasFineFractions =
            m_hasFineFractions || (m_hasFractions && std::abs(*number * 1000 - std::rint(*number * 1000)) > 1e-3);
        stamp = Duration(std::bit_cast<int64_t>(*number));
    }
    if (!stamp) {
        return failure(translate("Trace file", "“{0}” in the column {1} is not a time. Write a plain number, or a date "
                                               "and a time such as 2026-11-16 18:17:03.98.")
                           .with(printable(text), printable(m_layout.names[TraceColumn::Time])));
    }
    if (std::exchange(m_hasDates, isDate) == !isDate) {
        return failure(
            translate("Trace file", "The times change between dates and numbers at “{0}”.").with(printable(text)));
    }
    return *stamp;
}

std::vector<Duration> TraceClock::units() const {
    for (const Duration unit : {Duration(1s), Duration(1ms), Duration(1us), 1ns}) {
        if (const double seconds = m_most * toSeconds(unit); seconds > 1e9 && seconds < 5e9) {
            return {unit};
        }
    }
    const double span = m_most - m_least;
    // A spreadsheet counts days from 1900, and these are the years 2000 to 2100.
    if (m_least > 36'526 && m_most < 73'051 && m_hasFractions) {
        if (span < 1) {
            return {24h};
        }
        if (span <= 366 && m_hasFineFractions) {
            return {1s, 24h};
        }
    }
    if (m_layout.origin == TraceLayout::Origin::BurstGpt || span == 0) {
        return {1s};
    }
    const double gap = span / (m_numbers - 1);
    if (m_layout.origin == TraceLayout::Origin::Mooncake) {
        // Mooncake has whole milliseconds. Other traces took its names, and have seconds with decimals.
        const bool isSparse = gap >= 10;
        if (isSparse == m_hasFractions) {
            return {1s, 1ms};
        }
        return {isSparse ? Duration(1ms) : 1s};
    }
    constexpr double enoughToTell = 20;
    if (m_numbers >= enoughToTell && m_least >= 0 && m_most < 1 && m_hasFineFractions) {
        return {1s, 24h};
    }
    const bool isSparse =
        m_layout.has(TraceColumn::Rate) ? gap >= 1000 && gap != 3600 : m_numbers >= enoughToTell && gap >= 100;
    return isSparse ? std::vector<Duration>{1s, 1ms} : std::vector<Duration>{1s};
}

Result<> TraceClock::settle() {
    if (m_hasDates != false) {
        return {};
    }
    if (Result<> checked = m_doubt.check(); !checked) {
        return checked;
    }
    const std::string name = printable(m_layout.names[TraceColumn::Time]);
    if (m_areAllRounded) {
        return failure(translate("Trace file", "A spreadsheet has rounded the times in “{0}” to six digits or fewer. "
                                               "Use the original file, or format that column as whole numbers.")
                           .with(name));
    }
    const std::vector<Duration> plausible = m_unit ? std::vector{*m_unit} : units();
    const auto spanIn = [&](Duration unit) { return std::chrono::duration<double>(unit) * (m_most - m_least); };
    if (plausible.size() > 1) {
        return failure(translate("Trace file", "The times in “{0}” span {1} or {2}, depending on their unit. Set "
                                               "time_unit to {3} or {4}.")
                           .with(name, localSpan(spanIn(plausible[0])), localSpan(spanIn(plausible[1])),
                                 spellTimeUnit(plausible[0]), spellTimeUnit(plausible[1])));
    }
    m_unit = plausible.front();
    if (spanIn(*m_unit) > std::chrono::years(100)) {
        return failure(
            translate("Trace file", "The times in “{0}” span more than 100 years. Check time_unit.").with(name));
    }
    return {};
}

Duration TraceClock::timeOf(Duration stamp) const {
    if (m_hasDates == true) {
        return stamp;
    }
    const double sinceFirst = std::bit_cast<double>(stamp.count()) - m_least;
    const Duration time(std::llround(sinceFirst * static_cast<double>(m_unit->count())));
    // Below these lies only the rounding of the number.
    if (m_unit == 24h) {
        const Duration second = std::chrono::round<std::chrono::seconds>(time);
        return std::chrono::abs(time - second) < 1ms ? second : std::chrono::round<std::chrono::milliseconds>(time);
    }
    return m_least > 1e9 ? std::chrono::round<std::chrono::microseconds>(time) : time;
}

Duration TraceClock::stepOf(const TraceRows& rows) const {
    constexpr Duration finest = 10ms;
    int64_t common = 0;
    size_t times = 1;
    for (size_t index = 1; index < rows.size(); ++index) {
        if (const int64_t gap = (rows[index].at - rows[index - 1].at).count(); gap > 0) {
            ++times;
            if (common = std::gcd(common, gap); common < finest.count()) {
                return {};
            }
        }
    }
    if (times == rows.size()) {
        return {};
    }
    const Duration step(common);
    const bool countsFromStart = m_hasDates == false && m_least < 1e9 && m_unit != 24h;
    if (countsFromStart) {
        // Such a file may have been written by hand, and then its bursts are meant.
        return m_unit >= 1s || step == 1s ? std::min(step, std::max<Duration>(*m_unit, 1s)) : Duration();
    }
    // A few times may share a longer step by chance.
    constexpr size_t enoughTimes = 5;
    if (times >= enoughTimes || step == 1h) {
        return step;
    }
    for (const Duration usual : {Duration(1min), Duration(1s)}) {
        if (step % usual == 0s && rows.front().at % usual == 0s) {
            return usual;
        }
    }
    return {};
}

} // namespace spillway::lab
