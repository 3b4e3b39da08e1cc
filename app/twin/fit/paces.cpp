#include "twin/fit/paces.h"

#include "twin/fit/shapes.h"

#include <algorithm>
#include <cmath>

namespace spillway::twin {
namespace {

using monitor::entryOf;

/// How many times as long a provider's calls take as those of its routes do on the whole.
struct Pace {
    double factor = 1;
    /// Relative.
    double error = HUGE_VAL;

    [[nodiscard]] bool standsOut() const { return std::abs(std::log(factor)) > 0.15 + 1.5 * error; }
};

constexpr double enoughCalls = 10;

std::vector<Pace> loggedPaces(const Course& course, const std::vector<LoggedTry>& log) {
    struct Sum {
        double seconds = 0;
        double count = 0;
    };
    std::map<std::string, Sum> routes;
    std::map<std::string, std::map<std::string, Sum>> providers;
    for (const LoggedTry& row : log) {
        if (row.ending == LoggedTry::Ending::Succeeded && row.attempts.value_or(1) == 1) {
            for (Sum* sum : {&routes[row.model], &providers[row.target.provider][row.model]}) {
                sum->seconds += toSeconds(row.latency);
                ++sum->count;
            }
        }
    }
    std::vector<Pace> paces;
    for (const lab::Provider& provider : course.deployment.providers) {
        Sum own;
        double usual = 0;
        for (const auto& [model, sum] : providers[provider.name]) {
            own = {own.seconds + sum.seconds, own.count + sum.count};
            usual += sum.count * routes[model].seconds / routes[model].count;
        }
        paces.push_back(own.count >= enoughCalls && own.seconds > 0
                            ? Pace{own.seconds / usual, 0.7 / std::sqrt(own.count)}
                            : Pace());
    }
    return paces;
}

Pace paceOfWorkers(const Model& model, const Course& course, const std::string& name) {
    const monitor::ProviderFigures& provider = entryOf(course.whole.figures.providers, name);
    if (!provider.queue || provider.queue->busy.seconds <= 0 ||
        provider.ok < std::max(enoughCalls, provider.failed + provider.missing)) {
        return {};
    }
    double held = 0;
    double calls = 0;
    for (size_t index = 0; index < model.routes.size(); ++index) {
        const RouteModel& route = model.routes[index];
        const double share = course.whole.mix[index] * dueShare(course.deployment.routes[index], name);
        held += share * (route.firstToken + (1 - route.stream) * route.rest);
        calls += share;
    }
    const double busy = provider.queue->busy.seconds;
    return held > 0 ? Pace{busy / provider.ok / (held / calls), 1 / std::sqrt(busy / toSeconds(course.period) + 1)}
                    : Pace();
}

} // namespace

double dueShare(const lab::Route& route, const std::string& provider) {
    double weights = 0;
    double own = 0;
    for (const lab::Target& target : route.targets) {
        const double weight =
            route.strategy == engine::RouteStrategy::Weighted ? static_cast<double>(target.weight) : 1;
        weights += weight;
        own += target.provider == provider ? weight : 0;
    }
    return weights > 0 ? own / weights : 0;
}

double meanPace(const lab::Route& route, const std::vector<lab::Provider>& providers) {
    double pace = 0;
    for (const lab::Provider& provider : providers) {
        pace += dueShare(route, provider.name) * provider.pace;
    }
    return pace > 0 ? pace : 1;
}

void guessPaces(Model& model, const Course& course, const Evidence& evidence) {
    const lab::Scenario& deployment = course.deployment;
    std::vector<Pace> paces = loggedPaces(course, evidence.log);
    for (size_t index = 0; evidence.log.empty() && index < paces.size(); ++index) {
        paces[index] = paceOfWorkers(model, course, deployment.providers[index].name);
    }
    const auto indexOf = [&](const lab::Target& target) { return deployment.providerNamed(target.provider).value(); };
    const auto isKnown = [&](const lab::Target& target) { return std::isfinite(paces[indexOf(target)].error); };
    const auto standsOut = [&](const lab::Target& target) { return paces[indexOf(target)].standsOut(); };
    for (size_t index = 0; index < model.routes.size(); ++index) {
        const std::vector<lab::Target>& targets = deployment.routes[index].targets;
        if (std::ranges::count_if(targets, isKnown) > 1 && std::ranges::any_of(targets, standsOut)) {
            for (const lab::Target& target : targets) {
                model.providers[indexOf(target)].pace = std::clamp(paces[indexOf(target)].factor, 0.1, 10.0);
            }
            // Part of the route's spread is then its providers'.
            model.routes[index].firstTokenShape = model.routes[index].restShape = spreadAround(1, 0.4);
        }
    }
    std::vector<lab::Provider> paced = deployment.providers;
    for (size_t index = 0; index < paced.size(); ++index) {
        paced[index].pace = model.providers[index].pace;
    }
    // Each route keeps the mean that it was seen to have.
    for (size_t index = 0; RouteModel & times : model.routes) {
        const double pace = meanPace(deployment.routes[index++], paced);
        times.firstToken /= pace;
        times.rest /= pace;
    }
}

} // namespace spillway::twin
