#include "deployment/client/track.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace spillway::deployment {
namespace {

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

/// After a longer silence, an average would hide too much, so it stays a gap.
constexpr int longestBridge = 4;

double known(const MetricsPage::Value& value) {
    return value.value_or(unknown);
}

/// A sum over labels can fall without a restart, when a label goes away. The rise is then unknown.
double rise(const MetricsPage::Value& before, const MetricsPage::Value& after) {
    const double difference = known(after) - known(before);
    return difference >= 0 ? difference : unknown;
}

double atLeastZero(double value) {
    return value < 0 ? 0 : value;
}

/// A sum in which an unknown part is left out.
template <typename Number>
Number plus(Number total, Number part) {
    if (std::isnan(total) || std::isnan(part)) {
        return std::isnan(total) ? part : total;
    }
    return total + part;
}

bool hasRestarted(const MetricsPage& before, const MetricsPage& after) {
    const auto fell = [&](MetricsPage::Value MetricsPage::* counter) {
        return known(after.*counter) < known(before.*counter);
    };
    return std::ranges::any_of(
        std::array{&MetricsPage::requests, &MetricsPage::retries, &MetricsPage::upstreamErrors, &MetricsPage::reloads},
        fell);
}

/// Requests that arrived, are not open any more, and are in no counter.
double unexplained(const MetricsPage& page) {
    // Rolter 0.1.0, which has no count of busy workers, puts callers that left in the latency histogram.
    const double left = page.busyWorkers ? page.disconnects.value_or(0) : 0;
    return known(page.requests) - known(page.latency.back()) - known(page.inFlight) - page.denials.value_or(0) - left;
}

/// Interpolates inside the bucket, as Prometheus does.
double percentile(const std::array<double, latencyBuckets>& cumulative, double share) {
    if (cumulative.back() <= 0 || std::ranges::any_of(cumulative, [](double count) { return std::isnan(count); })) {
        return unknown;
    }
    const double rank = share * cumulative.back();
    for (size_t bucket = 0; bucket < latencyBounds.size(); ++bucket) {
        if (cumulative[bucket] >= rank) {
            const double below = bucket > 0 ? cumulative[bucket - 1] : 0;
            const double lower = bucket > 0 ? static_cast<double>(latencyBounds[bucket - 1]) : 0;
            return std::lerp(lower, latencyBounds[bucket], (rank - below) / (cumulative[bucket] - below));
        }
    }
    return std::numeric_limits<double>::infinity();
}

template <size_t Size>
constexpr std::array<double, Size> allUnknown() {
    std::array<double, Size> values{};
    values.fill(unknown);
    return values;
}

} // namespace

/// One gateway's share of a Point, or the sum of several.
struct Track::Slice {
    double seconds = 0;
    std::array<double, rateCount> counts = allUnknown<rateCount>();
    std::array<double, latencyBuckets> latency = allUnknown<latencyBuckets>();
    std::array<double, levelCount> levels = allUnknown<levelCount>();
    double configVersion = unknown;
    bool restarted = false;
    bool averaged = false;
    bool partial = false;

    /// Takes `share` of the sample's counts. Levels were read at its end, so they do not stand for a failed read.
    void take(const Sample& sample, double share, bool holdsEnd) {
        seconds += share * sample.countedSeconds;
        for (size_t each = 0; each < rateCount; ++each) {
            counts[each] = plus(counts[each], share * sample.counts[each]);
        }
        for (size_t each = 0; each < latencyBuckets; ++each) {
            latency[each] = plus(latency[each], share * sample.latency[each]);
        }
        if (holdsEnd || !sample.averaged) {
            for (size_t each = 0; each < levelCount; ++each) {
                levels[each] = std::fmax(levels[each], sample.levels[each]);
            }
            configVersion = sample.configVersion;
        }
        restarted = restarted || (sample.restarted && holdsEnd);
        averaged = averaged || sample.averaged;
    }

    /// Adds a gateway's slice to this sum, whose counts are rates.
    void addGateway(const Slice& gateway) {
        for (size_t each = 0; each < rateCount; ++each) {
            counts[each] = plus(counts[each], gateway.counts[each] / gateway.seconds);
        }
        for (size_t each = 0; each < latencyBuckets; ++each) {
            latency[each] = plus(latency[each], gateway.latency[each]);
        }
        for (size_t each = 0; each < levelCount; ++each) {
            levels[each] = plus(levels[each], gateway.levels[each]);
        }
        configVersion = std::fmin(configVersion, gateway.configVersion);
        restarted = restarted || gateway.restarted;
        averaged = averaged || gateway.averaged;
        partial = partial || gateway.seconds <= 0;
    }

    [[nodiscard]] Point toPoint(WallTime end) const {
        std::array<double, figureCount> values{};
        auto* next = std::ranges::copy(levels, std::ranges::copy(counts, values.data()).out).out;
        std::ranges::copy(
            std::array{configVersion, percentile(latency, 0.5), percentile(latency, 0.95), percentile(latency, 0.99)},
            next);
        Point point{
            .time = end, .restarted = restarted, .averaged = averaged, .partial = partial && !std::isnan(counts[0])};
        std::ranges::transform(values, point.figures.begin(),
                               [](double value) { return std::isnan(value) ? std::nullopt : std::optional(value); });
        return point;
    }
};

void Track::Sample::absorb(const Sample& later) {
    averaged = averaged || later.averaged || later.from != to;
    restarted = restarted || later.restarted;
    to = later.to;
    countedSeconds += later.countedSeconds;
    std::ranges::transform(counts, later.counts, counts.begin(), plus<float>);
    std::ranges::transform(latency, later.latency, latency.begin(), plus<float>);
    std::ranges::transform(levels, later.levels, levels.begin(),
                           [](float one, float other) { return std::fmax(one, other); });
    configVersion = later.configVersion;
}

void Track::add(WallTime time, const MetricsPage& page) {
    if (m_latest && time <= m_latestTime) { // the clock was set back
        const auto ahead = [&](const Sample& sample) { return sample.to > time - m_interval; };
        std::erase_if(m_recent, ahead);
        std::erase_if(m_minutes, ahead);
        m_latest.reset();
    }
    const bool follows = m_latest && time - m_latestTime <= longestBridge * m_interval + m_interval / 2;
    Sample sample{.from = follows ? m_latestTime : time - m_interval,
                  .to = time,
                  .levels = {static_cast<float>(known(page.inFlight)), static_cast<float>(known(page.queueDepth)),
                             static_cast<float>(known(page.busyWorkers))},
                  .configVersion = known(page.configVersion),
                  .restarted = m_latest && hasRestarted(*m_latest, page)};
    sample.averaged = (sample.to - sample.from) * 2 > m_interval * 3;
    if (follows && !sample.restarted) {
        count(sample, page);
    } else {
        sample.counts.fill(static_cast<float>(unknown));
        sample.latency.fill(static_cast<float>(unknown));
        m_unexplained = unexplained(page);
    }
    m_recent.push_back(sample);
    m_latest = page;
    m_latestTime = time;
    age(time);
}

void Track::count(Sample& sample, const MetricsPage& page) {
    const auto risen = [&](MetricsPage::Value MetricsPage::* counter) {
        return rise((*m_latest).*counter, page.*counter);
    };
    const auto set = [&](Figure figure, double value) {
        sample.counts[static_cast<size_t>(figure)] = static_cast<float>(value);
    };
    for (size_t bucket = 0; bucket < latencyBuckets; ++bucket) {
        sample.latency[bucket] = static_cast<float>(rise(m_latest->latency[bucket], page.latency[bucket]));
    }
    const double shed = risen(&MetricsPage::rejections) + risen(&MetricsPage::queueTimeouts);
    sample.countedSeconds = std::chrono::duration<float>(sample.to - sample.from).count();
    set(Figure::Requests, risen(&MetricsPage::requests));
    set(Figure::Succeeded, risen(&MetricsPage::targetSuccesses));
    set(Figure::Retries, risen(&MetricsPage::retries));
    set(Figure::Rejections, risen(&MetricsPage::rejections));
    set(Figure::QueueTimeouts, risen(&MetricsPage::queueTimeouts));
    set(Figure::ProviderErrors, atLeastZero(risen(&MetricsPage::targetErrors) - shed));
    set(Figure::NoResponse, atLeastZero(risen(&MetricsPage::upstreamErrors) - shed));
    // A page is not one instant, so this total wobbles. Only a new high counts, or each wobble would be a failure.
    const double total = unexplained(page);
    const bool comparable = !std::isnan(sample.latency.back());
    set(Figure::NoTarget, comparable ? atLeastZero(total - m_unexplained) : unknown);
    m_unexplained = comparable ? std::fmax(m_unexplained, total) : total;
}

void Track::age(WallTime now) {
    using std::chrono::floor;
    using std::chrono::minutes;
    for (; m_recent.front().to < now - keptInFull; m_recent.pop_front()) {
        const Sample& oldest = m_recent.front();
        if (!m_minutes.empty() && floor<minutes>(m_minutes.back().to) == floor<minutes>(oldest.to)) {
            m_minutes.back().absorb(oldest);
        } else {
            m_minutes.push_back(oldest);
        }
    }
    while (!m_minutes.empty() && m_minutes.front().to < now - kept) {
        m_minutes.pop_front();
    }
}

void Track::spread(std::vector<Slice>& slices, WallTime from, WallTime to) const {
    const auto width = static_cast<double>(slices.size());
    const auto position = [&](WallTime time) {
        return static_cast<double>((time - from).count()) * width / static_cast<double>((to - from).count());
    };
    for (const std::deque<Sample>* samples : {&m_minutes, &m_recent}) {
        for (auto sample = std::ranges::upper_bound(*samples, from, {}, &Sample::to);
             sample != samples->end() && sample->from < to; ++sample) {
            const double start = position(sample->from);
            const double end = position(sample->to);
            for (auto index = static_cast<size_t>(std::max(start, 0.0));
                 static_cast<double>(index) < std::min(end, width); ++index) {
                const auto left = static_cast<double>(index);
                const double overlap = std::min(end, left + 1) - std::max(start, left);
                slices[index].take(*sample, overlap / (end - start), end <= left + 1);
            }
        }
    }
}

std::vector<Point> Track::chart(std::span<const Track* const> tracks, WallTime from, WallTime to, size_t count) {
    if (to <= from) {
        return {};
    }
    std::vector<Slice> sums(count);
    std::vector<Slice> slices;
    for (const Track* track : tracks) {
        slices.assign(count, {});
        track->spread(slices, from, to);
        for (size_t index = 0; index < count; ++index) {
            sums[index].addGateway(slices[index]);
        }
    }
    std::vector<Point> points;
    points.reserve(count);
    for (const Slice& sum : sums) {
        points.push_back(
            sum.toPoint(from + (to - from) * static_cast<int64_t>(points.size() + 1) / static_cast<int64_t>(count)));
    }
    return points;
}

} // namespace spillway::deployment
