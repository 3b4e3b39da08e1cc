#include "tests/monitor/watch.h"

#include "lab/simulator/simulator.h"
#include "metrics/page_writer.h"

namespace spillway::test {

std::vector<Watch::Moment> Watch::play() const {
    constexpr std::chrono::seconds period{5};
    monitor::Setup setup{.policy = policy,
                         .honoursWorkers = engine::profileOf(release).honoursWorkers,
                         .liveGateways = static_cast<int>(scenario.gateways),
                         .objective = scenario.objective};
    if (policy.queueEnabled()) {
        setup.workers = engine::effectiveWorkers(policy, release);
    }
    for (const lab::Route& route : seesConfig ? scenario.routes : std::vector<lab::Route>()) {
        for (const lab::Target& target : route.targets) {
            setup.routes[route.model].push_back({.name = {target.provider, route.model}});
        }
    }
    monitor::FleetReader fleet(period);
    monitor::Readings readings;
    std::vector<Moment> moments;
    const auto read = [&](Duration time, size_t gateway, metrics::Counts counts) {
        if (time < from) {
            return;
        }
        const monitor::WallTime now(std::chrono::duration_cast<std::chrono::milliseconds>(time));
        const std::string name = "gw-" + std::to_string(gateway + 1);
        if (!tamper || tamper(time, gateway, counts)) {
            metrics::PageWriter page;
            page.add(counts);
            fleet.take(name, now, std::make_shared<metrics::Page>(metrics::readPage(page.text()).value()));
        } else {
            fleet.fail(name, "Connection refused.");
        }
        if (std::cmp_less(gateway + 1, scenario.gateways)) {
            return;
        }
        const auto reading = fleet.endRound(now);
        if (reading) {
            readings.push_back(std::make_shared<monitor::Reading>(*reading));
        }
        if (time > from) {
            moments.push_back({time, monitor::diagnose(readings, fleet.gateways(), setup, now, period),
                               reading ? monitor::Ledger::of(reading->counts).lost() : 0});
        }
    };
    lab::simulate(scenario, policy, release, seed, lab::Recorder::Detail::Figures, {}, {period, read}).value();
    return moments;
}

std::string describe(const Watch::Moment& moment) {
    std::string text =
        fmt::format("at {} s: {}: {}", toSeconds(moment.time), key(moment.diagnosis.state), moment.diagnosis.summary);
    for (const monitor::Cause& cause : moment.diagnosis.causes) {
        text += " | " + cause.text;
    }
    return text;
}

} // namespace spillway::test
