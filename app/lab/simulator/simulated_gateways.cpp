#include "lab/simulator/simulated_gateways.h"

namespace spillway::lab {

SimulatedGateways::SimulatedGateways(const Scenario& scenario, engine::Config config, const Metering& metering)
    : m_config(std::make_shared<engine::Config>(std::move(config))), m_metering(metering), m_balancer(scenario),
      m_gateways(static_cast<size_t>(scenario.gateways)) {
    for (size_t index = 0; index < m_gateways.size(); ++index) {
        start(index, TimePoint());
    }
}

void SimulatedGateways::changePolicy(const policy::Policy& policy) {
    m_config = std::make_shared<engine::Config>(*m_config);
    m_config->policy = policy;
    for (const SimulatedGateway& gateway : m_gateways) {
        if (gateway.engine) {
            gateway.engine->configure(m_config);
        }
    }
}

void SimulatedGateways::lose(size_t gateway, TimePoint now) {
    m_balancer.lose(gateway);
    m_probes.setGateway(gateway, nullptr, now);
    m_gateways[gateway] = {};
}

void SimulatedGateways::bringBack(size_t gateway, TimePoint now) {
    if (m_balancer.bringBack(gateway, now)) {
        start(gateway, now);
    }
}

void SimulatedGateways::read(TimePoint now) {
    for (size_t index = 0; index < m_gateways.size(); ++index) {
        if (m_gateways[index].meter) {
            m_metering.read(now.time_since_epoch(), index, m_gateways[index].meter->read(now));
        }
    }
}

void SimulatedGateways::start(size_t index, TimePoint now) {
    SimulatedGateway& gateway = m_gateways[index];
    gateway.engine = std::make_unique<engine::Engine>(m_config);
    gateway.meter = m_metering.read ? std::make_unique<Meter>(*gateway.engine, m_metering) : nullptr;
    gateway.lostAt = m_balancer.nextLoss(index, now);
    m_probes.setGateway(index, &gateway.engine->probes(), now);
}

} // namespace spillway::lab
