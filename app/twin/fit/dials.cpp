#include "twin/fit/dials.h"

#include <algorithm>
#include <cmath>

namespace spillway::twin {
namespace {

struct UnknownSpec {
    /// A step, in the logarithm of the value or, for a share, of its odds.
    double step;
    double least;
    double most;
    bool isShare = false;
    /// How far from 1 its logarithm is expected to lie; 0 if there is no such expectation.
    double prior = 0;
};

/// In the order of Unknown.
constexpr std::array<UnknownSpec, unknownKinds> unknownSpecs{{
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
    {0.2, 0.1, 10, false, 0.7},
}};

const UnknownSpec& specOf(Unknown kind) {
    return unknownSpecs.at(static_cast<size_t>(kind));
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

template <typename AnyModel>
auto& valueOf(const Dial& dial, AnyModel& model) {
    const auto& [kind, owner, phase] = dial;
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
    case Unknown::Share:
        return model.routes[owner].share;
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

} // namespace

bool Dial::isOfRoute() const {
    return std::ranges::count(std::array{Unknown::FirstToken, Unknown::Rest, Unknown::Patience,
                                         Unknown::FirstTokenSpread, Unknown::RestSpread, Unknown::Stream,
                                         Unknown::Share},
                              kind) > 0;
}

void Dial::move(Model& model, double steps) const {
    const UnknownSpec& spec = specOf(kind);
    double& value = valueOf(*this, model);
    // A limit is a whole number, so a smaller step would change nothing.
    const bool isWhole = kind == Unknown::Concurrency || kind == Unknown::SlowsAbove;
    const double factor = std::exp(steps * (isWhole ? std::max(spec.step, std::log1p(1 / value)) : spec.step));
    value = std::clamp(spec.isShare ? value * factor / (1 - value + value * factor) : value * factor, spec.least,
                       spec.most);
}

std::vector<Dial> dialsOf(Unknown kind, const Model& model, const Course& course, const Evidence& evidence) {
    const lab::Scenario& deployment = course.deployment;
    const size_t owners = Dial{kind}.isOfRoute() ? model.routes.size() : model.providers.size();
    const bool mixIsGuessed =
        owners > 1 && std::ranges::any_of(course.phases, [](const Phase& phase) { return phase.figures.guessed; });
    if ((kind == Unknown::WarmUp && !model.startsBacklogged) || (kind == Unknown::Share && !mixIsGuessed) ||
        (kind == Unknown::Stream && !evidence.log.empty())) {
        return {};
    }
    std::vector<Dial> dials;
    for (size_t owner = 0; owner < (kind == Unknown::WarmUp ? 1 : owners); ++owner) {
        const size_t values = valueCount(kind, model, owner);
        for (size_t phase = 0; phase < values; ++phase) {
            dials.push_back({kind, owner, values > 1 ? std::optional(phase) : std::nullopt});
        }
    }
    std::erase_if(dials, [&](const Dial& dial) {
        const double value = valueOf(dial, model);
        const auto hasPeers = [&](const lab::Route& route) {
            return route.targets.size() > 1 &&
                   std::ranges::count(route.targets, deployment.providers[dial.owner].name, &lab::Target::provider) > 0;
        };
        return value <= 0 || (value >= 1 && specOf(kind).isShare) || (value == 1 && kind == Unknown::Slowdown) ||
               (kind == Unknown::RateWindow && model.providers[dial.owner].callsPerSecond <= 0) ||
               (kind == Unknown::RestSpread && model.routes[dial.owner].rest <= 0) ||
               (kind == Unknown::Onset && !model.providers[dial.owner].changes()) ||
               (kind == Unknown::Pace && std::ranges::none_of(deployment.routes, hasPeers));
    });
    return dials;
}

std::vector<Deviation> departuresOf(const Model& model) {
    std::vector<Deviation> departures;
    for (size_t index = 0; index < unknownKinds; ++index) {
        Dial dial{static_cast<Unknown>(index)};
        const double prior = specOf(dial.kind).prior;
        const size_t owners = dial.isOfRoute() ? model.routes.size() : model.providers.size();
        for (; prior > 0 && dial.owner < owners; ++dial.owner) {
            const bool isIdle = dial.kind == Unknown::Onset && !model.providers[dial.owner].changes();
            departures.push_back({isIdle ? 0 : std::log(valueOf(dial, model)) / prior,
                                  dial.isOfRoute() ? Deviation::Of::Route : Deviation::Of::Provider, dial.owner});
        }
    }
    return departures;
}

Reach::Reach(const Dial& dial, const Course& course)
    : m_phase(dial.phase), m_routes(course.deployment.routes.size()), m_providers(course.deployment.providers.size()) {
    const lab::Scenario& deployment = course.deployment;
    for (size_t route = 0; route < deployment.routes.size(); ++route) {
        const std::vector<lab::Target>& targets = deployment.routes[route].targets;
        if (dial.isOfRoute()
                ? route != dial.owner
                : std::ranges::count(targets, deployment.providers[dial.owner].name, &lab::Target::provider) == 0) {
            continue;
        }
        m_routes[route] = 1;
        m_whole += course.whole.mix[route];
        for (const lab::Target& target : dial.isOfRoute() ? std::span(targets) : std::span<const lab::Target>()) {
            m_providers[deployment.providerNamed(target.provider).value()] = course.whole.mix[route];
        }
    }
    if (!dial.isOfRoute()) {
        m_providers[dial.owner] = 1;
    }
}

double Reach::on(const Deviation& figure) const {
    if (m_phase && figure.phase && *m_phase != *figure.phase) {
        return 0;
    }
    switch (figure.subject) {
    case Deviation::Of::Route:
        return m_routes[figure.owner];
    case Deviation::Of::Provider:
        return m_providers[figure.owner];
    case Deviation::Of::Whole:
        break;
    }
    return m_whole;
}

} // namespace spillway::twin
