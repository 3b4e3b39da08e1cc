#include "monitor/diagnosis/usual.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace spillway::monitor {
namespace {

bool isCalm(const Reading& reading) {
    const Ledger ledger = Ledger::of(reading.counts);
    return ledger.succeeded > 0 && ledger.lost() <= std::max(1.0, 0.03 * ledger.arrived) &&
           std::abs(ledger.stillOpen) <= 2.5 * std::sqrt(ledger.arrived + ledger.succeeded);
}

} // namespace

Usual Usual::of(ReadingsView readings, std::span<const Gateway> gateways) {
    constexpr size_t mostReadings = 120;
    constexpr double enoughRequests = 100;
    // Trouble that has only just begun looks calm.
    constexpr std::chrono::seconds tooRecent{15};

    metrics::Counts sinceStart;
    for (const Gateway& gateway : gateways) {
        if (gateway.page) {
            sinceStart.addBeside(gateway.page->counts);
        }
    }
    sinceStart.open.rise = sinceStart.open.last;

    Usual usual;
    double seconds = 0;
    std::vector<double> open;
    for (const auto& reading : readings | std::views::reverse) {
        if (open.size() < mostReadings && reading->to <= readings.back()->to - tooRecent && isCalm(*reading)) {
            usual.counts.addBeside(reading->counts);
            seconds += reading->seconds();
            open.push_back(reading->counts.open.seconds / reading->seconds());
        }
    }
    if (usual.counts.requests >= enoughRequests) {
        usual.seconds = seconds;
        std::ranges::sort(open);
        usual.open = open[open.size() / 2];
        usual.counts.addBeside(sinceStart, 0);
    } else {
        usual.counts = std::move(sinceStart);
    }
    usual.ledger = Ledger::of(usual.counts);
    usual.latency = usual.counts.times().latency;
    return usual;
}

} // namespace spillway::monitor
