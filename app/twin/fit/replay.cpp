#include "twin/fit/replay.h"

#include "lab/simulator/simulator.h"
#include "twin/fit/shapes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spillway::twin {
namespace {

constexpr double requestsInMean = 6000;
constexpr size_t seedsForChance = 10;
/// When the first reading begins in a replay.
const Duration firstRead = fromSeconds(Model::longestWarmUp);

} // namespace

metrics::Counts countsOf(const Shown& shown, const Phase& phase) {
    metrics::Counts counts;
    for (size_t index = phase.begin; index < phase.end; ++index) {
        counts.addLater(shown[index]);
    }
    return counts;
}

Replay::Replay(const Course& course, const Evidence& evidence)
    : m_course(course), m_evidence(evidence),
      m_seedsInMean(static_cast<size_t>(
          std::clamp(std::ceil(requestsInMean / (course.whole.all.counts.requests + 1)), 1.0, 16.0))) {
    const size_t seeds = course.whole.all.counts.requests < 10 * requestsInMean ? seedsForChance : 3;
    while (m_arrivals.size() < std::max(m_seedsInMean, seeds)) {
        m_arrivals.push_back(arrivalsOf(m_arrivals.size() + 1));
    }
}

Replay::Arrivals Replay::arrivalsOf(uint64_t seed) const {
    engine::Random random(seed);
    Arrivals arrivals(m_course.deployment.routes.size());
    // Fractions are carried over, so that each route gets just as many as it had.
    std::vector<double> owed(arrivals.size());
    std::ranges::generate(owed, [&] { return random.unit(); });
    const auto scatter = [&](const Phase& phase, double requests, Duration from, Duration length) {
        for (size_t route = 0; route < arrivals.size(); ++route) {
            const double own = requests * phase.mix[route];
            for (owed[route] += own; owed[route] >= 1; --owed[route]) {
                const double place = m_course.isPaced ? 1 - (owed[route] - 1) / own : random.unit();
                arrivals[route].push_back({.at = from + scaled(length, place)});
            }
        }
    };
    const Phase& first = m_course.phases.front();
    scatter(first, m_course.rate(first.begin, first.end) * Model::longestWarmUp, {}, firstRead);

    const monitor::WallTime start = m_course.readings.front()->from;
    const bool isExact = m_evidence.readingsAreLogged && !m_course.isPaced &&
                         std::ranges::all_of(m_evidence.log, [](const LoggedTry& row) { return row.weight == 1; });
    for (const LoggedTry& row : isExact ? std::span(m_evidence.log) : std::span<const LoggedTry>()) {
        if (const auto route = m_course.deployment.routeOf(row.model); route && row.arrived >= start) {
            arrivals[*route].push_back({.at = firstRead + (row.arrived - start)});
        }
    }
    for (const Phase& phase : isExact ? std::span<const Phase>() : std::span(m_course.phases)) {
        for (size_t reading = phase.begin; reading < phase.end; ++reading) {
            scatter(phase,
                    m_course.isPaced ? m_course.rate(0, m_course.arrivals.size()) * toSeconds(m_course.period)
                                     : m_course.arrivals[reading],
                    firstRead + m_course.timeOf(reading), m_course.period);
        }
    }
    std::ranges::for_each(arrivals, [](lab::TraceRows& rows) { std::ranges::sort(rows, {}, &lab::TraceRow::at); });
    return arrivals;
}

lab::Scenario Replay::scenarioOf(const Model& model) const {
    lab::Scenario scenario = model.scenario(m_course, 0, firstRead);
    scenario.duration = firstRead + m_course.length();
    for (const auto& [time, policy] : m_evidence.policyChanges) {
        lab::PolicyChange& change = scenario.policyChanges.emplace_back(
            lab::PolicyChange{.at = std::max(firstRead + (time - m_course.readings.front()->from), Duration::zero())});
        for (const policy::FieldSpec& field : policy::fields) {
            change.set[field.field] = policy[field.field];
        }
    }
    return scenario;
}

Result<> Replay::play(lab::Scenario scenario, double warmUp, size_t seed, Shown& totals, double weight,
                      const lab::Job& job) const {
    for (size_t route = 0; route < scenario.traffic.size(); ++route) {
        const lab::TraceRows& all = m_arrivals[seed][route];
        const auto first = std::ranges::lower_bound(all, firstRead - fromSeconds(warmUp), {}, &lab::TraceRow::at);
        scenario.traffic[route].trace = lab::TrafficTrace{.rows = std::make_shared<lab::TraceRows>(first, all.end())};
    }
    std::erase_if(scenario.traffic, [](const lab::Traffic& traffic) { return traffic.trace->rows->empty(); });
    totals.resize(m_course.readings.size() + 1);
    const lab::Metering metering{.period = m_course.period,
                                 .read =
                                     [&](Duration time, size_t, const metrics::Counts& counts) {
                                         totals[(time - firstRead) / m_course.period].addBeside(counts, weight);
                                     },
                                 .from = firstRead,
                                 .countsAsLogged = m_evidence.readingsAreLogged};
    return lab::simulate(scenario, m_evidence.setup.policy.value_or(policy::Policy()),
                         scenario.release.value_or(engine::Release::Documented), seed + 1,
                         lab::Recorder::Detail::Figures, {.stop = job.stop}, metering)
        .map([](const lab::Recording&) {});
}

Shown Replay::between(const Shown& totals) const {
    Shown shown;
    for (size_t index = 1; index < totals.size(); ++index) {
        shown.push_back(
            metrics::countsBetween(totals[index - 1], totals[index], m_course.period).value_or(metrics::Counts()));
    }
    return shown;
}

Result<std::vector<Shown>> Replay::mean(const std::vector<Model>& models, const lab::Job& job) const {
    // One model alone is played in two halves, to use a second core. The sums do not depend on who finishes first.
    const size_t halves = models.size() == 1 && m_seedsInMean > 1 ? 2 : 1;
    std::vector<Shown> totals(models.size() * halves);
    const Result<> done = lab::inParallel(totals.size(), {.stop = job.stop}, [&](size_t index, const lab::Job& part) {
        const Model& model = models[index / halves];
        const lab::Scenario scenario = scenarioOf(model);
        Result<> played;
        for (size_t seed = index % halves; played && seed < m_seedsInMean; seed += halves) {
            played = play(scenario, model.warmUp, seed, totals[index], 1 / static_cast<double>(m_seedsInMean), part);
        }
        return played;
    });
    return done.map([&] {
        for (size_t read = 0; halves > 1 && read < totals[0].size(); ++read) {
            totals[0][read].addBeside(totals[1][read]);
        }
        totals.resize(models.size());
        std::ranges::transform(totals, totals.begin(), [&](const Shown& each) { return between(each); });
        return std::move(totals);
    });
}

Result<std::vector<Shown>> Replay::bySeed(const Model& model, const lab::Job& job) const {
    const lab::Scenario scenario = scenarioOf(model);
    std::vector<Shown> shown(m_arrivals.size());
    return lab::inParallel(shown.size(), {.stop = job.stop},
                           [&](size_t seed, const lab::Job& part) {
                               return play(scenario, model.warmUp, seed, shown[seed], 1, part).map([&] {
                                   shown[seed] = between(shown[seed]);
                               });
                           })
        .map([&] { return std::move(shown); });
}

double Replay::cost(const Model& model) const {
    return static_cast<double>(m_seedsInMean) * m_course.rate(0, m_course.readings.size()) *
           (toSeconds(m_course.length()) + model.warmUp);
}

} // namespace spillway::twin
