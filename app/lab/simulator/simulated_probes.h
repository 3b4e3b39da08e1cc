#pragma once

#include "engine/probe_schedule.h"
#include "scripted/provider_model.h"

namespace spillway::lab {

/// Plays the gateways' health checks. They never depend on the traffic, so they are no events of the simulation:
/// it only brings them up to date before each of its own.
class SimulatedProbes {
public:
    /// Null for a gateway that is down. The schedules and the providers must outlive their use.
    void setGateway(size_t gateway, engine::ProbeSchedule* schedule, TimePoint now);
    void addProvider(ProviderModel& provider, engine::Random random) { m_providers.push_back({&provider, random}); }

    void advanceTo(TimePoint now) {
        while (m_next <= now) {
            playNext();
        }
    }

private:
    struct Probed {
        ProviderModel* model;
        engine::Random random;
    };

    struct Sent {
        engine::ProbeSchedule::Probe probe;
        int status;
        TimePoint endsAt;
    };

    struct Gateway {
        engine::ProbeSchedule* schedule;
        std::vector<Sent> sent;
        TimePoint next;
    };

    void playNext();
    void play(Gateway& gateway, TimePoint now, TimePoint healthyUntil);
    Sent send(const engine::ProbeSchedule::Probe& probe, TimePoint now);

    std::vector<Probed> m_providers;
    std::vector<Gateway> m_gateways;
    TimePoint m_next = never;
};

} // namespace spillway::lab
