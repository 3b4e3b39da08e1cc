#include "twin/forecast_traffic.h"

#include "twin/fit/shapes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spillway::twin {
namespace {

using namespace std::chrono_literals;

/// How many times as much the arrivals vary as new requests do, because retries follow each other.
double bunchingOf(const RetryLoop& loop) {
    std::vector<double> arrivals;
    std::ranges::transform(loop.shown, std::back_inserter(arrivals), &metrics::Counts::requests);
    return std::max(dispersionOf(arrivals), 1.0);
}

class ArrivalMaker {
public:
    ArrivalMaker(lab::Scenario& scenario, const Course& course, const Model& model, const RetryLoop& loop)
        : m_scenario(scenario), m_course(course), m_model(model), m_loop(loop), m_bunching(bunchingOf(loop)),
          m_hasRetries(std::ranges::any_of(
              scenario.traffic,
              [&](const lab::Traffic& traffic) {
                  return traffic.caller.retries > 0 &&
                         monitor::entryOf(course.whole.figures.routes, traffic.model).unserved.value_or(1) >= 1;
              })),
          m_fleetFactor(static_cast<double>(scenario.gateways) / static_cast<double>(course.deployment.gateways)) {}

    bool replayRange(const Evidence& evidence) {
        m_scenario.duration = std::chrono::ceil<std::chrono::seconds>(m_course.length());
        if (!m_hasRetries && addLoggedRows(evidence, 0, 1)) {
            return true;
        }
        for (const Phase& phase : m_course.phases) {
            const bool inSteps = isBursty(std::span(m_course.arrivals).subspan(phase.begin, phase.end - phase.begin));
            for (size_t reading = phase.begin; reading < (inSteps ? phase.end : phase.begin + 1); ++reading) {
                addStep(m_course.timeOf(reading), m_course.rate(reading, inSteps ? reading + 1 : phase.end), phase);
            }
        }
        return isBursty(m_course.arrivals);
    }

    bool sustain(const Evidence& evidence) {
        const Phase& last = m_course.phases.back();
        const size_t first = steadySince();
        const double rate = m_course.rate(first, last.end);
        const Duration stretch = m_course.timeOf(last.end - first);
        const Duration length = std::clamp<Duration>(fromSeconds(200'000 / (rate * m_fleetFactor + 1)), 2min, 10min);
        m_scenario.duration = std::chrono::ceil<std::chrono::minutes>(length);
        if (!m_hasRetries && loggedInBursts(evidence, first) && addLoggedRows(evidence, first, length / stretch + 1)) {
            return true;
        }
        const auto counts = std::span(m_course.arrivals).subspan(first);
        if (m_course.isPaced && !m_hasRetries) {
            addPaced(rate, last);
            return false;
        }
        if (!isBursty(counts)) {
            addStep({}, rate, last);
            return false;
        }
        // The simulator adds chance again by itself.
        const double kept = std::sqrt(1 - m_bunching / dispersionOf(counts));
        for (size_t step = 0; m_course.timeOf(step) < *m_scenario.duration; ++step) {
            const size_t reading = first + step % counts.size();
            addStep(m_course.timeOf(step), std::lerp(rate, m_course.rate(reading, reading + 1), kept), last);
        }
        return true;
    }

private:
    /// Unknown retries are bunched too, and a rate may wander by some percent without filling any queue.
    [[nodiscard]] bool isBursty(std::span<const double> counts) const {
        const auto size = static_cast<double>(counts.size());
        const double mean = std::accumulate(counts.begin(), counts.end(), 0.0) / size;
        return dispersionOf(counts) > m_bunching * (1 + 4 / std::sqrt(size)) + 1.2 + 0.005 * mean;
    }

    /// The first reading from which on as many arrive as in the last phase, but for chance.
    [[nodiscard]] size_t steadySince() const {
        const Phase& last = m_course.phases.back();
        size_t first = last.begin;
        for (auto phase = m_course.phases.rbegin() + 1; phase != m_course.phases.rend(); ++phase) {
            const double before = m_course.rate(phase->begin, phase->end);
            const double since = m_course.rate(first, last.end);
            const double variance =
                before / phase->all.seconds() + since / toSeconds(m_course.timeOf(last.end - first));
            if (m_hasRetries || std::pow(before - since, 2) > 6 * variance) {
                break;
            }
            first = phase->begin;
        }
        return first;
    }

    void addStep(Duration at, double rate, const Phase& phase) {
        for (size_t route = 0; route < m_scenario.traffic.size(); ++route) {
            const double own =
                rate * m_model.mixIn(phase)[route] * m_fleetFactor * m_loop.newShare(m_course, m_model, phase, route);
            m_scenario.traffic[route].rate.push_back({std::chrono::round<std::chrono::milliseconds>(at), rounded(own)});
        }
    }

    void addPaced(double rate, const Phase& phase) {
        constexpr Duration round = 1min;
        for (size_t route = 0; route < m_scenario.traffic.size(); ++route) {
            const int64_t requests = std::clamp<int64_t>(
                std::llround(rate * phase.mix[route] * m_fleetFactor * toSeconds(round)), 1, 1'000'000);
            m_scenario.traffic[route].bursts = {{.requests = requests, .over = round, .every = round}};
        }
    }

    [[nodiscard]] bool loggedInBursts(const Evidence& evidence, size_t first) const {
        const monitor::WallTime from = m_course.readings[first]->from;
        std::vector<double> perSecond(static_cast<size_t>((m_course.readings.back()->to - from) / 1s));
        for (const LoggedTry& row : evidence.log) {
            if (const auto second = static_cast<size_t>((row.arrived - from) / 1s);
                row.arrived >= from && second < perSecond.size()) {
                ++perSecond[second];
            }
        }
        return !evidence.log.empty() && !perSecond.empty() && isBursty(perSecond);
    }

    /// The log's own arrivals from that reading on, as many times over as asked for and as a scenario holds.
    bool addLoggedRows(const Evidence& evidence, size_t first, int64_t times) {
        const monitor::WallTime from = m_course.readings[first]->from;
        const Duration stretch = m_course.readings.back()->to - from;
        std::vector<lab::TraceRows> routes(m_scenario.traffic.size());
        double rows = 0;
        double requests = 0;
        for (const LoggedTry& row :
             evidence.readingsAreLogged ? std::span(evidence.log) : std::span<const LoggedTry>()) {
            if (const auto route = m_scenario.routeOf(row.model);
                route && row.arrived >= from && row.arrived < from + stretch) {
                routes[*route].push_back({.at = row.arrived - from});
                ++rows;
                requests += row.weight;
            }
        }
        times = std::min(times, static_cast<int64_t>(static_cast<double>(lab::maxHeldRows) / std::max(rows, 1.0)));
        if (rows == 0 || times == 0) {
            return false;
        }
        for (size_t route = 0; route < routes.size(); ++route) {
            lab::TraceRows& own = routes[route];
            for (size_t index = 0, once = own.size(); index < once * static_cast<size_t>(times - 1); ++index) {
                own.push_back({.at = own[index].at + stretch});
            }
            if (own.empty()) {
                m_scenario.traffic[route].rate = {{{}, 0}};
            } else {
                m_scenario.traffic[route].trace =
                    lab::TrafficTrace{.rows = std::make_shared<lab::TraceRows>(std::move(own))};
                m_scenario.traffic[route].scale = rounded(requests / rows);
            }
        }
        m_scenario.duration = std::chrono::ceil<std::chrono::seconds>(stretch * times);
        return true;
    }

    lab::Scenario& m_scenario;
    const Course& m_course;
    const Model& m_model;
    const RetryLoop& m_loop;
    double m_bunching;
    /// Some of the arrivals that were seen are retries.
    bool m_hasRetries;
    /// Gateways that were not read are taken to get as much as the others.
    double m_fleetFactor;
};

} // namespace

bool addArrivals(lab::Scenario& scenario, const Course& course, const Evidence& evidence, const Model& model,
                 const RetryLoop& loop, Purpose purpose) {
    ArrivalMaker maker(scenario, course, model, loop);
    return purpose == Purpose::Incident ? maker.replayRange(evidence) : maker.sustain(evidence);
}

double rounded(double value) {
    if (value <= 0) {
        return 0;
    }
    const double scale = std::pow(10, std::max(2 - std::floor(std::log10(value)), 0.0));
    return std::round(value * scale) / scale;
}

} // namespace spillway::twin
