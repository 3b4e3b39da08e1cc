// Feeds 50 gateways' tracks a day of reads, one every 5 s, then reports memory and the time to make a chart.

#include "base/time.h"
#include "deployment/client/track.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>

namespace {

using namespace spillway::deployment;

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

MetricsPage pageAfter(double requests) {
    MetricsPage page{.requests = requests,
                     .retries = requests / 50,
                     .rejections = requests / 100,
                     .queueTimeouts = 0,
                     .upstreamErrors = requests / 100,
                     .targetSuccesses = requests * 0.99,
                     .targetErrors = requests / 100,
                     .inFlight = 12,
                     .queueDepth = 4,
                     .busyWorkers = 8,
                     .configVersion = 7};
    for (size_t bucket = 0; bucket < latencyBuckets; ++bucket) {
        page.latency[bucket] = requests * static_cast<double>(bucket + 1) / latencyBuckets;
    }
    return page;
}

} // namespace

int main() {
    constexpr std::chrono::seconds interval(5);
    const double atStart = peakMegabytes();
    std::vector<Track> tracks(50, Track(interval));
    WallTime now;
    for (double requests = 0; now < WallTime(Track::kept + std::chrono::hours(1)); now += interval) {
        requests += 200;
        for (Track& track : tracks) {
            track.add(now, pageAfter(requests));
        }
    }
    fmt::print("memory: {:.1f} MB\n", peakMegabytes() - atStart);

    std::vector<const Track*> all(tracks.size());
    std::ranges::transform(tracks, all.begin(), [](const Track& track) { return &track; });
    for (const int minutes : {15, 60, 24 * 60}) {
        std::array<double, 9> times{};
        for (double& time : times) {
            const auto start = std::chrono::steady_clock::now();
            Track::chart(all, now - std::chrono::minutes(minutes), now, 1000);
            time = spillway::toMilliseconds(std::chrono::steady_clock::now() - start);
        }
        std::ranges::sort(times);
        fmt::print("1,000 points over {} minutes: {:.1f} ms\n", minutes, times[times.size() / 2]);
    }
}
