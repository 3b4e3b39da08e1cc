#include "twin/fit/course.h"

#include "base/translate.h"
#include "twin/fit/change_points.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spillway::twin {
namespace {

using monitor::Readings;
using monitor::ReadingsView;

/// Each step of the fit replays them all.
constexpr double mostRequests = 300'000;
constexpr size_t mostReadings = 36;

/// The latest readings that follow each other and cover the same gateways.
ReadingsView latestUnbroken(ReadingsView readings) {
    while (readings.size() > 1 && readings.back()->counts.requests <= 0 && readings.back()->counts.open.seconds <= 0) {
        readings = readings.first(readings.size() - 1);
    }
    size_t first = readings.size() - 1;
    double requests = readings.back()->counts.requests;
    for (; first > 0; --first) {
        const monitor::Reading& earlier = *readings[first - 1];
        requests += earlier.counts.requests;
        if (readings[first]->from - earlier.to > (earlier.to - earlier.from) / 2 ||
            earlier.gateways != readings.back()->gateways || requests > mostRequests) {
            break;
        }
    }
    const size_t unbroken = first;
    while (first + 1 < readings.size() && readings[first]->counts.requests <= 0 &&
           readings[first]->counts.open.seconds <= 0) {
        ++first;
    }
    // Traffic that began within a reading fills only part of it.
    first += first > unbroken && readings.size() - first > 3 ? 1 : 0;
    return readings.subspan(first);
}

/// Counted from the end, so that all are about equally long.
Readings joinedEvenly(ReadingsView readings) {
    const size_t each = (readings.size() + mostReadings - 1) / mostReadings;
    Readings even;
    for (size_t first = readings.size() % each; first < readings.size(); first += each) {
        even.push_back(std::make_shared<monitor::Reading>(monitor::joined(readings.subspan(first, each))));
    }
    return even;
}

/// Losses that point nowhere are spread over the routes that had traffic. Only a route whose every target fails runs
/// out of them, so those with one target come first.
void placeTheRest(monitor::Breakdown& figures) {
    const bool ranOut = figures.ledger.noTarget > figures.ledger.untimed + figures.backlog;
    double placed = 0;
    std::array<double, 2> weights{};
    for (const auto& [model, route] : figures.routes) {
        placed += route.requests;
        weights[route.providers.size() <= 1 ? 1 : 0] += route.requests;
    }
    const double rest = figures.requests() - placed;
    const bool onlySingle = ranOut && weights[1] > 0;
    if (rest < 2 || placed <= 0) {
        return;
    }
    figures.guessed = figures.routes.size() > 1;
    for (auto& [model, route] : figures.routes) {
        const double own =
            onlySingle && route.providers.size() > 1 ? 0 : rest * route.requests / (onlySingle ? weights[1] : placed);
        route.requests += own;
        route.unserved = route.unserved.value_or(0) + own;
        route.abandoned += own * figures.ledger.untimed / rest;
        for (const std::string& provider : route.providers) {
            figures.providers[provider].missing += own / static_cast<double>(route.providers.size());
        }
    }
}

Phase phaseOf(const Readings& readings, size_t begin, size_t end, const monitor::Usual& usual,
              const monitor::Setup& setup) {
    Phase phase{.begin = begin, .end = end, .all = monitor::joined(std::span(readings).subspan(begin, end - begin))};
    const metrics::Level& open = phase.all.counts.open;
    const bool pilesUp = open.rise > 3 * std::sqrt(std::max(open.last - open.rise, 0.0) + 4) &&
                         open.rise > 0.02 * phase.all.counts.requests;
    phase.figures = monitor::Breakdown::of(phase.all, usual, setup, pilesUp ? open.rise : 0);
    placeTheRest(phase.figures);
    return phase;
}

void addRoute(Course& course, const lab::Scenario& config, const std::string& model,
              const monitor::RouteFigures& figures) {
    lab::Scenario& deployment = course.deployment;
    if (const auto known = config.routeOf(model)) {
        deployment.routes.push_back(config.routes[*known]);
    } else {
        course.hiddenRoutes.push_back(model);
        lab::Route& route = deployment.routes.emplace_back(lab::Route{.model = model});
        for (const std::string& provider : figures.providers.empty() ? std::set{model} : figures.providers) {
            route.targets.push_back({provider});
        }
    }
    for (const lab::Target& target : deployment.routes.back().targets) {
        if (!deployment.providerNamed(target.provider)) {
            deployment.providers.push_back({.name = target.provider});
        }
    }
}

std::vector<double> mixOf(const Phase& phase, const lab::Scenario& deployment) {
    // Where a backlog shrinks, part of what was lost had arrived earlier.
    const double drained = std::clamp(-phase.all.counts.open.rise / std::max(phase.figures.unserved(), 1.0), 0.0, 0.9);
    std::vector<double> mix;
    for (const lab::Route& route : deployment.routes) {
        const monitor::RouteFigures& own = monitor::entryOf(phase.figures.routes, route.model);
        mix.push_back(own.requests - drained * own.unserved.value_or(0));
    }
    const double total = std::accumulate(mix.begin(), mix.end(), 0.0);
    std::ranges::for_each(mix, [&](double& share) { share = total > 0 ? share / total : 0; });
    return mix;
}

/// A phase keeps a mix of its own only if that differs by more than chance.
void settleMixes(Course& course) {
    const std::vector<double>& usual = course.whole.mix = mixOf(course.whole, course.deployment);
    for (Phase& phase : course.phases) {
        phase.mix = mixOf(phase, course.deployment);
        double distance = 0;
        for (size_t route = 0; route < usual.size(); ++route) {
            distance += phase.figures.requests() * std::pow(phase.mix[route] - usual[route], 2) / usual[route];
        }
        const auto routes = static_cast<double>(usual.size());
        if (phase.figures.requests() <= 0 || distance < routes + 3 * std::sqrt(2 * routes)) {
            phase.mix = usual;
        }
    }
}

} // namespace

Result<Course> Course::of(const Evidence& evidence) {
    if (evidence.readings.empty()) {
        return failure(translate(
            "Twin", "No gateway's metrics have been read twice yet. Wait a moment, or check the gateways' addresses."));
    }
    Course course{.readings = joinedEvenly(latestUnbroken(evidence.readings)), .deployment = evidence.deployment};
    const Readings& readings = course.readings;
    course.period = Duration(readings.back()->to - readings.front()->from) / std::ssize(readings);

    const policy::Policy policy = evidence.lastPolicy();
    course.timers = {policy.headerTimeout()};
    if (policy.queueEnabled() && policy.backpressure() == policy::Backpressure::Block) {
        course.timers.emplace_back(policy.blockTimeout());
    }

    const monitor::Usual usual = monitor::Usual::of(evidence.readings, evidence.gateways);
    course.whole = phaseOf(readings, 0, readings.size(), usual, evidence.setup);
    if (const auto missing = monitor::missingSeries(course.whole.all.counts)) {
        return failure(
            translate("Monitor", "The metrics lack {0}. Check that nothing drops it on the way.").with(*missing));
    }
    for (size_t begin = 0; const size_t end : phaseEnds(readings)) {
        course.phases.push_back(phaseOf(readings, std::exchange(begin, end), end, usual, evidence.setup));
    }
    // A phase places its unlabelled losses more surely than the whole, in which calm and trouble are mixed.
    for (auto& [model, route] : course.whole.figures.routes) {
        route.requests = 0;
        std::ranges::for_each(course.phases, [&, &model = model, &route = route](const Phase& phase) {
            route.requests += monitor::entryOf(phase.figures.routes, model).requests;
        });
    }

    course.deployment.routes.clear();
    course.deployment.providers.clear();
    course.deployment.gateways = readings.back()->gateways;
    for (const auto& [model, route] : course.whole.figures.routes) {
        if (route.requests >= 0.5) {
            addRoute(course, evidence.deployment, model, route);
        }
    }
    if (course.deployment.routes.empty()) {
        return failure(translate(
            "Twin", "No request for a route has ended in that time. Send some traffic, or watch for longer."));
    }
    settleMixes(course);

    const metrics::Counts& all = course.whole.all.counts;
    const double routed =
        std::clamp((course.whole.figures.ledger.routed() - all.cacheHits) / std::max(all.requests, 1.0), 0.0, 1.0);
    for (const auto& reading : readings) {
        course.arrivals.push_back(reading->counts.requests * routed);
    }
    // Random arrivals are this even by chance in fewer than one range in a hundred.
    course.isPaced = readings.size() >= 6 && all.requests >= 50 &&
                     dispersionOf(course.arrivals) < std::min(0.02 * static_cast<double>(readings.size()) - 0.02, 0.25);
    return course;
}

double dispersionOf(std::span<const double> counts) {
    const auto size = static_cast<double>(counts.size());
    const double mean = std::accumulate(counts.begin(), counts.end(), 0.0) / size;
    const double squares = std::inner_product(counts.begin(), counts.end(), counts.begin(), 0.0) - size * mean * mean;
    return size > 1 && mean > 0 ? squares / (size - 1) / mean : 1;
}

std::optional<size_t> Course::phaseAt(Duration time) const {
    const auto found = std::ranges::find_if(phases, [&](const Phase& phase) { return time < timeOf(phase.end); });
    return time >= Duration::zero() && found != phases.end() ? std::optional<size_t>(found - phases.begin())
                                                             : std::nullopt;
}

double Course::rate(size_t begin, size_t end) const {
    const auto part = std::span(arrivals).subspan(begin, end - begin);
    return std::accumulate(part.begin(), part.end(), 0.0) / toSeconds(timeOf(part.size()));
}

} // namespace spillway::twin
