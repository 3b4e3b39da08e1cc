#include "twin/fit/search.h"

#include "twin/fit/shapes.h"

#include <algorithm>
#include <numeric>

namespace spillway::twin {
namespace {

/// The requests that the slopes for one step may simulate before dials share replays.
constexpr double requestsForSlopes = 200'000;

/// In squared deviations: what bent times must gain over the plainer ones.
constexpr double priceOfAShape = 1;

/// How much each deviation changes with one step of a dial, where it does.
using Slopes = std::vector<std::pair<size_t, double>>;

/// What a replay changed is shared out among the dials that were nudged in it.
void addSlopes(std::vector<Slopes>& all, const std::vector<Dial>& group, const Fitted& base, const Fitted& nudged,
               double nudge, const Course& course) {
    std::vector<Reach> reaches;
    std::ranges::transform(group, std::back_inserter(reaches), [&](const Dial& dial) { return Reach(dial, course); });
    const size_t first = all.size();
    all.resize(first + group.size());
    std::vector<double> parts(group.size(), 1);
    for (size_t figure = 0; figure < base.deviations.size(); ++figure) {
        const double slope = (nudged.deviations[figure].size - base.deviations[figure].size) / nudge;
        if (slope == 0) {
            continue;
        }
        if (group.size() > 1) {
            std::ranges::transform(reaches, parts.begin(),
                                   [&](const Reach& reach) { return reach.on(base.deviations[figure]); });
        }
        const double total = std::accumulate(parts.begin(), parts.end(), 0.0);
        for (size_t dial = 0; dial < group.size(); ++dial) {
            if (parts[dial] > 0) {
                all[first + dial].emplace_back(figure, slope * parts[dial] / total);
            }
        }
    }
}

/// The steps that would leave the least squares if the slopes held, with `damping` as the price of a step's square.
std::vector<double> bestSteps(const std::vector<Slopes>& slopes, const std::vector<Deviation>& deviations,
                              double damping, double farthest) {
    constexpr int sweeps = 40;
    std::vector<double> left;
    std::ranges::transform(deviations, std::back_inserter(left), &Deviation::size);
    std::vector<double> steps(slopes.size());
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (size_t dial = 0; dial < slopes.size(); ++dial) {
            double pull = damping * steps[dial];
            double stiffness = damping;
            for (const auto& [figure, slope] : slopes[dial]) {
                pull += slope * left[figure];
                stiffness += slope * slope;
            }
            const double change = std::clamp(steps[dial] - pull / stiffness, -farthest, farthest) - steps[dial];
            steps[dial] += change;
            for (const auto& [figure, slope] : slopes[dial]) {
                left[figure] += change * slope;
            }
        }
    }
    return steps;
}

/// The squares of the figures that a route's times bear on.
double scoreOfRoute(size_t route, const Fitted& fitted, const Course& course) {
    const Reach reach({Unknown::FirstToken, route}, course);
    double score = 0;
    std::ranges::for_each(fitted.deviations,
                          [&](const Deviation& figure) { score += reach.on(figure) * figure.size * figure.size; });
    return score;
}

} // namespace

Result<std::vector<Fitted>> Search::judgeAll(std::vector<Model> models) const {
    return m_replay.mean(models, m_job).map([&](const std::vector<Played>& played) {
        std::vector<Fitted> all;
        for (Model& model : models) {
            std::vector<Deviation> deviations =
                deviationsOf(played[all.size()], m_course, m_evidence, m_replay.loggedTimes());
            for (size_t figure = 0; figure < m_chance.size(); ++figure) {
                deviations[figure].size /= m_chance[figure];
            }
            std::ranges::copy(departuresOf(model), std::back_inserter(deviations));
            double score = 0;
            std::ranges::for_each(deviations, [&](const Deviation& figure) { score += figure.size * figure.size; });
            all.push_back({std::move(model), std::move(deviations), score});
        }
        return all;
    });
}

Result<Fitted> Search::judge(Model model) const {
    return judgeAll({std::move(model)}).map([](std::vector<Fitted> all) { return std::move(all.front()); });
}

Result<> Search::allowForChance(const Model& model) {
    return m_replay.bySeed(model, m_job).map([&](const std::vector<Played>& seeds) {
        std::vector<std::vector<Deviation>> all;
        std::ranges::transform(seeds, std::back_inserter(all), [&](const Played& seed) {
            return deviationsOf(seed, m_course, m_evidence, m_replay.loggedTimes());
        });
        const auto count = static_cast<double>(all.size());
        m_chance.clear();
        for (size_t figure = 0; figure < all.front().size(); ++figure) {
            double sum = 0;
            double squares = 0;
            for (const std::vector<Deviation>& seed : all) {
                sum += seed[figure].size;
                squares += std::pow(seed[figure].size, 2);
            }
            m_chance.push_back(std::sqrt(std::max((squares - sum * sum / count) / count, 1.0)));
        }
    });
}

Result<> Search::turn(const std::vector<std::vector<Dial>>& groups, double nudge, Fitted& best) const {
    std::vector<Model> trials(groups.size(), best.model);
    std::vector<Dial> dials;
    for (size_t index = 0; index < groups.size(); ++index) {
        std::ranges::for_each(groups[index], [&](const Dial& dial) { dial.move(trials[index], nudge); });
        std::ranges::copy(groups[index], std::back_inserter(dials));
    }
    auto nudged = judgeAll(std::move(trials));
    if (!nudged) {
        return failure(nudged.error());
    }
    std::vector<Slopes> slopes;
    for (size_t index = 0; index < groups.size(); ++index) {
        addSlopes(slopes, groups[index], best, (*nudged)[index], nudge, m_course);
    }
    // From bold to timid, since near a queue's limit the slopes hold for only a short way.
    trials.clear();
    for (const auto& [damping, farthest] : {std::pair{0.3, 3.0}, {2.0, 1.5}, {10.0, 0.7}, {40.0, 0.3}}) {
        Model& trial = trials.emplace_back(best.model);
        for (size_t index = 0; const double steps : bestSteps(slopes, best.deviations, damping, farthest)) {
            dials[index++].move(trial, steps);
        }
    }
    return judgeAll(std::move(trials)).map([&](std::vector<Fitted> moved) {
        std::ranges::move(*nudged, std::back_inserter(moved));
        if (Fitted& winner = *std::ranges::min_element(moved, {}, &Fitted::score); winner.score < best.score) {
            best = std::move(winner);
        }
    });
}

Result<Fitted> Search::bestOfRoutes(Fitted fitted, const Fitted& other, double favour) const {
    Model mixed = fitted.model;
    double favoured = 0;
    for (size_t route = 0; route < mixed.routes.size(); ++route) {
        if (mixed.routes[route] != other.model.routes[route] &&
            scoreOfRoute(route, other, m_course) - favour < scoreOfRoute(route, fitted, m_course)) {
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
        const metrics::Counts played = countsOf(shown->front().shown, m_course.whole);
        const auto timesOf = [&](size_t route) {
            if (const LoggedTimes& logged = m_replay.loggedTimes(); !logged.routes.empty()) {
                const auto part = isRest || best->model.routes[route].rest <= 0 ? &LoggedTimes::Route::latency
                                                                                : &LoggedTimes::Route::firstByte;
                return std::pair{logged.routes[route].*part, shown->front().times.routes[route].*part};
            }
            const std::string& name = m_course.deployment.routes[route].model;
            const auto part = isRest ? &metrics::RouteCounts::latency : &metrics::RouteCounts::firstByte;
            const auto [seen, simulated] =
                withoutErrors(monitor::entryOf(m_course.whole.all.counts.routes, name).*part,
                              monitor::entryOf(played.routes, name).*part, quickErrorsOf(m_course.whole, name));
            return std::pair{Cumulative::of(seen, m_course.timers), Cumulative::of(simulated, m_course.timers)};
        };
        Model model = best->model;
        for (size_t index = 0; index < model.routes.size(); ++index) {
            RouteModel& route = model.routes[index];
            const auto [seen, simulated] = timesOf(index);
            if (isRest && route.rest > 0) {
                route.setRest(bentTo(route.restTimes(), route.firstTokenTimes(), simulated, seen));
            } else if (!isRest && !route.isUntimed) {
                route.setFirstToken(bentTo(route.firstTokenTimes(), {}, simulated, seen));
            }
        }
        // Buckets say nothing of the mean, which the sum does.
        best = improve(std::move(model), 1, {isRest ? Unknown::Rest : Unknown::FirstToken})
                   .and_then([&](const Fitted& bent) { return bestOfRoutes(std::move(*best), bent, -priceOfAShape); });
    }
    return best;
}

Result<Fitted> Search::improve(Model model, int rounds, std::vector<Unknown> kinds) const {
    for (size_t kind = kinds.empty() ? 0 : unknownKinds; kind < unknownKinds; ++kind) {
        kinds.push_back(static_cast<Unknown>(kind));
    }
    std::vector<std::vector<Dial>> byKind;
    double count = 0;
    for (const Unknown kind : kinds) {
        count += static_cast<double>(byKind.emplace_back(dialsOf(kind, model, m_course, m_evidence)).size());
    }
    const double apart = std::min(requestsForSlopes / m_replay.cost(model) / std::max(count, 1.0), 1.0);
    Result<Fitted> best = judge(std::move(model));
    engine::Random random(1);
    double nudge = 1;
    for (int round = 0, fruitless = 0; best && count > 0 && round < rounds && fruitless < 2; ++round) {
        std::vector<std::vector<Dial>> groups;
        for (const std::vector<Dial>& dials : byKind) {
            const size_t first = groups.size();
            const auto own = static_cast<size_t>(std::ceil(apart * static_cast<double>(dials.size())));
            groups.resize(first + own);
            for (size_t index = 0, turn = 0; const Dial& dial : dials) {
                // Other dials share a replay in each round, so that what they hide of each other comes out.
                turn = index % own == 0 ? random() % own : turn;
                groups[first + (index++ + turn) % own].push_back(dial);
            }
        }
        const double before = best->score;
        if (const Result<> turned = turn(groups, nudge, *best); !turned) {
            return failure(turned.error());
        }
        const bool gained = before - best->score > 0.5 + 0.02 * before;
        fruitless = gained ? 0 : fruitless + 1;
        nudge *= gained ? -0.85 : -0.5;
    }
    return best;
}

} // namespace spillway::twin
