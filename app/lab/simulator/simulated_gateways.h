#pragma once

#include "lab/simulator/meter.h"
#include "lab/simulator/simulated_probes.h"
#include "scripted/load_balancer.h"

namespace spillway::lab {

struct SimulatedGateway {
    /// Null while it is down.
    std::unique_ptr<engine::Engine> engine;
    /// Null unless the run is metered.
    std::unique_ptr<Meter> meter;
    TimePoint lostAt = never;
};

/// A simulation's gateways, which share one configuration. The scenario must outlive them.
class SimulatedGateways {
public:
    SimulatedGateways(const Scenario& scenario, engine::Config config, const Metering& metering);

    [[nodiscard]] const engine::Config& config() const { return *m_config; }
    [[nodiscard]] const SimulatedGateway& operator[](size_t gateway) const { return m_gateways[gateway]; }
    [[nodiscard]] const LoadBalancer& balancer() const { return m_balancer; }
    SimulatedProbes& probes() { return m_probes; }

    void changePolicy(const policy::Policy& policy);
    /// Its tries must have left it.
    void lose(size_t gateway, TimePoint now);
    void bringBack(size_t gateway, TimePoint now);
    /// Those that are up.
    void read(TimePoint now);

private:
    void start(size_t index, TimePoint now);

    std::shared_ptr<engine::Config> m_config;
    const Metering& m_metering;
    LoadBalancer m_balancer;
    std::vector<SimulatedGateway> m_gateways;
    SimulatedProbes m_probes;
};

} // namespace spillway::lab
