#include "scenario/traces/rate_table.h"

#include "base/strings.h"
#include "base/translate.h"

namespace spillway::lab {
namespace {

Duration usualGapOf(const RateSteps& points) {
    std::vector<Duration> gaps;
    for (size_t index = 1; index < points.size(); ++index) {
        gaps.push_back(points[index].at - points[index - 1].at);
    }
    const auto middle = gaps.begin() + (std::ssize(gaps) - 1) / 2;
    std::ranges::nth_element(gaps, middle);
    return *middle;
}

/// A stretch without a row had no requests.
RateSteps stepsOfCounts(const RateSteps& counts, Duration usualGap) {
    RateSteps steps;
    for (size_t index = 0; index < counts.size(); ++index) {
        const auto [at, count] = counts[index];
        const Duration gap = index + 1 < counts.size() ? counts[index + 1].at - at : Duration::max();
        const bool endsEarly = gap >= 2 * usualGap;
        steps.push_back({at, count / toSeconds(endsEarly ? usualGap : gap)});
        if (endsEarly) {
            steps.push_back({at + usualGap, 0});
        }
    }
    return steps;
}

RateSteps stepsOfTotals(RateSteps totals) {
    for (size_t index = 0; index + 1 < totals.size(); ++index) {
        const RateStep& next = totals[index + 1];
        // A total that falls has started again from 0.
        const double added = next.rate >= totals[index].rate ? next.rate - totals[index].rate : next.rate;
        totals[index].rate = added / toSeconds(next.at - totals[index].at);
    }
    totals.back().rate = 0;
    return totals;
}

} // namespace

Result<> RateTable::add(Duration stamp, const RoleCells& cells) {
    const std::string_view cell = cells[TraceColumn::Rate];
    if (saysNothing(cell)) {
        return {};
    }
    auto [digits, suffix] = splitOffUnit(cell);
    const bool inThousands = suffix.starts_with('K') || suffix.starts_with('k');
    suffix = trimmed(suffix.substr(inThousands ? 1 : 0));
    const bool isCount = unit() >= RateUnit::Row && !inThousands;
    std::optional<double> value =
        isCount && digits.find(m_layout.groupingMark) != std::string_view::npos ? parseGrouped(digits) : std::nullopt;
    if (!value) {
        value = parseCellNumber(digits);
        m_doubt.see(digits);
    }
    if (!value || *value < 0 || *value > 1e15 || (!suffix.empty() && !rateUnitNamed(suffix))) {
        return failure(translate("Trace file", "“{0}” in the column {1} is not a number from 0 up.")
                           .with(printable(cell), printable(m_layout.names[TraceColumn::Rate])));
    }
    const std::string label = lowered(cells[TraceColumn::Series]);
    const std::string key = fmt::format("{}\n{}\n{}", label, cells[TraceColumn::Model], cells[TraceColumn::Status]);
    const size_t series =
        isAmong(label, "aggregated total") ? 0 : m_series.try_emplace(key, m_series.size() + 1).first->second;
    m_points.push_back({stamp, *value * (inThousands ? 1000 : 1), series});
    return {};
}

RateSteps RateTable::merged() const {
    RateSteps values;
    bool hasSum = false;
    for (auto first = m_points.begin(); first != m_points.end();) {
        double sum = 0;
        auto end = first;
        for (; end != m_points.end() && end->at == first->at && end->series == first->series; ++end) {
            sum += end->value;
        }
        if (values.empty() || values.back().at != first->at) {
            values.push_back({first->at, 0});
            hasSum = false;
        }
        // Where a coarse clock gives a series several rows, counts add up and rates do not.
        values.back().rate += hasSum ? 0 : sum / static_cast<double>(unit() == RateUnit::Row ? 1 : end - first);
        hasSum = hasSum || first->series == 0;
        first = end;
    }
    return values;
}

Result<RateSteps> RateTable::steps(const TraceClock& clock) {
    if (const Result<> checked = m_doubt.check(); !checked) {
        return failure(checked.error());
    }
    if (std::ranges::none_of(m_points, [](const Point& point) { return point.value > 0; })) {
        return RateSteps();
    }
    for (Point& point : m_points) {
        point.at = clock.timeOf(point.at);
    }
    std::ranges::sort(m_points, {}, [](const Point& point) { return std::pair(point.at, point.series); });
    RateSteps values = merged();
    if (values.size() < 2) {
        return failure(translate("Trace file", "A table of rates needs rows for two times at least."));
    }
    for (RateStep& value : values) {
        value.at -= m_points.front().at;
    }
    const Duration gap = usualGapOf(values);
    if (!m_layout.rateUnit && gap != std::chrono::seconds(1)) {
        return failure(translate("Trace file", "“{0}” could count requests a second, a minute or an hour, in each row, "
                                               "or as a running total. Set rate_unit to s, min, h, row or total.")
                           .with(printable(m_layout.names[TraceColumn::Rate])));
    }
    if (unit() >= RateUnit::Row) {
        return unit() == RateUnit::Row ? stepsOfCounts(values, gap) : stepsOfTotals(std::move(values));
    }
    constexpr std::array secondsInUnit{1.0, 60.0, 3600.0};
    for (RateStep& value : values) {
        value.rate /= secondsInUnit.at(static_cast<size_t>(unit()));
    }
    if (values.back().rate > 0) {
        values.push_back({values.back().at + gap, 0});
    }
    return values;
}

} // namespace spillway::lab
