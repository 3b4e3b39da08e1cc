#pragma once

#include "guard/watch.h"
#include "monitor/sources/source.h"

#include <functional>

namespace spillway::test {

/// A save on a simulated deployment, watched in virtual time through the metrics that its release shows.
struct PlayedSave {
    /// When the write is sent. Faults and surges count from the start of the run.
    static constexpr std::chrono::seconds savedAt{240};

    /// It names its release. Its duration is set here.
    lab::Scenario scenario;
    policy::Policy from;
    policy::Policy to;
    uint64_t seed = 1;
    /// Until the gateways' next poll.
    Duration delay = std::chrono::seconds(2);
    std::chrono::seconds period{5};
    std::chrono::seconds before{120};
    std::chrono::seconds length{300};
    /// Someone else's save, so long after the watched one.
    std::optional<std::pair<std::chrono::seconds, policy::Policy>> later;
    /// May change what a gateway shows, or return false for one that cannot be read.
    std::function<bool(Duration time, metrics::Counts& counts)> tamper;

    struct Watched {
        guard::Finding finding;
        /// From when the save took effect until the last look.
        Duration took{};
    };

    /// The scenario, with the save or without it.
    [[nodiscard]] lab::Scenario course(bool isSaved) const;
    /// What a source would hold after each round, with time counted from the start of the run.
    [[nodiscard]] std::vector<monitor::Present> rounds() const;
    [[nodiscard]] Watched watch() const;
};

/// "chat" is quick, and one call in five for "summarize" takes over 2 s. Rolter's defaults with the queue off serve
/// both. The save changes that one field.
PlayedSave saveOnTwoRoutes(policy::Field field, policy::Value value,
                           engine::Release release = engine::Release::Documented);

/// Hands a save's readings to a guard, as fast as a test likes. It begins at the moment of the save.
class PlayedSource : public monitor::Source {
public:
    explicit PlayedSource(const PlayedSave& save);

    /// Goes to that long after a save that was made at `savedAt`.
    void play(const QDateTime& savedAt, std::chrono::seconds time);

    [[nodiscard]] QString title() const override { return "Played"; }
    [[nodiscard]] const monitor::Present& present() const override { return m_present; }
    [[nodiscard]] std::optional<std::chrono::hours> reach() const override { return std::nullopt; }
    void read(monitor::WallTime from, monitor::WallTime to, std::chrono::milliseconds resolution,
              const deployment::Reply<monitor::Readings>& reply) override;

private:
    std::vector<monitor::Present> m_rounds;
    monitor::Present m_present;
};

} // namespace spillway::test
