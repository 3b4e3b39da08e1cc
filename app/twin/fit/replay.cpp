#include "twin/fit/replay.h"

#include "lab/simulator/simulator.h"
#include "twin/fit/shapes.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace spillway::twin {
namespace {

constexpr double requestsInMean = 6000;
/// A scatter that is taken from few seeds is itself much a matter of chance.
constexpr double requestsForChance = 45'000;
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
          std::clamp(std::ceil(requestsInMean / (course.whole.all.counts.requests + 1)), 1.0, 16.0))),
      m_loggedTimes(LoggedTimes::of(course, evidence.log)) {
    const double requests = course.whole.all.counts.requests + 1;
    const auto seeds =
        static_cast<size_t>(requests < 10 * requestsInMean ? std::clamp(requestsForChance / requests, 10.0, 30.0) : 3);
    while (m_arrivals.size() < std::max(m_seedsInMean, seeds)) {
        m_arrivals.push_back(arrivalsOf(m_arrivals.size() + 1));
    }
}

std::vector<Replay::Arrival> Replay::arrivalsOf(uint64_t seed) const {
    engine::Random random(seed);
    std::vector<Arrival> arrivals;
    // Fractions are carried over, and golden steps spread evenly, so that each route gets just as many as it had.
    double owed = random.unit();
    double place = random.unit();
    const auto scatter = [&](size_t phase, double requests, Duration from, Duration length) {
        for (owed += requests; owed >= 1; --owed) {
            place = std::fmod(place + std::numbers::phi, 1);
            const double along = m_course.isPaced ? 1 - (owed - 1) / requests : random.unit();
            arrivals.push_back({from + scaled(length, along), phase, place});
        }
    };
    const Phase& first = m_course.phases.front();
    scatter(0, m_course.rate(first.begin, first.end) * Model::longestWarmUp, {}, firstRead);

    const monitor::WallTime start = m_course.readings.front()->from;
    const bool isExact = m_evidence.readingsAreLogged && !m_course.isPaced &&
                         std::ranges::all_of(m_evidence.log, [](const LoggedTry& row) { return row.weight == 1; });
    for (const LoggedTry& row : isExact ? std::span(m_evidence.log) : std::span<const LoggedTry>()) {
        if (const auto route = m_course.deployment.routeOf(row.model); route && row.arrived >= start) {
            arrivals.push_back({.at = firstRead + (row.arrived - start), .route = route});
        }
    }
    for (size_t reading = 0; !isExact && reading < m_course.readings.size(); ++reading) {
        scatter(m_course.phaseAt(m_course.timeOf(reading)).value(),
                m_course.isPaced ? m_course.rate(0, m_course.arrivals.size()) * toSeconds(m_course.period)
                                 : m_course.arrivals[reading],
                firstRead + m_course.timeOf(reading), m_course.period);
    }
    std::ranges::sort(arrivals, {}, &Arrival::at);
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

Result<> Replay::play(lab::Scenario scenario, const Model& model, size_t seed, Played& totals, double weight,
                      const lab::Job& job) const {
    std::vector<std::vector<double>> edges;
    for (const Phase& phase : m_course.phases) {
        std::vector<double>& own = edges.emplace_back(model.mixIn(phase));
        std::partial_sum(own.begin(), own.end(), own.begin());
        own.pop_back();
    }
    std::vector<lab::TraceRows> rows(scenario.traffic.size());
    const std::vector<Arrival>& all = m_arrivals[seed];
    for (const Arrival& each : std::span(
             std::ranges::lower_bound(all, firstRead - fromSeconds(model.leadIn()), {}, &Arrival::at), all.end())) {
        const std::vector<double>& own = edges[each.phase];
        rows[each.route.value_or(std::ranges::upper_bound(own, each.place) - own.begin())].push_back({.at = each.at});
    }
    for (size_t route = 0; route < rows.size(); ++route) {
        scenario.traffic[route].trace =
            lab::TrafficTrace{.rows = std::make_shared<lab::TraceRows>(std::move(rows[route]))};
    }
    std::erase_if(scenario.traffic, [](const lab::Traffic& traffic) { return traffic.trace->rows->empty(); });
    totals.shown.resize(m_course.readings.size() + 1);
    lab::Metering metering{.period = m_course.period,
                           .read =
                               [&](Duration time, size_t, const metrics::Counts& counts) {
                                   totals.shown[(time - firstRead) / m_course.period].addBeside(counts, weight);
                               },
                           .from = firstRead,
                           .countsAsLogged = m_evidence.readingsAreLogged};
    if (!totals.times.routes.empty()) {
        metering.log = [&](size_t route, size_t provider, const metrics::Ending& ending, Duration at) {
            if (ending.kind == metrics::Ending::Kind::Succeeded) {
                totals.times.add(
                    m_course,
                    {route, provider, ending.firstByte.value_or(ending.latency), ending.latency, at - firstRead},
                    weight);
            }
        };
    }
    return lab::simulate(scenario, m_evidence.setup.policy.value_or(policy::Policy()),
                         scenario.release.value_or(engine::Release::Documented), seed + 1,
                         lab::Recorder::Detail::Figures, {.stop = job.stop}, metering)
        .map([](const lab::Recording&) {});
}

Shown between(const Shown& totals, Duration period) {
    Shown shown;
    for (size_t index = 1; index < totals.size(); ++index) {
        shown.push_back(metrics::countsBetween(totals[index - 1], totals[index], period).value_or(metrics::Counts()));
    }
    return shown;
}

Result<std::vector<Played>> Replay::mean(const std::vector<Model>& models, const lab::Job& job) const {
    // One model alone is played in two halves, to use a second core. The sums do not depend on who finishes first.
    const size_t halves = models.size() == 1 && m_seedsInMean > 1 ? 2 : 1;
    std::vector<Played> totals(models.size() * halves, {.times = m_loggedTimes.emptied()});
    const Result<> done = lab::inParallel(totals.size(), {.stop = job.stop}, [&](size_t index, const lab::Job& part) {
        const Model& model = models[index / halves];
        const lab::Scenario scenario = scenarioOf(model);
        Result<> played;
        for (size_t seed = index % halves; played && seed < m_seedsInMean; seed += halves) {
            played = play(scenario, model, seed, totals[index], 1 / static_cast<double>(m_seedsInMean), part);
        }
        return played;
    });
    return done.map([&] {
        if (halves > 1) {
            for (size_t read = 0; read < totals[0].shown.size(); ++read) {
                totals[0].shown[read].addBeside(totals[1].shown[read]);
            }
            totals[0].times.add(totals[1].times);
        }
        totals.resize(models.size());
        std::ranges::for_each(totals, [&](Played& each) { each.shown = between(each.shown, m_course.period); });
        return std::move(totals);
    });
}

Result<std::vector<Played>> Replay::bySeed(const Model& model, const lab::Job& job) const {
    const lab::Scenario scenario = scenarioOf(model);
    std::vector<Played> played(m_arrivals.size(), {.times = m_loggedTimes.emptied()});
    return lab::inParallel(played.size(), {.stop = job.stop},
                           [&](size_t seed, const lab::Job& part) {
                               return play(scenario, model, seed, played[seed], 1, part).map([&] {
                                   played[seed].shown = between(played[seed].shown, m_course.period);
                               });
                           })
        .map([&] { return std::move(played); });
}

double Replay::cost(const Model& model) const {
    return static_cast<double>(m_seedsInMean) * m_course.rate(0, m_course.readings.size()) *
           (toSeconds(m_course.length()) + model.leadIn());
}

} // namespace spillway::twin
