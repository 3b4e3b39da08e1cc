#include "twin/fit/logged_times.h"

#include <algorithm>
#include <cmath>

namespace spillway::twin {
namespace {

bool isStreamed(const LoggedTimes::Success& success) {
    return success.firstByte < scaled(success.latency, 0.98);
}

/// Nothing if there are too few to tell.
Cumulative boundsOf(std::vector<Duration> times) {
    constexpr double leastBeyond = 4;
    std::ranges::sort(times);
    const auto count = static_cast<double>(times.size());
    Cumulative marks;
    for (const double share : {0.05, 0.2, 0.4, 0.6, 0.75, 0.85, 0.92, 0.96, 0.985}) {
        if (std::min(share, 1 - share) * count >= leastBeyond) {
            const double seconds = toSeconds(times[static_cast<size_t>(share * count)]);
            // A log rounds to milliseconds, and times that are all alike have no shape.
            if (seconds > 1.02 * (marks.bounds.empty() ? 0 : marks.bounds.back()) + 0.002) {
                marks.bounds.push_back(seconds);
            }
        }
    }
    marks.below.resize(marks.bounds.size());
    return marks;
}

} // namespace

LoggedTimes LoggedTimes::of(const Course& course, const std::vector<LoggedTry>& log) {
    if (log.empty()) {
        return {};
    }
    const lab::Scenario& deployment = course.deployment;
    std::vector<Success> successes;
    std::vector<std::vector<Duration>> firstBytes(deployment.routes.size());
    std::vector<std::vector<Duration>> latencies(deployment.routes.size());
    for (const LoggedTry& row : log) {
        const auto route = deployment.routeOf(row.model);
        const auto provider = deployment.providerNamed(row.target.provider);
        const Duration end = row.arrived - course.readings.front()->from + row.latency;
        if (row.ending == LoggedTry::Ending::Succeeded && route && provider && course.phaseAt(end)) {
            successes.push_back({*route, *provider, row.firstByte.value_or(row.latency), row.latency, end});
            latencies[*route].push_back(row.latency);
            if (isStreamed(successes.back())) {
                firstBytes[*route].push_back(successes.back().firstByte);
            }
        }
    }
    LoggedTimes times{.providers = {course.phases.size(), std::vector<Provider>(deployment.providers.size())}};
    for (size_t route = 0; route < deployment.routes.size(); ++route) {
        times.routes.push_back({boundsOf(std::move(firstBytes[route])), boundsOf(std::move(latencies[route]))});
    }
    // Rows count once even in a sampled log, since their number is what chance goes by.
    std::ranges::for_each(successes, [&](const Success& success) { times.add(course, success, 1); });
    return times;
}

LoggedTimes LoggedTimes::emptied() const {
    LoggedTimes empty = *this;
    for (Route& route : empty.routes) {
        route.firstByte.clear();
        route.latency.clear();
    }
    std::ranges::for_each(empty.providers, [](auto& phase) { std::ranges::fill(phase, Provider()); });
    return empty;
}

void LoggedTimes::add(const Course& course, const Success& success, double weight) {
    const std::optional<size_t> phase = course.phaseAt(success.end);
    if (!phase) {
        return;
    }
    routes[success.route].latency.add(toSeconds(success.latency), weight);
    if (isStreamed(success)) {
        routes[success.route].firstByte.add(toSeconds(success.firstByte), weight);
    }
    // A few milliseconds are the network's.
    const auto logOf = [](Duration time) { return std::log(toSeconds(time) + 0.01); };
    Provider& provider = providers[*phase][success.provider];
    provider.count += weight;
    provider.firstByte += weight * logOf(success.firstByte);
    provider.latency += weight * logOf(success.latency);
}

void LoggedTimes::add(const LoggedTimes& other) {
    for (size_t route = 0; route < routes.size(); ++route) {
        routes[route].firstByte.add(other.routes[route].firstByte);
        routes[route].latency.add(other.routes[route].latency);
    }
    for (size_t phase = 0; phase < providers.size(); ++phase) {
        for (size_t index = 0; Provider & provider : providers[phase]) {
            const Provider& more = other.providers[phase][index++];
            provider = {provider.count + more.count, provider.firstByte + more.firstByte,
                        provider.latency + more.latency};
        }
    }
}

} // namespace spillway::twin
