#include "scenario/traces/trace_builder.h"

#include "base/strings.h"
#include "base/translate.h"

#include <cmath>

namespace spillway::lab {
namespace {

bool saysSuccess(std::string_view status) {
    return status.empty() || status.starts_with('2') ||
           isAmong(status, "ok success succeeded successful completed complete finished done true");
}

void sortByTime(TraceRows& rows) {
    if (!std::ranges::is_sorted(rows, {}, &TraceRow::at)) {
        std::ranges::stable_sort(rows, {}, &TraceRow::at);
    }
}

} // namespace

TraceBuilder::TraceBuilder(const TraceLayout& layout, const TraceOptions& options)
    : m_layout(layout), m_options(options), m_clock(layout, options), m_rates(layout) {}

Parsed<ParsedTrace> TraceBuilder::read(TraceTable& table) {
    if (const Parsed<void> all = table.read(m_layout.columns, [this](const RoleCells& cells) { return add(cells); });
        !all) {
        return tl::unexpected(all.error());
    }
    if (const Result<> finished = finish(); !finished) {
        return rejected(0, finished.error());
    }
    noteChoices();
    return std::move(m_trace);
}

Result<> TraceBuilder::add(const RoleCells& cells) {
    using enum TraceColumn::Role;
    if (m_layout.has(Metric) && (cells[Metric] != k6RequestMetric || cells[Time].empty())) {
        ++m_trace.reading.rows;
        return {};
    }
    const Result<Duration> stamp = m_clock.stamp(cells);
    if (!stamp) {
        return failure(stamp.error());
    }
    ++m_trace.reading.rows;
    const bool wasCached = cells[CacheHit] == "1" || equalsIgnoringCase(cells[CacheHit], "true");
    // Reading or cancelling a stored response bypasses the queue.
    const bool isLifecycle =
        !cells[Lifecycle].empty() && cells[Lifecycle] != "\\N" && !equalsIgnoringCase(cells[Lifecycle], "null");
    if (wasCached || isLifecycle ||
        (!m_options.onlyModel.empty() && !equalsIgnoringCase(cells[Model], m_options.onlyModel))) {
        return {};
    }
    return m_layout.has(Rate) ? m_rates.add(*stamp, cells) : addRequest(*stamp, cells);
}

Result<> TraceBuilder::addRequest(Duration stamp, const RoleCells& cells) {
    using enum TraceColumn::Role;
    const Result<int32_t> input = tokensIn(cells, Input);
    const Result<int32_t> output = tokensIn(cells, Output);
    if (!input || !output) {
        return failure(input ? output.error() : input.error());
    }
    const auto weight = cells[Weight].empty() ? 1.0 : parseCellNumber(cells[Weight]);
    if (!weight || *weight < 0) {
        return failure(translate("Trace file", "“{0}” is not a sample weight.").with(printable(cells[Weight])));
    }
    if (m_requests += std::max(*weight, 1.0); m_requests > maxTraceRows) {
        return failure(translate("Trace file", "A trace can have %Ln requests at most.", nullptr, maxTraceRows));
    }
    TraceRow row{.at = stamp, .inputTokens = *input, .outputTokens = *output};
    const int32_t latency = millisecondsIn(cells, Latency);
    if (m_layout.isStampedAtEnd && latency < 0 && !saysNothing(cells[Latency])) {
        return failure(notANumber(cells, Latency));
    }
    if (m_layout.has(FirstToken) && saysSuccess(cells[Status])) {
        // A call that did not stream has no first token before its last.
        const int32_t first = millisecondsIn(cells, FirstToken);
        row.firstTokenMs = first >= 0 ? first : latency;
        row.bodyMs = latency >= 0 ? std::max(latency - row.firstTokenMs, 0) : millisecondsIn(cells, Body);
    }
    if (m_layout.isStampedAtEnd || m_layout.has(Weight)) {
        m_logged.push_back({row, m_layout.isStampedAtEnd ? std::max(latency, 0) : 0, *weight});
    } else {
        m_trace.rows.push_back(row);
    }
    return {};
}

std::string TraceBuilder::notANumber(const RoleCells& cells, size_t role) const {
    return translate("Trace file", "“{0}” in the column {1} is not a number from 0 up.")
        .with(printable(cells[role]), printable(m_layout.names[role]));
}

Result<int32_t> TraceBuilder::tokensIn(const RoleCells& cells, size_t role) const {
    const std::string_view text = cells[role];
    if (const auto whole = parseNumber<int32_t>(text); whole >= 0) {
        return *whole;
    }
    if (saysNothing(text)) {
        return TraceRow::unknown;
    }
    // Tokens have no fractions, so "4.808" is a grouped number.
    std::optional<double> number = parseGrouped(text);
    number = number ? number : parseCellNumber(text);
    if (number >= 0 && number < 2e9) {
        return static_cast<int32_t>(std::lround(*number));
    }
    return failure(notANumber(cells, role));
}

int32_t TraceBuilder::millisecondsIn(const RoleCells& cells, size_t role) {
    if (cells[role].empty()) {
        return TraceRow::unknown;
    }
    std::optional<Duration> unit = m_options.latencyUnit ? m_options.latencyUnit : m_layout.units[role];
    std::string& problem = m_trace.reading.timesProblem;
    if (!unit && !problem.empty()) {
        return TraceRow::unknown;
    }
    const auto [digits, suffix] = splitOffUnit(cells[role]);
    unit = suffix.empty() ? unit : timeUnitNamed(suffix);
    const bool mayBeGrouped =
        unit < std::chrono::seconds(1) && digits.find(m_layout.groupingMark) != std::string_view::npos;
    std::optional<double> number = mayBeGrouped ? parseGrouped(digits) : std::nullopt;
    number = number ? number : parseCellNumber(digits);
    if (unit && number >= 0 && *number * toMilliseconds(*unit) < 2e9) {
        return static_cast<int32_t>(std::lround(*number * toMilliseconds(*unit)));
    }
    if (problem.empty() && !saysNothing(cells[role])) {
        problem = number >= 0 && !unit && suffix.empty()
                      ? translate("Trace file", "The column {0} does not say its unit. Set latency_unit to s or ms.")
                            .with(printable(m_layout.names[role]))
                      : notANumber(cells, role);
    }
    return TraceRow::unknown;
}

Result<> TraceBuilder::finish() {
    if (Result<> settled = m_clock.settle(); !settled) {
        return settled;
    }
    if (m_layout.has(TraceColumn::Rate)) {
        Result<RateSteps> steps = m_rates.steps(m_clock);
        if (!steps) {
            return failure(steps.error());
        }
        m_trace.steps = std::move(*steps);
    } else {
        placeRequests();
    }
    if (m_trace.rows.empty() && m_trace.steps.empty()) {
        const std::string& model = m_options.onlyModel;
        return failure(model.empty()
                           ? translate("Trace file", "The trace has no requests.")
                           : translate("Trace file", "The trace has no requests for “{0}”.").with(printable(model)));
    }
    return {};
}

void TraceBuilder::placeRequests() {
    TraceRows& rows = m_trace.rows;
    for (TraceRow& row : rows) {
        row.at = m_clock.timeOf(row.at);
    }
    sortByTime(rows);
    if (m_logged.empty()) {
        spreadTies(rows);
    } else {
        placeLogged();
    }
    const Duration first = rows.empty() ? Duration() : rows.front().at;
    for (TraceRow& row : rows) {
        row.at -= first;
    }
}

void TraceBuilder::placeLogged() {
    for (Logged& each : m_logged) {
        each.row.at = m_clock.timeOf(each.row.at);
    }
    std::ranges::stable_sort(m_logged, {}, [](const Logged& each) { return each.row.at; });
    TraceRows stamped(m_logged.size());
    std::ranges::transform(m_logged, stamped.begin(), &Logged::row);
    spreadTies(stamped);
    double owed = 0.5;
    for (size_t index = 0; index < stamped.size(); ++index) {
        // The requests that were not logged fill the time to the next row, or they would be a burst.
        const Duration gap = index + 1 < stamped.size() ? stamped[index + 1].at - stamped[index].at : Duration();
        const auto copies = static_cast<int64_t>(owed += m_logged[index].weight);
        owed -= static_cast<double>(copies);
        for (int64_t copy = 0; copy < copies; ++copy) {
            m_trace.rows.emplace_back(stamped[index]).at +=
                gap / copies * copy - std::chrono::milliseconds(m_logged[index].earlierMs);
        }
    }
    sortByTime(m_trace.rows);
}

void TraceBuilder::spreadTies(TraceRows& rows) {
    const Duration step = m_options.timeStep ? *m_options.timeStep : m_clock.stepOf(rows);
    m_trace.reading.choices.timeStep = step;
    if (step == Duration::zero()) {
        return;
    }
    for (auto first = rows.begin(); first != rows.end();) {
        const auto end = std::find_if(first, rows.end(), [&](const TraceRow& row) { return row.at != first->at; });
        for (auto row = first; row != end; ++row) {
            row->at += step / (end - first) * (row - first);
        }
        first = end;
    }
    sortByTime(rows);
}

void TraceBuilder::noteChoices() {
    using enum TraceColumn::Role;
    TraceOptions& choices = m_trace.reading.choices;
    choices.format = m_layout.format;
    std::copy_n(m_layout.names.begin(), choices.columns.size(), choices.columns.begin());
    choices.timeUnit = m_clock.unit();
    choices.dateOrder = choices.timeUnit ? std::nullopt : m_options.dateOrder;
    choices.onlyModel = m_options.onlyModel;
    if (m_layout.has(Rate)) {
        choices.rateUnit = m_rates.unit();
        for (const size_t unused : {Input, Output, Latency, FirstToken, Weight}) {
            choices.columns[unused].clear();
        }
    } else if (m_layout.has(Latency)) {
        choices.latencyUnit = m_options.latencyUnit ? m_options.latencyUnit : m_layout.units[Latency];
    }
    m_trace.reading.isRequestLog = m_layout.isRequestLog;
}

} // namespace spillway::lab
