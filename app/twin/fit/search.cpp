#include "twin/fit/search.h"

#include "twin/fit/shapes.h"

#include <algorithm>
#include <numeric>

namespace spillway::twin {
namespace {

struct UnknownSpec {
    /// The first step, in the logarithm of the value or, for a share, of its odds.
    double step;
    double least;
    double most;
    bool isShare = false;
    /// How far from 1 its logarithm is expected to lie; 0 if there is no such expectation.
    double prior = 0;
};

/// In the order of Unknown.
constexpr std::array<UnknownSpec, 16> unknownSpecs{{
    {0.12, 1e-3, 1800},
    {0.12, 1e-3, 1800},
    {0.5, 1e-4, 0.999, true},
    {0.7, 1e-4, 0.999, true},
    {0.25, 0.05, 600},
    {0.4, 1, Model::longestWarmUp},
    {0.15, 1, 1e6},
    {0.1, 0.02, 1e6},
    {0.7, 0.5, 60},
    {0.25, 1, 1e6},
    {0.2, 0.05, 200},
    {0.25, 0.1, 3, false, 0.4},
    {0.25, 0.1, 3, false, 0.4},
    {0.4, 0.01, 0.99, true},
    {0.2, 0.1, 10, false, 0.5},
    {0.5, 0.22, 4.5, false, 0.8},
}};

const UnknownSpec& specOf(Unknown kind) {
    return unknownSpecs.at(static_cast<size_t>(kind));
}

double priorCost(Unknown kind, double value) {
    const double prior = specOf(kind).prior;
    return prior > 0 ? std::pow(std::log(value) / prior, 2) : 0;
}

/// Some of a provider's unknowns have a value for each phase.
size_t valueCount(Unknown kind, const Model& model, size_t owner) {
    switch (kind) {
    case Unknown::Errors:
        return model.providers[owner].errors.size();
    case Unknown::Hangs:
        return model.providers[owner].hangs.size();
    case Unknown::Slowdown:
        return model.providers[owner].slowdown.size();
    default:
        return 1;
    }
}

/// The vertex of the parabola through three scores a step apart, in steps from the middle one.
double bestMove(double lower, double middle, double higher) {
    const double curvature = lower + higher - 2 * middle;
    if (curvature > 1e-6) {
        return std::clamp((lower - higher) / (2 * curvature), -2.0, 2.0);
    }
    if (std::abs(lower - higher) < 0.05) {
        return 0;
    }
    return lower < higher ? -1.5 : 1.5;
}

} // namespace

/// One unknown.
struct Search::Dial {
    Unknown kind;
    /// Its position among the routes or the providers.
    size_t owner = 0;
    /// Nothing if it holds in all.
    std::optional<size_t> phase;
    double step = specOf(kind).step;

    [[nodiscard]] bool isOfRoute() const {
        return std::ranges::count(std::array{Unknown::FirstToken, Unknown::Rest, Unknown::Patience,
                                             Unknown::FirstTokenSpread, Unknown::RestSpread, Unknown::Stream},
                                  kind) > 0;
    }

    template <typename AnyModel>
    [[nodiscard]] auto& in(AnyModel& model) const {
        switch (kind) {
        case Unknown::FirstToken:
            return model.routes[owner].firstToken;
        case Unknown::Rest:
            return model.routes[owner].rest;
        case Unknown::Patience:
            return model.routes[owner].patience;
        case Unknown::FirstTokenSpread:
            return model.routes[owner].firstTokenSpread;
        case Unknown::RestSpread:
            return model.routes[owner].restSpread;
        case Unknown::Stream:
            return model.routes[owner].stream;
        case Unknown::Errors:
            return model.providers[owner].errors[phase.value_or(0)];
        case Unknown::Hangs:
            return model.providers[owner].hangs[phase.value_or(0)];
        case Unknown::Slowdown:
            return model.providers[owner].slowdown[phase.value_or(0)];
        case Unknown::Concurrency:
            return model.providers[owner].concurrency;
        case Unknown::CallRate:
            return model.providers[owner].callsPerSecond;
        case Unknown::RateWindow:
            return model.providers[owner].rateWindow;
        case Unknown::SlowsAbove:
            return model.providers[owner].slowsAbove;
        case Unknown::Pace:
            return model.providers[owner].pace;
        case Unknown::Onset:
            return model.providers[owner].onset;
        case Unknown::WarmUp:
            break;
        }
        return model.warmUp;
    }

    void move(Model& model, double steps) const {
        const UnknownSpec& spec = specOf(kind);
        double& value = in(model);
        // A limit is a whole number, so a smaller step would change nothing.
        const bool isWhole = kind == Unknown::Concurrency || kind == Unknown::SlowsAbove;
        const double factor = std::exp(steps * (isWhole ? std::max(step, std::log1p(1 / value)) : step));
        value = std::clamp(spec.isShare ? value * factor / (1 - value + value * factor) : value * factor, spec.least,
                           spec.most);
    }
};

std::vector<Search::Dial> Search::dialsOf(Unknown kind, Model& model) const {
    const lab::Scenario& deployment = m_course.deployment;
    const size_t owners = Dial{kind}.isOfRoute() ? model.routes.size() : model.providers.size();
    std::vector<Dial> dials;
    for (size_t owner = 0; owner < (kind == Unknown::WarmUp ? 1 : owners); ++owner) {
        const size_t values = valueCount(kind, model, owner);
        for (size_t phase = 0; phase < values; ++phase) {
            dials.push_back({kind, owner, values > 1 ? std::optional(phase) : std::nullopt});
        }
    }
    std::erase_if(dials, [&](const Dial& dial) {
        const double value = dial.in(model);
        const auto hasPeers = [&](const lab::Route& route) {
            return route.targets.size() > 1 &&
                   std::ranges::count(route.targets, deployment.providers[dial.owner].name, &lab::Target::provider) > 0;
        };
        return value <= 0 || (value >= 1 && specOf(kind).isShare) || (value == 1 && kind == Unknown::Slowdown) ||
               (kind == Unknown::RestSpread && model.routes[dial.owner].rest <= 0) ||
               (kind == Unknown::WarmUp && !model.startsBacklogged) ||
               (kind == Unknown::Onset && !model.providers[dial.owner].changes()) ||
               (kind == Unknown::Pace && std::ranges::none_of(deployment.routes, hasPeers));
    });
    return dials;
}

double Search::scoreOf(const Dial& dial, const Fitted& fitted) const {
    if (dial.kind == Unknown::WarmUp) {
        return fitted.score;
    }
    const lab::Scenario& deployment = m_course.deployment;
    // Its own figures, those that it bears on, and its part in those of the whole.
    std::vector<double> routeWeights(deployment.routes.size());
    std::vector<double> providerWeights(deployment.providers.size());
    double share = 0;
    for (size_t route = 0; route < deployment.routes.size(); ++route) {
        for (const lab::Target& target : deployment.routes[route].targets) {
            if (dial.isOfRoute() ? route == dial.owner : target.provider == deployment.providers[dial.owner].name) {
                share += std::exchange(routeWeights[route], 1) > 0 ? 0 : m_course.whole.mix[route];
                providerWeights[deployment.providerNamed(target.provider).value()] =
                    dial.isOfRoute() ? m_course.whole.mix[route] : 1;
            }
        }
    }
    // Providers' paces move together in a trial, so their routes' figures would not tell them apart.
    const double shared = dial.kind == Unknown::Pace ? 0 : 1;
    const double wholeWeight = shared * (dial.isOfRoute() && dial.kind != Unknown::Patience ? share : 1);
    double score = priorCost(dial.kind, dial.in(fitted.model));
    for (size_t index = 0; const PhaseDistance& phase : fitted.distance.phases) {
        if (dial.phase.value_or(index) == index) {
            score += wholeWeight * phase.whole +
                     shared * std::inner_product(routeWeights.begin(), routeWeights.end(), phase.routes.begin(), 0.0) +
                     std::inner_product(providerWeights.begin(), providerWeights.end(), phase.providers.begin(), 0.0);
        }
        ++index;
    }
    return score;
}

Result<std::vector<Fitted>> Search::judgeAll(std::vector<Model> models) const {
    return m_replay.mean(models, m_job).map([&](const std::vector<Shown>& shown) {
        std::vector<Fitted> all;
        for (Model& model : models) {
            Fitted& fitted =
                all.emplace_back(Fitted{std::move(model), Distance::of(shown[all.size()], m_course, m_evidence)});
            fitted.score = fitted.distance.total();
            for (const RouteModel& route : fitted.model.routes) {
                fitted.score += priorCost(Unknown::FirstTokenSpread, route.firstTokenSpread) +
                                priorCost(Unknown::RestSpread, route.restSpread);
            }
            for (const ProviderModel& provider : fitted.model.providers) {
                fitted.score += priorCost(Unknown::Pace, provider.pace) + priorCost(Unknown::Onset, provider.onset);
            }
        }
        return all;
    });
}

Result<Fitted> Search::judge(Model model) const {
    return judgeAll({std::move(model)}).map([](std::vector<Fitted> all) { return std::move(all.front()); });
}

Result<> Search::turn(std::vector<Dial>& dials, Fitted& best) const {
    std::vector<Model> trials(2, best.model);
    for (const Dial& dial : dials) {
        dial.move(trials[0], -1);
        dial.move(trials[1], 1);
    }
    auto sides = judgeAll(std::move(trials));
    if (!sides) {
        return failure(sides.error());
    }
    std::vector<double> moves;
    trials.assign(2, best.model);
    for (const Dial& dial : dials) {
        moves.push_back(bestMove(scoreOf(dial, (*sides)[0]), scoreOf(dial, best), scoreOf(dial, (*sides)[1])));
        dial.move(trials[0], moves.back());
        dial.move(trials[1], moves.back() / 2);
    }
    return judgeAll(std::move(trials)).map([&](std::vector<Fitted> moved) {
        std::ranges::move(*sides, std::back_inserter(moved));
        Fitted& winner = *std::ranges::min_element(moved, {}, &Fitted::score);
        const double gain = best.score - winner.score;
        for (size_t index = 0; index < dials.size(); ++index) {
            dials[index].step *= gain > 0 ? std::clamp(std::abs(moves[index]), 0.4, 1.5) : 0.4;
        }
        if (gain > 0) {
            best = std::move(winner);
        }
    });
}

Result<Fitted> Search::bestOfRoutes(Fitted fitted, const Fitted& other, double favour) const {
    Model mixed = fitted.model;
    double favoured = 0;
    for (size_t route = 0; route < mixed.routes.size(); ++route) {
        const Dial times{Unknown::FirstToken, route};
        if (mixed.routes[route] != other.model.routes[route] &&
            scoreOf(times, other) - favour < scoreOf(times, fitted)) {
            mixed.routes[route] = other.model.routes[route];
            favoured += favour;
        }
    }
    if (mixed.routes == fitted.model.routes) {
        return fitted;
    }
    return judge(std::move(mixed)).map([&](Fitted judged) {
        return judged.score - favoured < fitted.score ? std::move(judged) : std::move(fitted);
    });
}

Result<Fitted> Search::bend(Fitted fitted) const {
    Result<Fitted> best = std::move(fitted);
    for (const bool isRest : {false, true}) {
        const auto shown = best.and_then([&](const Fitted& each) { return m_replay.mean({each.model}, m_job); });
        if (!shown) {
            return failure(shown.error());
        }
        const metrics::Counts played = countsOf(shown->front(), m_course.whole);
        Model model = best->model;
        for (size_t index = 0; RouteModel & route : model.routes) {
            const std::string& name = m_course.deployment.routes[index++].model;
            const metrics::RouteCounts& seen = monitor::entryOf(m_course.whole.all.counts.routes, name);
            const metrics::RouteCounts& simulated = monitor::entryOf(played.routes, name);
            if (isRest && route.rest > 0) {
                route.setRest(bentTo(route.restTimes(), route.firstTokenTimes(), simulated.latency, seen.latency));
            } else if (!isRest && !route.isUntimed) {
                route.setFirstToken(bentTo(route.firstTokenTimes(), {}, simulated.firstByte, seen.firstByte));
            }
        }
        // Buckets say nothing of the mean, which the sum does.
        best = improve(std::move(model), 1, {isRest ? Unknown::Rest : Unknown::FirstToken})
                   .and_then([&](const Fitted& bent) { return bestOfRoutes(std::move(*best), bent, 0); });
    }
    return best;
}

Result<Fitted> Search::improve(Model model, int rounds, std::vector<Unknown> kinds) const {
    for (size_t kind = kinds.empty() ? 0 : unknownSpecs.size(); kind < unknownSpecs.size(); ++kind) {
        kinds.push_back(static_cast<Unknown>(kind));
    }
    struct Group {
        std::vector<Dial> dials;
        int fruitless = 0;
    };
    std::vector<Group> groups;
    groups.reserve(kinds.size());
    for (const Unknown kind : kinds) {
        groups.push_back({dialsOf(kind, model)});
    }
    Result<Fitted> best = judge(std::move(model));
    for (int round = 0; best && round < rounds; ++round) {
        const double atStart = best->score;
        for (Group& group : groups) {
            const double before = best->score;
            // A kind that has brought nothing sits out ever more rounds.
            if (group.dials.empty() || round % (1 + group.fruitless) != 0) {
                continue;
            }
            if (const Result<> turned = turn(group.dials, *best); !turned) {
                return failure(turned.error());
            }
            group.fruitless = before - best->score < 0.3 + 0.005 * before ? group.fruitless + 1 : 0;
        }
        if (round > 0 && atStart - best->score < 0.5 + 0.01 * atStart) {
            break;
        }
    }
    return best;
}

} // namespace spillway::twin
