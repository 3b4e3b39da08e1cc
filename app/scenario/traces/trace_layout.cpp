#include "scenario/traces/trace_layout.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"
#include "scenario/traces/column_names.h"
#include "scenario/traces/timestamp.h"
#include "scenario/traces/trace_cells.h"

#include <cmath>
#include <numeric>
#include <tuple>

namespace spillway::lab {
namespace {

using ColumnPositions = std::vector<size_t>;

/// A column's name, and what its first cells hold.
struct SampledColumn {
    ColumnName name;
    /// Those that say something.
    std::vector<std::string_view> cells;
    /// Those that are numbers, or dates or times of day as seconds.
    std::vector<double> values;
    size_t dates = 0;
    size_t timesOfDay = 0;

    void add(std::string_view cell) {
        cells.push_back(cell);
        auto date = parseTimestamp(cell, DateOrder::DayFirst);
        date = date ? date : parseTimestamp(cell, DateOrder::MonthFirst);
        const auto time = date ? date : parseTimeOfDay(cell);
        if (const auto value = time ? toSeconds(*time) : parseCellNumber(cell)) {
            values.push_back(*value);
        }
        dates += date ? 1 : 0;
        timesOfDay += time && !date ? 1 : 0;
    }

    [[nodiscard]] bool mostly(size_t count) const { return 2 * count > cells.size(); }
    [[nodiscard]] bool isNumeric() const { return mostly(values.size() - dates - timesOfDay); }
    /// It tells when, not how long.
    [[nodiscard]] bool isClock() const { return mostly(dates + timesOfDay) || (isNumeric() && values.front() > 1e9); }
    [[nodiscard]] bool isOrdered() const {
        return std::ranges::is_sorted(values) || std::ranges::is_sorted(values, std::greater());
    }
    [[nodiscard]] bool varies() const { return std::ranges::adjacent_find(cells, std::not_equal_to()) != cells.end(); }
    /// The gap between its values if that is always the same, or else 0.
    [[nodiscard]] double evenGap() const {
        const double gap = values.size() > 3 ? values[1] - values[0] : 0;
        const auto differs = [&](double one, double next) { return std::abs(next - one - gap) > std::abs(gap) / 50; };
        return std::ranges::adjacent_find(values, differs) == values.end() ? std::abs(gap) : 0;
    }
    /// Its times could be the starts of buckets, though some are missing or come once for each model.
    [[nodiscard]] bool isBucketed() const {
        constexpr double shortestBucket = 5;
        const auto startsBucket = [](double time) {
            const bool isInMilliseconds = time > 1e11;
            return std::fmod(time, shortestBucket * (isInMilliseconds ? 1000 : 1)) == 0 && time < 1e14;
        };
        return isClock() && varies() && std::ranges::all_of(values, startsBucket);
    }
};

/// Keeps those with the lowest score.
template <typename Score>
void keepLikeliest(ColumnPositions& positions, Score score) {
    if (!positions.empty()) {
        const auto best = score(std::ranges::min(positions, {}, score));
        std::erase_if(positions, [&](size_t position) { return score(position) != best; });
    }
}

class ColumnFinder {
public:
    ColumnFinder(const TraceTable& table, const TraceOptions& options)
        : m_sample(table.sample), m_options(options),
          m_layout{.format = table.sample.format, .groupingMark = table.groupingMark} {
        for (size_t position = 0; position < m_sample.columns.size(); ++position) {
            m_columns.push_back({.name = ColumnName(m_sample.columns[position])});
            for (const auto& row : m_sample.rows) {
                if (!saysNothing(row[position])) {
                    m_columns.back().add(row[position]);
                }
            }
        }
    }

    Result<TraceLayout> layout() {
        using enum TraceColumn::Role;
        for (const size_t role : {Time, Day, Input, Output, Model, Status, Latency, FirstToken, Weight, CacheHit, Body,
                                  Lifecycle, Metric, Rate, Series}) {
            const bool isChosen = role < m_options.columns.size() && !m_options.columns[role].empty();
            Result<ColumnPositions> found = isChosen ? chosen(role) : find(role);
            if (!found) {
                return failure(found.error());
            }
            m_layout.columns[role] = std::move(*found);
            if (m_layout.has(role)) {
                m_layout.names[role] = m_sample.columns[m_layout.columns[role].front()];
                m_layout.units[role] = columnOf(role).name.unit;
            }
        }
        if (!m_options.onlyModel.empty() && !m_layout.has(Model)) {
            return failure(translate("Trace file", "There is no column named model, which only_model needs. Set "
                                                   "model_column to one of {0}.")
                               .with(listed(all())));
        }
        if (m_layout.has(Rate)) {
            m_layout.rateUnit = m_options.rateUnit ? m_options.rateUnit : rateUnitOf(m_layout.columns[Rate].front());
        }
        recogniseOrigin();
        return m_layout;
    }

private:
    [[nodiscard]] const SampledColumn& columnOf(size_t role) const { return m_columns[m_layout.columns[role].front()]; }

    template <typename Holds>
    [[nodiscard]] ColumnPositions where(Holds holds) const {
        ColumnPositions positions;
        for (size_t position = 0; position < m_columns.size(); ++position) {
            if (holds(m_columns[position]) && !isTaken(position)) {
                positions.push_back(position);
            }
        }
        return positions;
    }

    [[nodiscard]] bool isTaken(size_t position) const {
        return std::ranges::any_of(m_layout.columns,
                                   [&](const auto& taken) { return std::ranges::count(taken, position) > 0; });
    }

    [[nodiscard]] ColumnPositions all() const {
        ColumnPositions positions(m_columns.size());
        std::iota(positions.begin(), positions.end(), size_t{0});
        return positions;
    }

    [[nodiscard]] bool hasName(std::string_view anyOf) const {
        return std::ranges::any_of(m_sample.columns,
                                   [&](const std::string& name) { return isAmong(foldedName(name), anyOf); });
    }

    [[nodiscard]] std::string listed(const ColumnPositions& positions) const {
        std::vector<std::string> names;
        for (const size_t position : positions) {
            names.push_back(translate("Trace file", "“{0}”").with(printable(m_sample.columns[position])));
        }
        return localList(names, 12);
    }

    [[nodiscard]] tl::unexpected<std::string> undecided(size_t role, const ColumnPositions& positions) const {
        return failure(translate("Trace file", "The columns {0} are equally likely. Set {1} to one of them.")
                           .with(listed(positions), TraceColumn::keys.at(role)));
    }

    [[nodiscard]] Result<ColumnPositions> chosen(size_t role) const {
        const std::string& name = m_options.columns[role];
        auto found = std::ranges::find(m_sample.columns, name);
        if (found == m_sample.columns.end()) {
            found = std::ranges::find(m_sample.columns, foldedName(name), foldedName);
        }
        if (found != m_sample.columns.end()) {
            return ColumnPositions{static_cast<size_t>(found - m_sample.columns.begin())};
        }
        if (role != TraceColumn::Time && name == TraceColumn::none) {
            return ColumnPositions();
        }
        return failure(
            translate("Trace file", "No column is named “{0}”. There are {1}.").with(printable(name), listed(all())));
    }

    [[nodiscard]] Result<ColumnPositions> find(size_t role) const {
        switch (role) {
        case TraceColumn::Time:
            return findTime();
        case TraceColumn::Input:
        case TraceColumn::Output:
            return findTokens(role);
        case TraceColumn::Rate:
            return findRate();
        case TraceColumn::Series:
            return findSeries();
        default:
            break;
        }
        ColumnPositions found = where([&](const SampledColumn& column) { return suits(column, role); });
        keepLikeliest(found,
                      [&](size_t at) { return std::pair(m_columns[at].name.rankAs(role), m_columns[at].name.depth); });
        found.resize(std::min<size_t>(found.size(), 1));
        return found;
    }

    [[nodiscard]] bool suits(const SampledColumn& column, size_t role) const {
        if (!column.name.rankAs(role)) {
            return false;
        }
        switch (role) {
        case TraceColumn::Day:
            return !columnOf(TraceColumn::Time).mostly(columnOf(TraceColumn::Time).dates) &&
                   !columnOf(TraceColumn::Time).isNumeric();
        case TraceColumn::Metric:
            return std::ranges::count(column.cells, k6RequestMetric) > 0;
        case TraceColumn::Body:
            return column.name.unit.has_value();
        case TraceColumn::Latency:
        case TraceColumn::FirstToken:
            return !column.isClock();
        default:
            return true;
        }
    }

    /// Whether two clocks run alike, as one instant in two spellings or zones does.
    static bool keepStep(const SampledColumn& one, const SampledColumn& other) {
        const auto secondsOf = [](const SampledColumn& column, size_t row) {
            double perSecond = 1;
            while (column.values.front() / perSecond > 1e11) {
                perSecond *= 1000;
            }
            return (column.values[row] - column.values.front()) / perSecond;
        };
        for (size_t row = 0; row < std::min(one.values.size(), other.values.size()); ++row) {
            if (std::abs(secondsOf(one, row) - secondsOf(other, row)) > 1) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] Result<ColumnPositions> findTime() const {
        ColumnPositions found = where([](const SampledColumn& column) {
            const auto rank = column.name.rankAs(TraceColumn::Time);
            // Under a name like request_time, numbers that go up and down are how long each request took.
            const bool isDuration = rank == ColumnName::MaybeDuration && !column.isClock() && !column.isOrdered();
            return rank ? !isDuration : column.mostly(column.dates);
        });
        keepLikeliest(found, [&](size_t at) {
            const SampledColumn& column = m_columns[at];
            const bool isLate = column.name.hasWord("end ended completion completed finished updated expires");
            const size_t rank = column.name.rankAs(TraceColumn::Time).value_or(ColumnName::MaybeDuration);
            return std::tuple(column.values.empty(), !column.varies(), !column.isClock(), isLate,
                              rank == ColumnName::MaybeDuration, !column.isClock() && !column.isOrdered(), rank,
                              column.name.depth);
        });
        if (found.empty()) {
            return failure(
                translate("Trace file", "No column holds the time of arrival. Set time_column to one of {0}.")
                    .with(listed(all())));
        }
        if (!std::ranges::all_of(found, [&](size_t at) { return keepStep(m_columns[found.front()], m_columns[at]); })) {
            return undecided(TraceColumn::Time, found);
        }
        // The finest of them has the fewest ties.
        const auto ties = [&](size_t at) {
            const std::vector<double>& values = m_columns[at].values;
            return values.empty() ? 0
                                  : std::inner_product(values.begin() + 1, values.end(), values.begin(), 0, std::plus(),
                                                       std::equal_to());
        };
        return ColumnPositions{std::ranges::min(found, {}, ties)};
    }

    /// Several are fine if they never disagree, as in a log of two providers that name their counts differently.
    [[nodiscard]] Result<ColumnPositions> findTokens(size_t role) const {
        ColumnPositions found = where([&](const SampledColumn& column) {
            const auto rank = column.name.rankAs(role);
            return rank == 0U || (rank && column.isNumeric() && !column.name.unit && column.name.depth == 1);
        });
        keepLikeliest(found, [&](size_t at) {
            return std::tuple(m_columns[at].cells.empty(), m_columns[at].name.rankAs(role), m_columns[at].name.depth);
        });
        for (const auto& row : m_sample.rows) {
            ColumnPositions filled = found;
            std::erase_if(filled, [&](size_t at) { return saysNothing(row[at]); });
            if (std::ranges::any_of(filled, [&](size_t at) { return row[at] != row[filled.front()]; })) {
                return undecided(role, found);
            }
        }
        return found;
    }

    static std::optional<RateUnit> rateUnitOfCells(const SampledColumn& column) {
        const auto [number, unit] = splitOffUnit(column.cells.empty() ? "" : column.cells.front());
        return parseCellNumber(number) ? rateUnitNamed(unit.substr(unit.starts_with('K') ? 1 : 0)) : std::nullopt;
    }

    [[nodiscard]] std::optional<RateUnit> rateUnitOf(size_t position) const {
        const SampledColumn& column = m_columns[position];
        if (const auto unit = rateUnitOfCells(column)) {
            return unit;
        }
        const std::vector<std::string>& words = column.name.words;
        const bool isOfOtherThings = column.name.hasWord("token tokens bytes failures failed errors limit max");
        for (auto word = words.begin(); word != words.end() && !isOfOtherThings; ++word) {
            if (const auto unit = rateUnitNamed(std::accumulate(word, words.end(), std::string()))) {
                return unit;
            }
        }
        const std::string name = foldedName(m_sample.columns[position]);
        const bool isPromQl = name.find("rate(") != std::string::npos && name.find('*') == std::string::npos;
        if (isPromQl || isAmong(name, "rate requestrate arrivalrate")) {
            return RateUnit::Second;
        }
        if (column.name.hasWord("total") && column.name.hasWord("requests request") && column.varies() &&
            std::ranges::is_sorted(column.values)) {
            return RateUnit::Total;
        }
        const bool isCount = isAmong(name, "requestcount numrequests nummodelrequests apirequests count count(*) "
                                           "count() doccount calls callcount numcalls apicalls invocations");
        return isCount ? std::optional(RateUnit::Row) : std::nullopt;
    }

    [[nodiscard]] Result<ColumnPositions> findRate() const {
        using enum TraceColumn::Role;
        if (m_layout.has(Metric)) {
            return ColumnPositions();
        }
        const bool describesRequests =
            m_layout.has(Input) || m_layout.has(Output) || m_layout.has(Status) || m_layout.has(Latency);
        const double gap = columnOf(Time).evenGap();
        const bool isBucketed = columnOf(Time).isBucketed();
        ColumnPositions found = where([](const SampledColumn& column) {
            return (column.isNumeric() && !column.isClock()) || rateUnitOfCells(column);
        });
        ColumnPositions named = found;
        std::erase_if(named, [&](size_t at) {
            const SampledColumn& column = m_columns[at];
            const std::string name = foldedName(m_sample.columns[at]);
            const bool isOneEach = !column.varies() && column.cells.front() == "1" && gap == 0;
            const bool isPlain =
                rateUnitOfCells(column) || rateUnitNamed(name) ||
                isAmong(name, "requests reqs requestcount numrequests nummodelrequests apirequests anfragen");
            const bool countsBucket = isBucketed && rateUnitOf(at) == RateUnit::Row;
            const bool mayBeRate = isPlain || countsBucket || ((!describesRequests || gap > 0) && rateUnitOf(at));
            return isOneEach || !mayBeRate;
        });
        keepLikeliest(named, [&](size_t at) { return rateUnitOf(at).value_or(RateUnit::Row) >= RateUnit::Row; });
        if (named.size() > 1) {
            return undecided(Rate, named);
        }
        std::erase_if(found,
                      [&](size_t at) { return m_columns[at].name.hasWord("id") || m_columns[at].evenGap() == 1; });
        // Nothing but a dashboard's clock ticks so evenly.
        const bool ticks =
            !describesRequests &&
            (gap >= 1 || (gap > 0 && !columnOf(Time).isClock() && columnOf(Time).values.front() > 30'000));
        if (named.empty() && m_options.rateUnit && found.size() == 1) {
            return found;
        }
        if (named.empty() && !found.empty() && (ticks || m_options.rateUnit)) {
            return failure(translate("Trace file",
                                     "Each row could be a request, or a rate. Set rate_column to none, or "
                                     "to one of {0}.")
                               .with(listed(found)));
        }
        return named;
    }

    /// What tells apart the rows of one time in a table of rates.
    [[nodiscard]] ColumnPositions findSeries() const {
        if (!m_layout.has(TraceColumn::Rate)) {
            return {};
        }
        ColumnPositions found = where([](const SampledColumn& column) {
            return !column.cells.empty() &&
                   (column.name.rankAs(TraceColumn::Series) || (column.values.empty() && column.varies()));
        });
        std::ranges::stable_sort(found, {}, [&](size_t at) { return !m_columns[at].name.rankAs(TraceColumn::Series); });
        return found;
    }

    void recogniseOrigin() {
        const std::string time = foldedName(m_layout.names[TraceColumn::Time]);
        if (time == "timestamp" && hasName("inputlength")) {
            m_layout.origin = TraceLayout::Origin::Mooncake;
        } else if (time == "timestamp" && hasName("requesttokens")) {
            m_layout.origin = TraceLayout::Origin::BurstGpt;
        }
        m_layout.isRequestLog = time == "ts" && foldedName(m_layout.names[TraceColumn::Latency]) == "latencyms";
        // Release 0.1.0 stamps a row when it is stored. Later ones stamp the arrival, and have these columns.
        m_layout.isStampedAtEnd = m_layout.isRequestLog && !hasName("attempts outcome sampleweight");
    }

    const TraceSample& m_sample;
    const TraceOptions& m_options;
    std::vector<SampledColumn> m_columns;
    TraceLayout m_layout;
};

} // namespace

Result<TraceLayout> layoutOf(const TraceTable& table, const TraceOptions& options) {
    return ColumnFinder(table, options).layout();
}

} // namespace spillway::lab
