#include "monitor/readings/fleet_reader.h"

#include <algorithm>
#include <utility>

namespace spillway::monitor {

Gateway& FleetReader::expect(const std::string& name) {
    const auto known = std::ranges::find(m_gateways, name, &Gateway::name);
    return known != m_gateways.end() ? *known : m_gateways.emplace_back(Gateway{.name = name});
}

void FleetReader::take(const std::string& name, WallTime time, std::shared_ptr<const metrics::Page> page) {
    // After a longer silence an average would hide too much, so it stays a gap.
    constexpr double longestBridge = 4.5;
    Gateway& gateway = expect(name);
    const auto before = std::exchange(gateway.page, std::move(page));
    const WallTime from = std::exchange(gateway.readAt, time);
    gateway.error.reset();
    gateway.latest.reset();
    if (!before) {
        return;
    }
    auto counts = metrics::countsBetween(before->counts, gateway.page->counts, time - from);
    if (!counts) {
        gateway.restartedAt = time;
        ++m_round.restarts;
    } else if (time > from && time - from <= longestBridge * m_period) {
        gateway.latest = std::make_shared<Reading>(Reading{.from = from, .to = time, .counts = std::move(*counts)});
        m_round.from = m_counted.empty() ? from : std::max(m_round.from, from);
        m_counted.insert(name);
        m_round.counts.addBeside(gateway.latest->counts);
    }
}

void FleetReader::fail(const std::string& name, std::string reason) {
    expect(name).error = std::move(reason);
}

void FleetReader::forget(const std::string& name) {
    std::erase_if(m_gateways, [&](const Gateway& gateway) { return gateway.name == name; });
}

std::optional<Reading> FleetReader::endRound(WallTime time) {
    if (m_counted.empty()) {
        return std::nullopt;
    }
    Reading round = std::exchange(m_round, {});
    round.gateways = static_cast<int>(std::exchange(m_counted, {}).size());
    // Readings follow each other without a seam, although each page is read at an instant of its own.
    const bool follows = m_lastRound && *m_lastRound < time && round.from - *m_lastRound < m_period / 2;
    round.from = follows ? *m_lastRound : std::min(round.from, time - std::chrono::milliseconds(1));
    round.to = time;
    round.partial = std::cmp_less(round.gateways, m_gateways.size());
    m_lastRound = time;
    return round;
}

} // namespace spillway::monitor
