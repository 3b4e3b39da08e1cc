#include "lab/results/recorder.h"

#include "objective/chance.h"

#include <algorithm>
#include <span>

namespace spillway::lab {
namespace {

/// A round length that gives up to 300 slices, with enough requests in each to draw a share.
Duration sliceLengthFor(Duration length, double requests) {
    const Duration wanted = scaled(length, 1 / std::clamp(requests / 25, 20.0, 300.0));
    for (Duration power = std::chrono::milliseconds(1);; power *= 10) {
        for (const int multiple : {1, 2, 5}) {
            if (power * multiple >= wanted) {
                return power * multiple;
            }
        }
    }
}

/// The share of requests that may fail or be late in a run that is well.
double badShareAllowedIn(const Scenario& scenario) {
    constexpr double withoutObjective = 0.05;
    constexpr double beyondP99 = 0.01;
    return scenario.hasObjective() ? 1 - scenario.objective.requiredSuccess() + beyondP99 : withoutObjective;
}

} // namespace

RouteRecording& RouteRecording::operator+=(const RouteRecording& other) {
    requests += other.requests;
    latency += other.latency;
    firstToken += other.firstToken;
    return *this;
}

RouteFigures RouteRecording::figures() const {
    return {requests, latency.percentiles(), firstToken.percentiles()};
}

Recording& Recording::operator+=(const Recording& other) {
    counts += other.counts;
    routes.resize(std::max(routes.size(), other.routes.size()));
    for (size_t index = 0; index < other.routes.size(); ++index) {
        routes[index] += other.routes[index];
    }
    providerCalls.resize(std::max(providerCalls.size(), other.providerCalls.size()));
    std::ranges::transform(other.providerCalls, providerCalls, providerCalls.begin(), std::plus());
    mostOpen.resize(providerCalls.size());
    std::ranges::transform(other.mostOpen, mostOpen, mostOpen.begin(), std::ranges::max);
    seeds += other.seeds;
    seedsWithGrowingBacklog += other.seedsWithGrowingBacklog;
    queueWait += other.queueWait;
    recoveries.insert(recoveries.end(), other.recoveries.begin(), other.recoveries.end());
    return *this;
}

Figures Recording::figures(const Scenario& scenario) const {
    Figures figures{counts};
    RouteRecording whole;
    for (const RouteRecording& route : routes) {
        figures.routes.push_back(route.figures());
        whole += route;
    }
    figures.latency = whole.latency.percentiles();
    figures.firstToken = whole.firstToken.percentiles();
    figures.providerCalls = providerCalls;
    figures.mostOpen = mostOpen;
    figures.queueWait = queueWait.percentiles();
    figures.backlogGrows = seedsWithGrowingBacklog > 0 && 2 * seedsWithGrowingBacklog >= seeds;
    if (scenario.hasObjective()) {
        figures.verdict = objective::judge(scenario.objective, evidenceOf(figures, scenario));
    }
    if (!recoveries.empty()) {
        Recovery& mean = figures.recovery.emplace();
        for (const Recovery& each : recoveries) {
            mean.time += each.time / std::ssize(recoveries);
            mean.complete = mean.complete && each.complete;
        }
    }
    return figures;
}

void CallHistory::callEnded(size_t provider, const engine::CallResult& result, TimePoint now) {
    unanswered = !result.responded();
    if (result.retryAfter) {
        hints.emplace_back(provider, now + *result.retryAfter);
    }
}

Recorder::Recorder(const Scenario& scenario, Detail detail)
    : m_scenario(scenario), m_length(scenario.length()), m_warmUp(scenario.warmUp()),
      m_sliceLength(sliceLengthFor(m_length, scenario.expectedRequests())),
      m_shownSlices(std::max<size_t>(static_cast<size_t>(m_length / m_sliceLength), 1)),
      m_stretchesPerNanosecond(LatencyTrend::stretches / static_cast<double>(std::max<int64_t>(m_length.count(), 1))),
      m_tallies(m_shownSlices + 1) {
    m_recording.routes.resize(scenario.routes.size());
    m_recording.providerCalls.resize(scenario.providers.size());
    m_recording.mostOpen.resize(scenario.providers.size());
    m_routes.reserve(scenario.routes.size());
    for (const Route& route : scenario.routes) {
        const auto limit = [&](std::optional<Duration> Objective::* part) {
            return (route.objective.*part).value_or((scenario.objective.*part).value_or(Duration::max()));
        };
        m_routes.push_back({limit(&Objective::p99), limit(&Objective::firstTokenP99)});
    }
    if (detail == Detail::Timeline) {
        m_latencies.resize(m_tallies.size(), TimeHistogram(4));
        m_recording.timeline.resize(m_tallies.size());
    }
}

void Recorder::tryEnded(Outcome outcome, TimePoint now) {
    const uint64_t counted = now.time_since_epoch() >= m_warmUp ? 1 : 0;
    m_recording.counts.tries += counted;
    if (isShed(outcome)) {
        m_recording.counts.shedTries += counted;
        ++m_tallies[sliceAt(now)].shedTries;
    }
}

void Recorder::callReached(size_t provider, CallHistory& history, TimePoint now) {
    Counts& counts = m_recording.counts;
    m_isWarm = now.time_since_epoch() >= m_warmUp;
    const uint64_t counted = m_isWarm ? 1 : 0;
    counts.upstreamCalls += counted;
    m_recording.providerCalls[provider] += counted;
    counts.duplicatedCalls += std::exchange(history.unanswered, false) ? counted : 0;
    const auto isStillAsked = [&](const auto& hint) { return hint.first == provider && now < hint.second; };
    counts.earlyRetries += std::ranges::any_of(history.hints, isStillAsked) ? counted : 0;
    if (keepsTimeline()) {
        ++m_tallies[sliceAt(now)].calls;
    }
}

void Recorder::callTaken(const Arrival& request, const Answer& answer, CallHistory& history) {
    const bool isRefused = answer.kind == Answer::Kind::Respond && answer.status >= 400;
    if (!isRefused && ++history.taken == 2 && m_recording.counts.ranTwice && m_isWarm &&
        harmsWhenRepeated(m_scenario.traffic[request.traffic].method)) {
        ++*m_recording.counts.ranTwice;
    }
}

void Recorder::queueDepthIs(int64_t depth, TimePoint now) {
    if (!keepsTimeline()) {
        return;
    }
    std::vector<Slice>& timeline = m_recording.timeline;
    for (const size_t current = sliceAt(now); m_depthSlice < current;) {
        timeline[++m_depthSlice].queueDepth = m_depth;
    }
    m_depth = depth;
    timeline[m_depthSlice].queueDepth = std::max(timeline[m_depthSlice].queueDepth, m_depth);
}

std::optional<Waterfall>* Recorder::requestEnded(size_t route, Outcome outcome, TimePoint sent, TimePoint firstToken,
                                                 TimePoint end) {
    const size_t index = sliceAt(sent);
    const Duration latency = end - sent;
    Tally& tally = m_tallies[index];
    ++tally.requests;
    const uint64_t counted = sent.time_since_epoch() >= m_warmUp ? 1 : 0;
    m_recording.counts.requests += counted;
    m_recording.routes[route].requests += counted;
    m_recording.counts.endings[static_cast<size_t>(outcome)] += counted;
    if (outcome == Outcome::Ok) {
        ++tally.succeeded;
        const RouteWatch& watch = m_routes[route];
        const uint64_t late = latency > watch.latencyLimit || firstToken - sent > watch.firstTokenLimit ? 1 : 0;
        tally.late += late;
        m_recording.counts.late += late * counted;
        m_unbinned.push_back({route, sent, latency, firstToken - sent});
        if (constexpr size_t batch = 256; m_unbinned.size() == batch) {
            binSuccesses();
        }
    }
    if (!keepsTimeline()) {
        return nullptr;
    }
    if (outcome == Outcome::Ok) {
        m_latencies[index].add(latency);
    }
    Slice& slice = m_recording.timeline[index];
    std::optional<Waterfall>& worst = outcome == Outcome::Ok ? slice.slowest : slice.failed;
    return !worst || latency > worst->latency() ? &worst : nullptr;
}

void Recorder::binSuccesses() {
    if (m_routes.size() > 1) {
        for (const Success& each : m_unbinned) {
            m_recording.routes[each.route].latency.prefetch(each.latency);
            m_recording.routes[each.route].firstToken.prefetch(each.firstToken);
        }
    }
    for (const Success& each : m_unbinned) {
        const auto stretch =
            static_cast<int>(static_cast<double>(each.sent.time_since_epoch().count()) * m_stretchesPerNanosecond);
        m_routes[each.route].trend.add(std::min(static_cast<size_t>(stretch), LatencyTrend::stretches - 1),
                                       each.latency);
        if (each.sent.time_since_epoch() >= m_warmUp) {
            m_recording.routes[each.route].latency.add(each.latency);
            m_recording.routes[each.route].firstToken.add(each.firstToken);
        }
    }
    m_unbinned.clear();
}

Recording Recorder::finish() {
    binSuccesses();
    m_recording.seeds = 1;
    m_recording.seedsWithGrowingBacklog = backlogGrows() ? 1 : 0;
    if (const auto recovered = recovery()) {
        m_recording.recoveries.push_back(*recovered);
    }
    if (m_depth) {
        queueDepthIs(*m_depth, never);
    }
    std::vector<Slice>& timeline = m_recording.timeline;
    timeline.resize(keepsTimeline() ? timeline.size() - 1 : 0);
    for (size_t index = 0; index < timeline.size(); ++index) {
        Slice& slice = timeline[index];
        slice.from = m_sliceLength * static_cast<int64_t>(index);
        slice.length = endOfSlice(index) - slice.from;
        slice.requests = m_tallies[index].requests;
        slice.succeeded = m_tallies[index].succeeded;
        slice.upstreamCalls = m_tallies[index].calls;
        slice.shedTries = m_tallies[index].shedTries;
        slice.latency = m_latencies[index].percentiles();
    }
    return std::move(m_recording);
}

Duration Recorder::endOfSlice(size_t index) const {
    return index + 1 < m_shownSlices ? m_sliceLength * static_cast<int64_t>(index + 1) : m_length;
}

bool Recorder::backlogGrows() const {
    LatencyTrend whole;
    for (const RouteWatch& route : m_routes) {
        if (route.trend.climbs(m_length, m_routes.size())) {
            return true;
        }
        whole += route.trend;
    }
    return whole.climbs(m_length, 1);
}

std::optional<Recovery> Recorder::recovery() const {
    std::optional<TimePoint> firstStart;
    std::optional<TimePoint> lastEnd;
    for (const Incident& incident : incidentsOf(m_scenario)) {
        if (incident.kind != Incident::Kind::PolicyChange && incident.to < m_length) {
            firstStart = firstStart.value_or(TimePoint(incident.from));
            lastEnd = std::max(lastEnd, std::optional(TimePoint(incident.to)));
        }
    }
    // A fault of a share of the calls from start to end is only the weather. Any other that lasts allows no recovery.
    const auto lasts = [&](const Fault& fault) {
        return fault.covers(m_length - Duration(1)) && (fault.from > Duration::zero() || fault.share == 1);
    };
    const auto staysDown = [&](const Provider& provider) { return std::ranges::any_of(provider.faults, lasts); };
    if (!lastEnd || std::ranges::any_of(m_scenario.providers, staysDown)) {
        return std::nullopt;
    }
    const auto later = std::span(m_tallies).subspan(sliceAt(*lastEnd));
    return std::ranges::any_of(later, &Tally::requests) ? std::optional(recoveryFrom(*firstStart, *lastEnd))
                                                        : std::nullopt;
}

Recovery Recorder::recoveryFrom(TimePoint firstStart, TimePoint lastEnd) const {
    struct Stretch {
        uint64_t requests = 0;
        uint64_t bad = 0;
    };
    const auto over = [&](size_t from, size_t to) {
        Stretch sum;
        for (const Tally& tally : std::span(m_tallies).subspan(from, to - from)) {
            sum.requests += tally.requests;
            sum.bad += tally.requests - tally.succeeded + tally.late;
        }
        return sum;
    };
    const double allowed = std::min(badShareAllowedIn(m_scenario), 1.0);
    const auto isWell = [&](const Stretch& stretch) {
        constexpr double beyondChance = 0.001;
        return stretch.requests > 0 &&
               objective::chanceOfFailures(stretch.bad, stretch.requests, 1 - allowed) >= beyondChance;
    };
    const Stretch before = over(0, sliceAt(firstStart));
    // Recovery ends where the running sum of bad requests beyond the tolerated share peaks. Unlike "the last bad
    // slice", that point is not moved by one unlucky slice long after.
    const double tolerated =
        std::min(static_cast<double>(before.bad) / static_cast<double>(before.requests + 1), allowed) + 0.05;
    double excess = 0;
    double peak = 0;
    Duration recoveredAt = lastEnd.time_since_epoch();
    size_t wellFrom = sliceAt(lastEnd);
    for (size_t index = wellFrom; index < m_tallies.size(); ++index) {
        const Stretch slice = over(index, index + 1);
        excess += static_cast<double>(slice.bad) - tolerated * static_cast<double>(slice.requests);
        if (excess > peak) {
            peak = excess;
            recoveredAt = endOfSlice(index);
            wellFrom = index + 1;
        }
    }
    const Duration time = recoveredAt - lastEnd.time_since_epoch();
    const Stretch after = over(wellFrom, m_tallies.size());
    // A lucky moment at the end is no recovery, and neither is a return to a state that was never well.
    const bool lasts = after.requests > 0 && m_length - recoveredAt >= time / 10;
    if (lasts && (isWell(before) || isWell(after))) {
        return {.time = time};
    }
    return {.time = m_length - lastEnd.time_since_epoch(), .complete = false};
}

} // namespace spillway::lab
