#pragma once

#include "lab/results/histogram.h"
#include "lab/results/latency_trend.h"
#include "lab/results/run.h"
#include "scripted/answer.h"
#include "scripted/arrivals.h"

namespace spillway::lab {

struct RouteRecording {
    uint64_t requests = 0;
    TimeHistogram latency;
    TimeHistogram firstToken;

    RouteRecording& operator+=(const RouteRecording& other);
    [[nodiscard]] RouteFigures figures() const;
};

/// The measurements of one seed, or of several added up. Sums are whole numbers, so their order does not matter.
struct Recording {
    Counts counts;
    /// In the order of the scenario's routes. The whole is their sum.
    std::vector<RouteRecording> routes;
    std::vector<uint64_t> providerCalls;
    std::vector<int64_t> mostOpen;
    TimeHistogram queueWait;
    std::vector<Recovery> recoveries;
    std::vector<Slice> timeline;
    uint64_t seeds = 0;
    uint64_t seedsWithGrowingBacklog = 0;

    /// Leaves the timeline as it is.
    Recording& operator+=(const Recording& other);
    /// With the verdict on the objective of the scenario that was played.
    [[nodiscard]] Figures figures(const Scenario& scenario) const;
};

/// What one request's earlier calls mean for its next.
struct CallHistory {
    /// The last call reached a provider and got no answer while the caller waited.
    bool unanswered = false;
    /// Providers that sent Retry-After, and when that passes.
    std::vector<std::pair<size_t, TimePoint>> hints;
    /// Calls that a provider did not refuse.
    int taken = 0;

    /// For another request.
    void clear() {
        unanswered = false;
        hints.clear();
        taken = 0;
    }
    void callEnded(size_t provider, const engine::CallResult& result, TimePoint now);
};

/// Measures a run, simulated or live, in memory that does not grow with its length.
class Recorder {
public:
    enum class Detail { Figures, Timeline };

    Recorder(const Scenario& scenario, Detail detail);

    [[nodiscard]] bool keepsTimeline() const { return !m_latencies.empty(); }
    [[nodiscard]] Duration sliceLength() const { return m_sliceLength; }

    void tryEnded(Outcome outcome, TimePoint now);
    void callReached(size_t provider, CallHistory& history, TimePoint now);
    /// From now on, callTaken() counts the requests that may have run twice.
    void countRepeats() { m_recording.counts.ranTwice = 0; }
    /// After callReached(), with what the provider makes of the call.
    void callTaken(const Arrival& request, const Answer& answer, CallHistory& history);
    void providerHas(size_t provider, int64_t openCalls) {
        m_recording.mostOpen[provider] = std::max(m_recording.mostOpen[provider], openCalls);
    }
    void callAbandoned() { m_recording.counts.abandonedCalls += m_isWarm ? 1 : 0; }
    void gotWorker(Duration waited) {
        if (m_isWarm) {
            m_recording.queueWait.add(waited);
        }
    }
    /// Holds from `now` until the next call.
    void queueDepthIs(int64_t depth, TimePoint now);

    /// Where the request's waterfall belongs, if it is the worst of its kind in its slice so far; otherwise null.
    std::optional<Waterfall>* requestEnded(size_t route, Outcome outcome, TimePoint sent, TimePoint firstToken,
                                           TimePoint end);

    Recording finish();

private:
    struct Tally {
        uint64_t requests = 0;
        uint64_t succeeded = 0;
        uint64_t late = 0;
        uint64_t calls = 0;
        uint64_t shedTries = 0;
    };

    struct RouteWatch {
        Duration latencyLimit;
        Duration firstTokenLimit;
        LatencyTrend trend;
    };

    struct Success {
        size_t route;
        TimePoint sent;
        Duration latency;
        Duration firstToken;
    };

    /// With many routes, each bin is a cache miss. In a batch the processor waits for many of them at once.
    void binSuccesses();
    /// The last slice that is shown takes in the rest of the scenario, so none is too short to give a rate.
    /// What comes after the scenario's end goes to one last slice, which is not shown.
    [[nodiscard]] size_t sliceAt(TimePoint time) const {
        const Duration since = time.time_since_epoch();
        return since < m_length ? std::min(static_cast<size_t>(since / m_sliceLength), m_shownSlices - 1)
                                : m_shownSlices;
    }
    [[nodiscard]] Duration endOfSlice(size_t index) const;
    [[nodiscard]] bool backlogGrows() const;
    [[nodiscard]] std::optional<Recovery> recovery() const;
    [[nodiscard]] Recovery recoveryFrom(TimePoint firstStart, TimePoint lastEnd) const;

    const Scenario& m_scenario;
    Duration m_length;
    Duration m_warmUp;
    /// The warm-up is over, as far as the latest call shows.
    bool m_isWarm = m_warmUp == Duration::zero();
    Duration m_sliceLength;
    size_t m_shownSlices;
    double m_stretchesPerNanosecond;
    std::vector<RouteWatch> m_routes;
    std::vector<Success> m_unbinned;
    Recording m_recording;
    std::vector<Tally> m_tallies;
    std::vector<TimeHistogram> m_latencies;
    std::optional<int64_t> m_depth;
    size_t m_depthSlice = 0;
};

} // namespace spillway::lab
