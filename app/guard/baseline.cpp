#include "guard/baseline.h"

#include "monitor/diagnosis/backlog.h"

#include <algorithm>
#include <cmath>

namespace spillway::guard {
namespace {

using monitor::Breakdown;
using monitor::Ledger;
using monitor::ReadingsView;

/// A smaller share of the requests is not worth a revert, however sure it is.
constexpr double leastLoss = 0.02;

/// By how many deviations the second share exceeds the first: the root of the likelihood ratio's statistic.
double excessOfShare(double hitsBefore, double triesBefore, double hits, double tries) {
    if (triesBefore <= 0 || tries <= 0 || hits / tries <= hitsBefore / triesBefore) {
        return 0;
    }
    const double pooled = (hitsBefore + hits) / (triesBefore + tries);
    const auto term = [](double seen, double expected) { return seen > 0 ? seen * std::log(seen / expected) : 0; };
    const auto group = [&](double some, double all) {
        return term(some, all * pooled) + term(all - some, all * (1 - pooled));
    };
    return std::sqrt(std::max(2 * (group(hitsBefore, triesBefore) + group(hits, tries)), 0.0));
}

/// Over stretches of that many readings.
double clumpingOf(ReadingsView readings, size_t length, const Ledger& all) {
    const double share = 1 - all.success().value_or(1);
    const size_t stretches = readings.size() / length;
    if (stretches < 3 || share <= 0 || share >= 1) {
        return 1;
    }
    double squares = 0;
    for (size_t index = 0; index < stretches; ++index) {
        const Ledger own = Ledger::of(monitor::joined(readings.subspan(index * length, length)).counts);
        const double ended = own.succeeded + own.lost();
        squares += ended > 0 ? std::pow(own.lost() - share * ended, 2) / (ended * share * (1 - share)) : 0;
    }
    return std::max(squares / static_cast<double>(stretches - 1), 1.0);
}

deployment::Story::Figures storyFigures(const monitor::Reading& all, double backlog) {
    const Ledger ledger = Ledger::of(all.counts);
    const double requests = ledger.succeeded + ledger.lost() + backlog;
    return {requests > 0 ? std::optional(ledger.succeeded / requests) : std::nullopt,
            all.counts.times().latency.quantile(0.99)};
}

} // namespace

Baseline::Baseline(ReadingsView before, std::span<const monitor::Gateway> gateways, const monitor::Setup& setup)
    : m_setup(setup), m_usual(monitor::Usual::of(before, gateways)), m_all(monitor::joined(before)),
      m_figures(Breakdown::of(m_all, m_usual, setup, monitor::backlogIn(before, m_all, m_usual).growth)),
      m_clumping(std::max(clumpingOf(before, 1, m_figures.ledger), clumpingOf(before, 3, m_figures.ledger))),
      m_meanOpen(m_all.counts.open.seconds / m_all.seconds()) {
    for (const auto& reading : before) {
        m_openVariance += std::pow(reading->counts.open.last - m_meanOpen, 2) / static_cast<double>(before.size());
    }
}

Decline Baseline::lossOf(double lostBefore, double requestsBefore, double lost, double requests) const {
    if (requestsBefore <= 0 || requests <= 0) {
        return {};
    }
    Decline loss{.before = 1 - lostBefore / requestsBefore, .since = 1 - lost / requests};
    if (loss.before - loss.since >= leastLoss) {
        loss.deviations = excessOfShare(lostBefore, requestsBefore, lost, requests) / std::sqrt(m_clumping);
    }
    return loss;
}

Decline Baseline::backlogOf(const monitor::Reading& all) const {
    const metrics::Level& open = all.counts.open;
    // By Little's law, more traffic alone keeps more requests open.
    const double busier =
        std::max(all.counts.requests / all.seconds() * m_all.seconds() / std::max(m_all.counts.requests, 1.0), 1.0);
    const double expected = m_meanOpen * busier;
    const double excess =
        std::min(open.last - expected, open.rise - m_figures.backlog / m_all.seconds() * all.seconds());
    Decline backlog{.kind = Decline::Kind::Backlog, .before = m_meanOpen, .since = open.last};
    if (excess >= 2 * leastLoss * all.counts.requests) {
        backlog.deviations = excess / (std::sqrt(std::max(m_openVariance * busier, expected)) + 1);
    }
    return backlog;
}

Decline Baseline::latencyOf(const metrics::Histogram& before, const metrics::Histogram& since,
                            std::optional<Duration> limit) const {
    constexpr double fewest = 20;
    if (before.count() < fewest || since.count() < fewest) {
        return {};
    }
    Decline slower{.kind = Decline::Kind::Latency,
                   .before = before.sumMs / 1000 / before.count(),
                   .since = since.sumMs / 1000 / since.count()};
    if (slower.since > std::max(2 * slower.before, slower.before + 0.25)) {
        // Times vary by more than their mean, and neighbours in a queue wait alike.
        constexpr double spread = 1.5;
        slower.deviations = std::log(slower.since / std::max(slower.before, 1e-3)) /
                            (spread * std::sqrt(1 / before.count() + 1 / since.count()));
    }
    if (limit && before.quantile(0.99) <= limit &&
        since.surelySlowerThan(*limit) > (0.01 + leastLoss) * since.count()) {
        slower.deviations = std::max(slower.deviations, excessOfShare(before.likelySlowerThan(*limit), before.count(),
                                                                      since.surelySlowerThan(*limit), since.count()));
    }
    return slower;
}

std::vector<Decline> Baseline::declinesIn(ReadingsView stretch, double deviations) const {
    const monitor::Reading all = monitor::joined(stretch);
    const Breakdown figures = Breakdown::of(all, m_usual, m_setup);
    std::vector<Decline> declines;
    const auto add = [&](Decline decline, const std::string& model) {
        if (decline.deviations >= deviations) {
            decline.model = model;
            decline.ledger = figures.ledger;
            declines.push_back(std::move(decline));
        }
    };
    add(lossOf(m_figures.unserved(), m_figures.requests(), figures.unserved(), figures.requests()), {});
    add(backlogOf(all), {});
    add(latencyOf(m_all.counts.times().latency, all.counts.times().latency, m_setup.objective.p99), {});
    for (const auto& [model, route] : figures.routes) {
        const monitor::RouteFigures& earlier = monitor::entryOf(m_figures.routes, model);
        if (route.unserved && earlier.unserved) {
            add(lossOf(*earlier.unserved, earlier.requests, *route.unserved, route.requests), model);
        }
        add(latencyOf(earlier.times.latency, route.times.latency, {}), model);
    }
    return declines;
}

double Baseline::mostHiddenLoss(ReadingsView since) const {
    const monitor::Reading all = monitor::joined(since);
    const Ledger ledger = Ledger::of(all.counts);
    const double ended = ledger.succeeded + ledger.lost();
    if (ended <= 0 || m_figures.requests() <= 0) {
        return 1;
    }
    const double before = m_figures.unserved() / m_figures.requests();
    const double now = 1 - figuresOf(since).success.value_or(0);
    // Even where none was lost, one might have been.
    const double variance = before * (1 - before) / m_figures.requests() + (now * (1 - now) + 1 / ended) / ended;
    return now - before + 2 * std::sqrt(m_clumping * variance);
}

double Baseline::meanSeconds() const {
    const metrics::Histogram latency = m_all.counts.times().latency;
    return latency.sumMs / 1000 / std::max(latency.count(), 1.0);
}

deployment::Story::Figures Baseline::figures() const {
    return storyFigures(m_all, m_figures.backlog);
}

deployment::Story::Figures Baseline::figuresOf(ReadingsView since) const {
    constexpr double beyondChance = 3;
    const monitor::Reading all = monitor::joined(since);
    return storyFigures(all, backlogOf(all).deviations >= beyondChance ? all.counts.open.rise : 0);
}

} // namespace spillway::guard
