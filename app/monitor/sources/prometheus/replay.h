#pragma once

#include "monitor/readings/fleet_reader.h"
#include "monitor/sources/prometheus/scrapes.h"

namespace spillway::monitor::prometheus {

/// Plays scrapes to a FleetReader in rounds, as if the gateways had been read directly.
class Replay {
public:
    /// The time between rounds: whole scrape intervals, and at least the usual time between direct reads.
    static std::chrono::milliseconds periodOf(const Census& census);

    /// Its first round lies at `from` or within a period after it, and one of them lies at the latest scrape.
    Replay(const Census& census, WallTime from);

    /// Takes further scrapes, which may repeat earlier ones, and gives the readings of the rounds that they complete.
    Readings take(Scrapes scrapes);

    [[nodiscard]] std::chrono::milliseconds period() const { return m_period; }
    [[nodiscard]] WallTime lastRound() const { return m_round - m_period; }
    [[nodiscard]] const std::vector<Gateway>& gateways() const { return m_fleet.gateways(); }

private:
    struct Choice {
        const Labels* target = nullptr;
        WallTime time;
        std::shared_ptr<const metrics::Page> page;
    };

    /// The scrape that stands for a gateway in this round.
    [[nodiscard]] std::optional<Choice> choose(const std::string& gateway) const;
    [[nodiscard]] bool hasWholeRound() const;
    void playRound();

    /// What has been played of one gateway.
    struct Played {
        Labels target;
        WallTime until;
    };

    std::chrono::milliseconds m_period;
    /// How late a scrape may be for its round.
    std::chrono::milliseconds m_slack;
    WallTime m_round;
    WallTime m_newest;
    Scrapes m_scrapes;
    std::map<std::string, Played> m_played;
    FleetReader m_fleet;
};

} // namespace spillway::monitor::prometheus
