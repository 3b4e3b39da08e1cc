#include "tests/bench/generated_saves.h"

#include "lab/simulator/simulator.h"
#include "policy/validation.h"
#include "tests/bench/dice.h"

#include <algorithm>
#include <array>

namespace spillway::bench {
namespace {

using namespace std::chrono_literals;
using policy::Field;
using test::PlayedSave;

lab::Timing rollTiming(Dice& dice, double median) {
    return {lab::Timing::Shape::LogNormal, scaled(1s, median), scaled(1s, median * dice.between(2, 8))};
}

/// Gives the most calls that a provider has awaiting headers, on average.
double addRoute(Dice& dice, lab::Scenario& scenario, double rate) {
    const std::string model = "m" + std::to_string(scenario.routes.size() + 1);
    lab::Traffic& traffic = scenario.traffic.emplace_back(lab::Traffic{.model = model, .rate = {{0s, rate}}});
    traffic.caller.retries = dice.chance(0.3) ? 2 : 0;
    traffic.stream = dice.chance(0.6) ? 1 : dice.between(0.05, 0.8);
    traffic.size = {rollTiming(dice, dice.between(0.05, 2)), rollTiming(dice, dice.between(0.1, 3))};
    if (dice.chance(0.3)) {
        traffic.caller.timeout = scaled(traffic.size.firstToken.p99 + traffic.size.rest.p99, dice.between(1.2, 4));
    }
    lab::Route& route = scenario.routes.emplace_back(lab::Route{.model = model});
    const int64_t targets = 1 + dice.below(2);
    const double each = rate / static_cast<double>(targets);
    const double first = toSeconds(traffic.size.firstToken.mean());
    const double rest = toSeconds(traffic.size.rest.mean());
    while (std::ssize(route.targets) < targets) {
        lab::Provider& provider = scenario.providers.emplace_back(lab::Provider{
            .name = "p" + std::to_string(scenario.providers.size() + 1), .pace = dice.between(0.8, 1.25)});
        route.targets.push_back({provider.name});
        if (dice.chance(0.3)) {
            provider.faults.push_back({.share = dice.between(0.005, 0.2)});
        } else if (dice.chance(0.15)) {
            provider.maxConcurrency = 3 + std::lround(each * (first + rest) * dice.between(1.2, 3));
        }
    }
    return each * (first + (1 - traffic.stream) * rest);
}

PlayedSave rollDeployment(Dice& dice, engine::Release release) {
    PlayedSave save{.scenario = {.release = release, .gateways = 1 + dice.below(3), .objective = {.success = 0.99}},
                    .seed = static_cast<uint64_t>(dice.below(1'000'000)),
                    .delay = scaled(5s, static_cast<double>(dice.below(100)) / 100)};
    std::vector<double> weights(static_cast<size_t>(1 + dice.below(3)));
    double total = 0;
    for (double& weight : weights) {
        total += weight = dice.between(1, 5);
    }
    const double rate = dice.between(10, 50);
    double busiest = 0;
    for (const double weight : weights) {
        busiest = std::max(busiest, addRoute(dice, save.scenario, rate * weight / total));
    }
    busiest /= static_cast<double>(save.scenario.gateways);
    save.scenario.breaker.enabled = dice.chance(0.3);
    const bool canQueue = engine::profileOf(release).honoursWorkers || busiest < 0.6;
    save.from[Field::QueueEnabled] = canQueue && dice.chance(0.85) ? 1 : 0;
    save.from[Field::Workers] = 2 + std::lround(busiest * dice.between(1.4, 5));
    save.from[Field::Capacity] = std::lround(dice.between(16, 512));
    save.from[Field::MaxRetries] = dice.below(4);
    return save;
}

policy::Policy rollChange(Dice& dice, policy::Policy policy) {
    const auto whole = [&](double low, double high) { return std::lround(dice.between(low, high)); };
    for (int64_t edits = 1 + dice.below(3); edits > 0; --edits) {
        const std::array<std::pair<Field, policy::Value>, 9> choices{{
            {Field::MaxRetries, dice.below(5)},
            {Field::BaseBackoff, whole(10, 2000)},
            {Field::ConnectTimeout, whole(1, 30)},
            {Field::HeaderTimeout, whole(1, 120)},
            {Field::QueueEnabled, 1 - policy[Field::QueueEnabled]},
            {Field::Capacity, whole(1, 2000)},
            {Field::Workers, std::max(1L, std::lround(static_cast<double>(policy.workers()) * dice.between(0.1, 3)))},
            {Field::Backpressure, dice.below(3)},
            {Field::BlockTimeout, whole(50, 10'000)},
        }};
        const auto& [field, value] = choices.at(static_cast<size_t>(dice.below(std::ssize(choices))));
        policy[field] = policy.isEnabled(field) ? value : policy[field];
    }
    return policy;
}

/// Half begin within seconds of the save, where they are hardest to tell from it.
Duration addIncident(Dice& dice, GeneratedSave& generated) {
    lab::Scenario& scenario = generated.save.scenario;
    const Duration from = PlayedSave::savedAt + (dice.chance(0.5) ? 1s * dice.below(8) : dice.seconds(8, 150));
    const Duration to = from + (dice.chance(0.5) ? 1h : dice.seconds(30, 200));
    if (dice.chance(0.3)) {
        const double factor = dice.between(1.5, 5);
        for (lab::Traffic& traffic : scenario.traffic) {
            const double rate = traffic.rate.front().rate;
            traffic.rate.insert(traffic.rate.end(), {{from, rate * factor}, {to, rate}});
        }
        generated.incident = "surge";
        return from;
    }
    lab::Fault fault{.effect = static_cast<lab::Fault::Effect>(dice.below(6)), .from = from, .to = to};
    fault.share = fault.blocksConnections() || dice.chance(0.5) ? 1 : dice.between(0.2, 0.8);
    fault.slowdown = std::round(dice.between(3, 20));
    fault.status = dice.chance(0.3) ? 429 : 503;
    auto& faults = scenario.providers[static_cast<size_t>(dice.below(std::ssize(scenario.providers)))].faults;
    faults.insert(faults.begin(), fault);
    generated.incident = lab::describe(fault);
    return from;
}

lab::Figures figuresOf(const PlayedSave& save, bool isSaved) {
    const lab::Scenario course = save.course(isSaved);
    return lab::simulate(course, save.from, *course.release, save.seed, lab::Recorder::Detail::Figures)
        .value()
        .figures(course);
}

/// Two runs that are alike until the save.
struct Pair {
    lab::Figures without;
    lab::Figures with;
    /// The part of the requests that came after it.
    double part = 0;

    Pair(const PlayedSave& save, const lab::Figures& unsaved, const lab::Figures& saved)
        : without(unsaved), with(saved) {
        double earlier = 0;
        for (const lab::Traffic& traffic : save.scenario.traffic) {
            earlier += traffic.expectedBefore(PlayedSave::savedAt + save.delay);
        }
        part = 1 - earlier / static_cast<double>(saved.requests);
    }

    [[nodiscard]] double cost() const { return (without.success() - with.success()) / part; }
    [[nodiscard]] double costInTries() const {
        const auto share = [](const lab::Figures& run) {
            return static_cast<double>(run.succeeded()) / static_cast<double>(run.tries);
        };
        return (share(without) - share(with)) / part;
    }
    [[nodiscard]] bool isHarmless() const {
        bool fine = cost() < 0.01 && costInTries() < 0.01;
        for (size_t index = 0; index < with.routes.size(); ++index) {
            const lab::RouteFigures& one = without.routes[index];
            const lab::RouteFigures& other = with.routes[index];
            const double lost = static_cast<double>(one.succeeded()) - static_cast<double>(other.succeeded());
            fine = fine && lost < 0.02 * part * static_cast<double>(one.requests) &&
                   other.latency.mean < scaled(one.latency.mean, 1 + part / 3);
        }
        return fine;
    }
};

bool fits(Truth truth, const Pair& pair) {
    if (truth == Truth::Gross || truth == Truth::Harmful) {
        return pair.cost() >= 0.05 && (pair.cost() >= 0.2) == (truth == Truth::Gross);
    }
    return pair.isHarmless();
}

std::optional<GeneratedSave> tryToRoll(Dice& dice, Truth truth, engine::Release release) {
    GeneratedSave generated{.save = rollDeployment(dice, release), .truth = truth};
    PlayedSave& save = generated.save;
    PlayedSave calm = save;
    const lab::Figures usual = figuresOf(calm, false);
    if (usual.success() < 0.85 || usual.backlogGrows) {
        return std::nullopt;
    }
    const bool hasIncident = truth == Truth::Coincident || (truth != Truth::Harmless && dice.chance(0.15));
    const Duration incident = hasIncident ? addIncident(dice, generated) : Duration();
    const lab::Figures unsaved = hasIncident ? figuresOf(save, false) : usual;
    if (truth == Truth::Coincident && Pair(save, usual, unsaved).cost() < 0.03) {
        return std::nullopt;
    }
    for (int attempt = 0; attempt < 4; ++attempt) {
        calm.to = save.to = rollChange(dice, save.from);
        if (save.to == save.from || !policy::enabledProblems(save.to).empty()) {
            continue;
        }
        const Pair pair(save, unsaved, figuresOf(save, true));
        if (!fits(truth, pair)) {
            continue;
        }
        const Pair byItself = hasIncident ? Pair(calm, usual, figuresOf(calm, true)) : pair;
        if (truth != Truth::Coincident || byItself.isHarmless()) {
            generated.cost = pair.cost();
            generated.dormant = byItself.cost() < 0.05 ? std::max(incident - PlayedSave::savedAt - save.delay, {}) : 0s;
            return generated;
        }
    }
    return std::nullopt;
}

} // namespace

GeneratedSave generatedSave(uint64_t number) {
    constexpr std::array turns{Truth::Gross, Truth::Harmful, Truth::Harmless, Truth::Coincident, Truth::Harmless};
    const auto release = static_cast<engine::Release>(number / turns.size() % 2);
    Dice dice(number);
    while (true) {
        if (auto generated = tryToRoll(dice, turns.at(number % turns.size()), release)) {
            // As the command line reads, or else the window.
            if (number / turns.size() / 2 % 2 == 1) {
                generated->save.before = 20s;
                generated->save.period = 2s;
            }
            return *generated;
        }
    }
}

} // namespace spillway::bench
