#pragma once

#include "monitor/diagnosis/usual.h"
#include "monitor/readings/setup.h"

#include <set>

namespace spillway::monitor {

struct RouteFigures {
    /// Empty if they are not known.
    std::set<std::string> providers;
    metrics::RouteCounts times;
    /// Those that ended, and its part of a growing backlog.
    double requests = 0;
    /// Lost or in that backlog. Nothing if requests were lost that may have been this route's.
    std::optional<double> unserved;
    /// Among those, callers that left.
    double abandoned = 0;
    /// `unserved` rests on a split that the metrics do not make.
    bool derived = false;

    [[nodiscard]] std::optional<double> success() const;
};

struct ProviderFigures {
    std::set<std::string> routes;
    double ok = 0;
    /// Rolter 0.1.0 counts only a request's last attempt.
    double failed = 0;
    /// Derived if several providers have errors, since sheds bear no label.
    double shed = 0;
    /// Derived: its part of the requests that were left without a target, were abandoned or pile up.
    double missing = 0;
    /// Nothing where the release does not show it.
    std::optional<metrics::QueueCounts> queue;
    /// The worst among its targets, where the release tells.
    std::optional<Setup::Breaker> breaker;

    [[nodiscard]] double calls() const { return ok + failed; }
};

/// A reading, divided among routes and providers.
struct Breakdown {
    Ledger ledger;
    /// By how many requests a backlog grew, if it did by more than chance.
    double backlog = 0;
    std::map<std::string, RouteFigures> routes;
    std::map<std::string, ProviderFigures> providers;
    /// Nothing pointed to where the unlabelled losses belong, so they were put where they most likely do.
    bool guessed = false;

    static Breakdown of(const Reading& reading, const Usual& usual, const Setup& setup, double backlog = 0);

    /// Of the requests that ended or joined a growing backlog.
    [[nodiscard]] double requests() const { return ledger.succeeded + unserved(); }
    [[nodiscard]] double unserved() const { return ledger.lost() + backlog; }
    [[nodiscard]] std::optional<double> success() const;
};

/// The entry of that name, or an empty one.
template <typename Key, typename Value>
const Value& entryOf(const std::map<Key, Value>& entries, const Key& name) {
    static const Value none{};
    const auto found = entries.find(name);
    return found != entries.end() ? found->second : none;
}

} // namespace spillway::monitor
