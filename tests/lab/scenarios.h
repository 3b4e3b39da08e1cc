#pragma once

#include "lab/rehearsal.h"
#include "scenario/scenario_file.h"

#include <QtGlobal>

namespace spillway::test {

/// A scenario that must be valid.
inline lab::Scenario scenarioOf(const std::string& yaml) {
    const auto scenario = lab::parseScenario(yaml);
    if (!scenario) {
        qFatal("%s", describe(scenario.error(), "scenario").c_str());
    }
    return *scenario;
}

/// `requests` requests at once for the model m, on a route of these providers, which are named a, b, c and so on.
inline lab::Scenario burstAt(const std::vector<std::string>& providers, const std::string& caller = "{retries: 0}",
                             int requests = 1) {
    std::string names;
    std::string entries;
    char name = 'a';
    for (const std::string& provider : providers) {
        names += std::string(1, name) + ',';
        entries += std::string("\n  ") + name++ + ": {" + provider + '}';
    }
    names.pop_back();
    return scenarioOf("duration: 1s\ntraffic: {model: m, bursts: {requests: " + std::to_string(requests) +
                      "}, caller: " + caller + "}\nroutes: {m: [" + names + "]}\nproviders:" + entries);
}

inline policy::Policy policyWith(std::initializer_list<std::pair<policy::Field, policy::Value>> changes) {
    policy::Policy policy;
    for (const auto& [field, value] : changes) {
        policy[field] = value;
    }
    return policy;
}

inline lab::Run simulated(const lab::Scenario& scenario, const policy::Policy& policy = {},
                          engine::Release release = engine::Release::Documented, lab::Seeds seeds = {}) {
    return lab::rehearse(scenario, {{"policy", policy, release}}, seeds).value().runs.front();
}

} // namespace spillway::test
