#pragma once

#include "monitor/sources/prometheus/client.h"
#include "monitor/sources/prometheus/replay.h"
#include "monitor/sources/source.h"

#include <QTimer>

namespace spillway::monitor {

/// Readings from a Prometheus that scrapes the gateways. Its first round already holds the last minutes.
class PrometheusSource : public Source {
    Q_OBJECT

public:
    PrometheusSource(deployment::Connection& connection, const SourceOptions& options);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] const Present& present() const override { return m_present; }
    [[nodiscard]] std::optional<std::chrono::hours> reach() const override { return std::nullopt; }

    /// A resolution of zero asks for the readings of each round of scrapes, and fails if there are too many.
    void read(WallTime from, WallTime to, std::chrono::milliseconds resolution,
              const deployment::Reply<Readings>& reply) override;

private:
    /// A replay, with what it has given so far.
    struct Played {
        prometheus::Replay replay;
        Readings readings;
        std::vector<Gateway> gateways;
        std::optional<std::string> warning;
    };

    void poll();
    void catchUp(const prometheus::Census& census);
    void adopt(const prometheus::Census& census, const Played& played);
    void giveUpRound(const deployment::Error& error);

    /// Plays the scrapes from `from` to the time of the census, a slice at a time.
    void play(const prometheus::Census& census, WallTime from, Played played, const deployment::Reply<Played>& reply);
    void readScrapes(const prometheus::Census& census, WallTime from, std::chrono::milliseconds resolution,
                     const deployment::Reply<Readings>& reply);
    void readOverview(const prometheus::Census& census, WallTime from, std::chrono::milliseconds resolution,
                      const deployment::Reply<Readings>& reply);

    prometheus::Client m_client;
    std::chrono::milliseconds m_interval;
    QTimer m_timer;
    std::optional<prometheus::Replay> m_replay;
    Present m_present;
};

} // namespace spillway::monitor
