#include "twin/scenario_assembly.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "deployment/client/wording.h"
#include "scenario/validation.h"

#include <cmath>

namespace spillway::deployment {
namespace {

using Loads = std::map<QString, ProviderLoad>;

/// The p99 of a call, in means, where it was not measured.
constexpr double assumedTail = 3;
constexpr size_t mostProvidersDescribed = 6;
constexpr int64_t heaviestWeight = 1'000'000;

std::string scenarioName(const QString& name) {
    return std::string(trimmed(printable(name.toStdString())));
}

Duration wholeMilliseconds(Duration time) {
    return std::chrono::round<std::chrono::milliseconds>(time);
}

/// The log-normal that has this mean and this p99.
lab::Timing headersTiming(const ProviderLoad& load) {
    constexpr double normalP99 = lab::Timing::normalP99;
    const Duration mean = std::max<Duration>(wholeMilliseconds(load.headers), std::chrono::milliseconds(1));
    const double seen = toSeconds(load.p99.value_or(load.slowest.value_or(Duration()))) / toSeconds(mean);
    // No log-normal has a p99 above 15 times its mean.
    const double ratio = std::clamp(load.p99 ? seen : std::max(seen, assumedTail), 1.0, 14.0);
    const double sigma = normalP99 - std::sqrt(normalP99 * normalP99 - 2 * std::log(ratio));
    const Duration median = wholeMilliseconds(scaled(mean, std::exp(-sigma * sigma / 2)));
    if (ratio < 1.05 || median == Duration::zero()) {
        return {.typical = mean};
    }
    return {lab::Timing::Shape::LogNormal, median, wholeMilliseconds(scaled(mean, ratio))};
}

lab::Timing bodyTiming(const ProviderLoad& load) {
    const Duration mean = wholeMilliseconds(load.body);
    return mean < std::chrono::milliseconds(5) ? lab::Timing() : lab::Timing{lab::Timing::Shape::Exponential, mean};
}

class Assembler {
public:
    Assembler(TrafficScenario built, const Observation& seen, const Loads& loads)
        : m_built(std::move(built)), m_scenario(m_built.scenario), m_seen(seen), m_loads(loads) {}

    Result<TrafficScenario> run() {
        for (lab::Traffic& traffic : m_scenario.traffic) {
            addRoute(m_seen.routeOf(QString::fromStdString(traffic.model)).value());
            traffic.model = m_scenario.routes.back().model;
            traffic.caller.retries = 0;
        }
        describeProviders();
        describeRoutes();
        addDeployment();
        addObjective();
        m_scenario.name = Tr::tr("Traffic of %1").arg(outsideText(m_seen.name)).toStdString();
        for (const QString& line : std::as_const(m_built.measured)) {
            m_scenario.notes.push_back(Tr::tr("Measured: %1").arg(line).toStdString());
        }
        for (const QString& line : std::as_const(m_built.assumed)) {
            m_scenario.notes.push_back(Tr::tr("Assumed: %1").arg(line).toStdString());
        }
        if (const Diagnostics problems = lab::problemsOf(m_scenario); !problems.empty()) {
            return failure(
                Tr::tr("This deployment does not fit a scenario. %1: %2")
                    .arg(QString::fromStdString(problems.front().key), QString::fromStdString(problems.front().message))
                    .toStdString());
        }
        return std::move(m_built);
    }

private:
    [[nodiscard]] double callsTo(const QString& provider) const {
        const auto load = m_loads.find(provider);
        return load != m_loads.end() ? load->second.calls : 0;
    }

    void addRoute(const RouteSummary& summary) {
        lab::Route& route = m_scenario.routes.emplace_back(lab::Route{.model = scenarioName(summary.model)});
        route.concurrency = summary.concurrency;
        if (summary.retries) {
            route.retries = static_cast<int>(std::min<int64_t>(*summary.retries, 100));
        }
        if (summary.timeout) {
            route.timeout = std::min<Duration>(*summary.timeout, lab::longestCall);
        }
        const auto* const word = std::ranges::find(lab::strategyWords, summary.strategy.toStdString());
        const bool hasStandby = summary.hasStandby && profileOf(m_seen.release.assumed()).honoursStandbyTargets;
        const bool isKnown = summary.strategy.isEmpty() || word != lab::strategyWords.end();
        const bool isImitated = (!isKnown || hasStandby) && summary.providers.size() > 1;
        if (isImitated) {
            route.strategy = engine::RouteStrategy::Weighted;
            ++m_imitatedRoutes;
        } else if (word != lab::strategyWords.end()) {
            route.strategy = static_cast<engine::RouteStrategy>(word - lab::strategyWords.begin());
        }
        const QString busiest =
            *std::ranges::max_element(summary.providers, {}, [&](const QString& name) { return callsTo(name); });
        for (qsizetype index = 0; const QString& provider : summary.providers) {
            int64_t weight = route.strategy == engine::RouteStrategy::Weighted ? summary.weights.value(index++, 1) : 1;
            if (isImitated) {
                weight = std::llround(1000 * callsTo(provider) / std::max(callsTo(busiest), 1.0));
            }
            route.targets.push_back({scenarioName(provider), std::clamp<int64_t>(weight, 1, heaviestWeight)});
            addProvider(provider, busiest);
        }
    }

    /// One that was not timed is taken to be like its route's busiest, or else like the busiest of all.
    void addProvider(const QString& name, const QString& sibling) {
        if (m_scenario.providerNamed(scenarioName(name))) {
            return;
        }
        auto load = m_loads.find(name);
        (load != m_loads.end() ? m_timed : m_untimed) << name;
        if (load == m_loads.end()) {
            load = m_loads.find(sibling);
        }
        if (load == m_loads.end()) {
            load = std::ranges::max_element(m_loads, {}, [](const auto& each) { return each.second.calls; });
        }
        const ProviderLoad times =
            load != m_loads.end() ? load->second : ProviderLoad{.headers = std::chrono::seconds(1)};
        m_scenario.providers.push_back(
            {.name = scenarioName(name), .headersAfter = headersTiming(times), .bodyFor = bodyTiming(times)});
    }

    void describeProvider(const QString& name, const ProviderLoad& load) {
        const bool hasWaited = load.wait > std::max<Duration>(load.headers / 20, std::chrono::milliseconds(1));
        QString line = Tr::tr("“%1” takes %2 to the first byte, over %Ln calls.", nullptr, qRound(load.timed))
                           .arg(name, describeSpan(load.headers));
        if (load.p99) {
            line += ' ' + Tr::tr("Its p99 is about %1.").arg(describeSpan(*load.p99));
        }
        if (bodyTiming(load) != lab::Timing()) {
            line += ' ' + Tr::tr("The body takes %1.").arg(describeSpan(load.body));
        }
        const bool isEstimated = hasWaited && load.basis == ProviderLoad::Basis::QueueModel;
        if (hasWaited) {
            line += ' ' + (isEstimated ? Tr::tr("An estimated %1 of queue wait is taken out.")
                                       : Tr::tr("%1 of queue wait is taken out."))
                              .arg(describeSpan(load.wait));
        }
        (isEstimated ? m_built.assumed : m_built.measured) << line;
    }

    void describeProviders() {
        std::ranges::stable_sort(m_timed, std::greater(), [&](const QString& name) { return callsTo(name); });
        QStringList withoutTail;
        QStringList failing;
        for (size_t described = 0; const QString& name : std::as_const(m_timed)) {
            const ProviderLoad& load = m_loads.at(name);
            if (described++ < mostProvidersDescribed) {
                describeProvider(name, load);
            }
            if (!load.p99) {
                withoutTail << name;
            }
            if (load.failedShare >= 0.005) {
                failing << Tr::tr("“%1” failed %2 of its calls, which the scenario leaves out.")
                               .arg(name, describeShare(load.failedShare));
            }
        }
        if (std::cmp_greater(m_timed.size(), mostProvidersDescribed)) {
            m_built.measured << Tr::tr("The times of the other providers likewise, %L1 in all.").arg(m_timed.size());
        }
        if (!withoutTail.isEmpty()) {
            m_built.assumed << Tr::tr(
                                   "A p99 of at least three times the mean for %1, as the real one could not be read.")
                                   .arg(listed(withoutTail));
        }
        if (!m_untimed.isEmpty()) {
            m_built.assumed << (m_loads.empty()
                                    ? Tr::tr("1 s a call for %1, as no call was timed.")
                                    : Tr::tr("The times of a busier provider for %1, as no call was timed there."))
                                   .arg(listed(m_untimed));
        }
        m_built.assumed << Tr::tr("Providers have no limits and never fail. Add faults and limits to rehearse those.")
                        << failing.mid(0, mostProvidersDescribed);
    }

    static QString listed(const QStringList& names) {
        std::vector<std::string> quoted;
        for (const QString& name : names) {
            quoted.push_back(Tr::tr("“%1”").arg(name).toStdString());
        }
        return QString::fromStdString(localList(quoted, mostProvidersDescribed));
    }

    void describeRoutes() {
        m_built.measured << Tr::tr("Routes, targets, cooldown, breaker and health checks are the config's. Routes with "
                                   "traffic: %L1 of %L2.")
                                .arg(m_scenario.routes.size())
                                .arg(std::max(m_scenario.routes.size(), m_seen.fleet.topology->routes.size()));
        if (m_imitatedRoutes > 0) {
            m_built.assumed << Tr::tr("Weights by the calls seen stand in for a strategy or standby target that the "
                                      "simulator lacks. Such routes: %L1.")
                                   .arg(m_imitatedRoutes);
        }
    }

    void addDeployment() {
        const Topology& topology = *m_seen.fleet.topology;
        m_scenario.cooldown = topology.cooldown;
        m_scenario.breaker = topology.breaker;
        m_scenario.healthChecks = topology.healthChecks;
        m_scenario.gateways = m_seen.gateways();
        if (m_seen.fleet.liveGateways() > 0) {
            m_built.measured << Tr::tr("Gateways that serve: %L1.").arg(m_scenario.gateways);
        } else {
            m_built.assumed
                << Tr::tr("Gateways: %L1, as the control plane lists no live one.").arg(m_scenario.gateways);
        }
        m_scenario.release = m_seen.release.release();
        if (m_scenario.release) {
            (m_seen.release.chosen ? m_built.assumed : m_built.measured)
                << Tr::tr("Release: %1. %2").arg(describe(*m_scenario.release), m_seen.release.evidence());
        } else {
            m_built.assumed << m_seen.release.evidence();
        }
        m_built.assumed
            << Tr::tr("Callers wait %1 and do not retry, because their retries are already among the arrivals.")
                   .arg(describeSpan(lab::Caller().timeout));
    }

    void addObjective() {
        // The p99 of an exponential, in means.
        constexpr double bodyTail = 4.6;
        Duration slowest{};
        for (const lab::Provider& provider : m_scenario.providers) {
            const lab::Timing& headers = provider.headersAfter;
            slowest =
                std::max(slowest, std::max(headers.typical, headers.p99) + scaled(provider.bodyFor.typical, bodyTail));
        }
        const Duration p99 = std::min<Duration>(std::chrono::ceil<std::chrono::seconds>(2 * slowest), lab::longestCall);
        m_scenario.objective = {.success = 0.99, .p99 = p99};
        m_built.assumed << Tr::tr(
                               "The objective: 99% succeed with a p99 of %1, about twice the slowest provider's own.")
                               .arg(describeSpan(p99));
    }

    TrafficScenario m_built;
    lab::Scenario& m_scenario;
    const Observation& m_seen;
    const Loads& m_loads;
    QStringList m_timed;
    QStringList m_untimed;
    int m_imitatedRoutes = 0;
};

} // namespace

Result<> checkRoutesKnown(const Observation& seen) {
    if (!seen.fleet.topology || seen.fleet.topology->providers.isEmpty()) {
        return failure(Tr::tr("The deployment's config could not be read, or shows this account no provider. A "
                              "scenario needs its routes.")
                           .toStdString());
    }
    return {};
}

void noteUnrouted(TrafficScenario& built, double unrouted, double all) {
    if (unrouted > 0) {
        built.assumed << Tr::tr("%1 of the requests are left out: the config shows no route for their models.")
                             .arg(describeShare(unrouted / all));
    }
}

Result<TrafficScenario> assembleScenario(TrafficScenario built, const Observation& seen, const Loads& loads) {
    return Assembler(std::move(built), seen, loads).run();
}

QString describeSpan(Duration span) {
    return QString::fromStdString(localSpan(span));
}

QString describeShare(double share) {
    return QString::fromStdString(localPercent(share, share < 0.1 ? 2 : 0));
}

} // namespace spillway::deployment
