#include "lab/results/recorder.h"

#include <algorithm>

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

} // namespace

Recording& Recording::operator+=(const Recording& other) {
    counts += other.counts;
    latency += other.latency;
    firstToken += other.firstToken;
    queueWait += other.queueWait;
    recoveries.insert(recoveries.end(), other.recoveries.begin(), other.recoveries.end());
    return *this;
}

Figures Recording::figures() const {
    Figures figures{counts, latency.percentiles(), firstToken.percentiles(), queueWait.percentiles()};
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
    : m_scenario(scenario), m_length(scenario.length()),
      m_sliceLength(sliceLengthFor(m_length, scenario.expectedRequests())),
      m_latencyLimit(scenario.objective.p99.value_or(Duration::max())),
      m_firstTokenLimit(scenario.objective.firstTokenP99.value_or(Duration::max())),
      m_tallies(static_cast<size_t>((m_length - Duration(1)) / m_sliceLength) + 2) {
    if (detail == Detail::Timeline) {
        m_latencies.resize(m_tallies.size(), TimeHistogram(4));
        m_recording.timeline.resize(m_tallies.size());
    }
}

void Recorder::tryEnded(Outcome outcome, TimePoint now) {
    ++m_recording.counts.tries;
    if (isShed(outcome)) {
        ++m_recording.counts.shedTries;
        ++m_tallies[sliceAt(now)].shedTries;
    }
}

void Recorder::callReached(size_t provider, CallHistory& history, TimePoint now) {
    Counts& counts = m_recording.counts;
    ++counts.upstreamCalls;
    counts.duplicatedCalls += std::exchange(history.unanswered, false) ? 1 : 0;
    const auto isStillAsked = [&](const auto& hint) { return hint.first == provider && now < hint.second; };
    counts.earlyRetries += std::ranges::any_of(history.hints, isStillAsked) ? 1 : 0;
    if (keepsTimeline()) {
        ++m_tallies[sliceAt(now)].calls;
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

std::optional<Waterfall>* Recorder::requestEnded(Outcome outcome, TimePoint sent, TimePoint firstToken, TimePoint end) {
    const size_t index = sliceAt(sent);
    const Duration latency = end - sent;
    Tally& tally = m_tallies[index];
    ++tally.requests;
    ++m_recording.counts.endings[static_cast<size_t>(outcome)];
    if (outcome == Outcome::Ok) {
        ++tally.succeeded;
        tally.late += latency > m_latencyLimit || firstToken - sent > m_firstTokenLimit ? 1 : 0;
        m_recording.latency.add(latency);
        m_recording.firstToken.add(firstToken - sent);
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

Recording Recorder::finish() {
    for (const Tally& tally : m_tallies) {
        m_recording.counts.requests += tally.requests;
        m_recording.counts.late += tally.late;
    }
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
        slice.length = std::min(m_sliceLength, m_length - slice.from);
        slice.requests = m_tallies[index].requests;
        slice.succeeded = m_tallies[index].succeeded;
        slice.upstreamCalls = m_tallies[index].calls;
        slice.shedTries = m_tallies[index].shedTries;
        slice.latency = m_latencies[index].percentiles();
    }
    return std::move(m_recording);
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
    const auto badIn = [](const Tally& tally) {
        return static_cast<double>(tally.requests - tally.succeeded + tally.late);
    };
    double badBefore = 0;
    double requestsBefore = 1;
    for (size_t index = 0; index < sliceAt(*firstStart); ++index) {
        badBefore += badIn(m_tallies[index]);
        requestsBefore += static_cast<double>(m_tallies[index].requests);
    }
    // Recovery ends where the running sum of bad requests beyond the tolerated share peaks. Unlike "the last bad
    // slice", that point is not moved by one unlucky slice long after.
    const double tolerated = badBefore / requestsBefore + 0.05;
    double excess = 0;
    double peak = 0;
    Duration recoveredAt = lastEnd->time_since_epoch();
    bool complete = true;
    for (size_t index = sliceAt(*lastEnd); index < m_tallies.size(); ++index) {
        if (m_tallies[index].requests == 0) {
            continue;
        }
        excess += badIn(m_tallies[index]) - tolerated * static_cast<double>(m_tallies[index].requests);
        complete = excess <= peak;
        if (!complete) {
            peak = excess;
            recoveredAt = std::min(m_sliceLength * static_cast<int64_t>(index + 1), m_length);
        }
    }
    return Recovery{.time = recoveredAt - lastEnd->time_since_epoch(), .complete = complete};
}

} // namespace spillway::lab
