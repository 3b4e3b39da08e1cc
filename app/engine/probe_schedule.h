#pragma once

#include "engine/route.h"

namespace spillway::engine {

/// When model routes check their providers' health, as Rolter does. It works in sweeps: each probes every provider,
/// a few at a time and each after a delay of its own, and the next starts one interval after the last answer.
/// A reload neither starts nor ends a sweep; its settings count from the next.
class ProbeSchedule {
public:
    struct Probe {
        Provider* provider;
        size_t position; ///< In the providers of the present configuration.
        Duration timeout;
    };

    void configure(const HealthCheckSettings& settings, std::vector<Provider*> providers);

    /// A probe to send now. Ask until there is none: after configure(), after ended() and at nextDue().
    std::optional<Probe> takeDue(TimePoint now);
    /// `status` is 0 if no response came in time.
    void ended(const Probe& probe, int status, TimePoint now);
    [[nodiscard]] TimePoint nextDue() const;

    /// For a driver that knows that every probe before `until` will pass at once. Passes over the sweeps that end
    /// by then, if they would change nothing.
    void skipPassingSweeps(TimePoint until);

    [[nodiscard]] uint64_t providersDown() const { return m_providersDown; }
    [[nodiscard]] uint64_t providersRecovered() const { return m_providersRecovered; }

private:
    struct Turn {
        Provider* provider;
        TimePoint at = never; ///< Never while it waits for a place among the probes under way.
    };

    void startSweep(TimePoint now);
    void startTurns(TimePoint now);
    [[nodiscard]] Duration delayOf(const Provider& provider) const;

    HealthCheckSettings m_configured;
    HealthCheckSettings m_settings; ///< As the last sweep found them.
    std::vector<Provider*> m_providers;
    /// Of this sweep, in order: those that are not sent yet. The first m_delayed of them have their time.
    std::vector<Turn> m_turns;
    size_t m_delayed = 0;
    size_t m_underWay = 0;
    TimePoint m_nextSweep = TimePoint::min(); ///< Never during a sweep.
    bool m_isOff = false;
    uint64_t m_providersDown = 0;
    uint64_t m_providersRecovered = 0;
};

} // namespace spillway::engine
