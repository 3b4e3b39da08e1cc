#pragma once

#include "metrics/page_reader.h"
#include "monitor/readings/reading.h"

#include <set>

namespace spillway::monitor {

struct Gateway {
    std::string name;
    /// The last one that could be read, and when.
    std::shared_ptr<const metrics::Page> page;
    WallTime readAt;
    /// What it did before that. Null after its first page, a restart or a long silence.
    std::shared_ptr<const Reading> latest;
    /// Translated: why the latest read failed, if it did.
    std::optional<std::string> error;
    std::optional<WallTime> restartedAt;
};

/// Turns the pages of many gateways, read in rounds, into one reading for each round.
class FleetReader {
public:
    /// `period` is the time between rounds.
    explicit FleetReader(std::chrono::milliseconds period) : m_period(period) {}

    /// A gateway that should be there. The two calls below imply this one.
    Gateway& expect(const std::string& name);
    void take(const std::string& name, WallTime time, std::shared_ptr<const metrics::Page> page);
    void fail(const std::string& name, std::string reason);
    /// A gateway that has gone for good, as pods do.
    void forget(const std::string& name);

    /// What the pages taken since the last round show. Nothing if none of them follows an earlier one.
    std::optional<Reading> endRound(WallTime time);

    [[nodiscard]] const std::vector<Gateway>& gateways() const { return m_gateways; }

private:
    std::chrono::milliseconds m_period;
    std::vector<Gateway> m_gateways;
    std::set<std::string> m_counted;
    Reading m_round;
    std::optional<WallTime> m_lastRound;
};

} // namespace spillway::monitor
