#pragma once

#include "deployment/client/metrics_page.h"

#include <chrono>
#include <deque>
#include <span>
#include <vector>

namespace spillway::deployment {

using WallTime = std::chrono::sys_time<std::chrono::milliseconds>;

enum class Figure {
    // Each a second.
    Requests,
    Succeeded,
    Retries,
    Rejections,     ///< We shed it at once: the queue was full.
    QueueTimeouts,  ///< We shed it after it had waited for a place.
    ProviderErrors, ///< The provider failed: any status but 2xx, or no response.
    NoResponse,     ///< Among those, requests that ended in a timeout or a failed connection.
    NoTarget,       ///< Derived: arrived, and ended in no counter. In Rolter 0.1.0, "no target selected" does.
    // The highest value read.
    InFlight,
    QueueDepth,
    BusyWorkers,
    // The lowest value read, so that a lagging gateway shows.
    ConfigVersion,
    // Milliseconds; infinite beyond the top bucket.
    LatencyP50,
    LatencyP95,
    LatencyP99,
};

inline constexpr size_t rateCount = static_cast<size_t>(Figure::InFlight);
inline constexpr size_t levelCount = static_cast<size_t>(Figure::ConfigVersion) - rateCount;
inline constexpr size_t figureCount = static_cast<size_t>(Figure::LatencyP99) + 1;

/// A slice of time, for one gateway or several together.
struct Point {
    /// The slice's end.
    WallTime time;
    /// Nothing where a figure is not known. Draw that as a gap, never as zero.
    std::array<std::optional<double>, figureCount> figures;
    /// A gateway restarted. What it did between the two reads is not known.
    bool restarted = false;
    /// A read failed, so rates are averages over a longer span.
    bool averaged = false;
    /// Some gateway has no data here, so the sums are too low.
    bool partial = false;

    [[nodiscard]] const std::optional<double>& operator[](Figure figure) const {
        return figures[static_cast<size_t>(figure)];
    }
};

/// One gateway's last 24 hours: every read of the last hour, and one sample a minute before that.
class Track {
public:
    static constexpr std::chrono::hours kept{24};
    static constexpr std::chrono::hours keptInFull{1};

    /// `interval` is the time between reads when none fails.
    explicit Track(std::chrono::milliseconds interval) : m_interval(interval) {}

    void add(WallTime time, const MetricsPage& page);

    [[nodiscard]] size_t sampleCount() const { return m_minutes.size() + m_recent.size(); }
    /// The page last added.
    [[nodiscard]] const std::optional<MetricsPage>& latest() const { return m_latest; }
    [[nodiscard]] WallTime latestTime() const { return m_latestTime; }

    /// The tracks summed, in `count` equal slices from `from` to `to`.
    static std::vector<Point> chart(std::span<const Track* const> tracks, WallTime from, WallTime to, size_t count);

private:
    /// What happened between two reads. NaN stands for a missing series.
    struct Sample {
        WallTime from;
        WallTime to;
        float countedSeconds = 0;
        std::array<float, rateCount> counts{};
        std::array<float, latencyBuckets> latency{};
        std::array<float, levelCount> levels{};
        double configVersion = 0;
        bool restarted = false;
        bool averaged = false;

        void absorb(const Sample& later);
    };
    struct Slice;

    void count(Sample& sample, const MetricsPage& page);
    void age(WallTime now);
    void spread(std::vector<Slice>& slices, WallTime from, WallTime to) const;

    std::chrono::milliseconds m_interval;
    std::deque<Sample> m_minutes;
    std::deque<Sample> m_recent;
    std::optional<MetricsPage> m_latest;
    WallTime m_latestTime;
    /// The highest total of requests that no counter explains.
    double m_unexplained = 0;
};

} // namespace spillway::deployment
