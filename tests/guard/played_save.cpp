#include "tests/guard/played_save.h"

#include "lab/simulator/simulator.h"
#include "policy/changes.h"
#include "scenario/scenario_file.h"

#include <algorithm>

namespace spillway::test {
namespace {

monitor::WallTime wallTimeOf(Duration time) {
    return monitor::WallTime(std::chrono::duration_cast<std::chrono::milliseconds>(time));
}

lab::PolicyChange changeBetween(const policy::Policy& from, const policy::Policy& to, Duration at) {
    lab::PolicyChange change{.at = at};
    for (const policy::Change& each : policy::diff(from, to)) {
        change.set[each.field] = each.to;
    }
    return change;
}

/// Only what a control plane tells: names, routes and settings.
twin::Evidence configOf(const lab::Scenario& scenario) {
    twin::Evidence evidence{.deployment = scenario,
                            .setup = {.honoursWorkers = engine::profileOf(*scenario.release).honoursWorkers,
                                      .objective = scenario.objective}};
    evidence.deployment.traffic.clear();
    for (lab::Provider& provider : evidence.deployment.providers) {
        provider = {.name = provider.name};
    }
    for (const lab::Route& route : scenario.routes) {
        for (const lab::Target& target : route.targets) {
            evidence.setup.routes[route.model].push_back({.name = {target.provider, route.model}});
        }
    }
    return evidence;
}

} // namespace

lab::Scenario PlayedSave::course(bool isSaved) const {
    lab::Scenario played = scenario;
    played.duration = savedAt + length;
    if (isSaved) {
        played.policyChanges.push_back(changeBetween(from, to, savedAt + delay));
    }
    if (later) {
        played.policyChanges.push_back(changeBetween(to, later->second, savedAt + later->first));
    }
    return played;
}

std::vector<monitor::Present> PlayedSave::rounds() const {
    monitor::FleetReader fleet(period);
    monitor::Readings readings;
    std::vector<monitor::Present> all;
    const auto read = [&](Duration time, size_t gateway, metrics::Counts counts) {
        counts.reloads = time > savedAt + delay ? 1 : 0;
        if (!tamper || tamper(time, counts)) {
            fleet.take(std::to_string(gateway), wallTimeOf(time),
                       std::make_shared<metrics::Page>(metrics::Page{std::move(counts)}));
        } else {
            fleet.fail(std::to_string(gateway), "Connection refused.");
        }
        if (std::cmp_less(gateway + 1, scenario.gateways)) {
            return;
        }
        if (const auto reading = fleet.endRound(wallTimeOf(time))) {
            readings.push_back(std::make_shared<monitor::Reading>(*reading));
        }
        all.push_back({readings, fleet.gateways(), wallTimeOf(time), period});
    };
    lab::simulate(course(true), from, *scenario.release, seed, lab::Recorder::Detail::Figures, {},
                  {.period = period, .read = read, .from = savedAt - before})
        .value();
    return all;
}

PlayedSave::Watched PlayedSave::watch() const {
    twin::Evidence evidence = configOf(scenario);
    guard::Watch watch(wallTimeOf(savedAt), from, to);
    Watched watched;
    for (const monitor::Present& round : rounds()) {
        const Duration time = round.now - wallTimeOf(savedAt);
        if (later && time > later->first && time <= later->first + period) {
            watch.noteLaterSave(wallTimeOf(savedAt + later->first), later->second);
        }
        if (time > Duration::zero() && watched.finding.verdict != guard::Verdict::Harmful) {
            evidence.readings = round.readings;
            evidence.gateways = round.gateways;
            watched = {watch.look(evidence, round.now), time - delay};
        }
    }
    return watched;
}

PlayedSave saveOnTwoRoutes(policy::Field field, policy::Value value, engine::Release release) {
    PlayedSave save{.scenario = lab::parseScenario(R"(
duration: 1m
traffic: [{model: chat, rate: 10, caller: {retries: 0}}, {model: summarize, rate: 10, caller: {retries: 0}}]
routes: {chat: [east], summarize: [west]}
providers:
  east: {headers_after: {median: 200ms, p99: 700ms}}
  west: {headers_after: {median: 1200ms, p99: 5s}}
)")
                                    .value(),
                    .from = policy::Policy().with(policy::Field::QueueEnabled, 0),
                    .length = std::chrono::seconds(60)};
    save.scenario.release = release;
    save.to = save.from.with(field, value);
    return save;
}

PlayedSource::PlayedSource(const PlayedSave& save) : m_rounds(save.rounds()) {
    play(QDateTime::currentDateTime(), {});
}

void PlayedSource::play(const QDateTime& savedAt, std::chrono::seconds time) {
    const auto shift = std::chrono::milliseconds(savedAt.toMSecsSinceEpoch()) - PlayedSave::savedAt;
    m_present = *std::ranges::lower_bound(m_rounds, wallTimeOf(PlayedSave::savedAt + time), {}, &monitor::Present::now);
    m_present.now += shift;
    for (auto& reading : m_present.readings) {
        monitor::Reading moved = *reading;
        moved.from += shift;
        moved.to += shift;
        reading = std::make_shared<monitor::Reading>(std::move(moved));
    }
    for (monitor::Gateway& gateway : m_present.gateways) {
        gateway.readAt += shift;
        gateway.latest = m_present.readings.back();
    }
    Q_EMIT updated();
}

void PlayedSource::read(monitor::WallTime from, monitor::WallTime to, std::chrono::milliseconds /*resolution*/,
                        const deployment::Reply<monitor::Readings>& reply) {
    const monitor::ReadingsView part = within(m_present.readings, from, to);
    QTimer::singleShot(0, this, [reply, readings = monitor::Readings(part.begin(), part.end())] { reply(readings); });
}

} // namespace spillway::test
