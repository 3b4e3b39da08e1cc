#pragma once

#include "objective/objective.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace spillway::objective {

/// What was seen of the requests that have ended.
struct Observed {
    uint64_t requests = 0;
    uint64_t succeeded = 0; ///< At most `requests`.
    /// Over those that succeeded. Nothing where it is not known.
    std::optional<Duration> p99;
    std::optional<Duration> firstTokenP99;
};

struct RouteEvidence {
    std::string model;
    Observed observed;
    /// Its own, if it has one.
    Objective objective;
};

struct Evidence {
    Observed whole;
    std::vector<RouteEvidence> routes;
    /// Requests pile up faster than they end, so those that have ended do not show what is to come.
    bool backlogGrows = false;
    /// A translated sentence on why the figures may not be the deployment's, if they may not.
    std::string doubt;
};

/// How much bad luck is allowed for.
struct Caution {
    /// The most that one judgement risks calling any route missed when all are as good as the objective asks. Who
    /// judges again and again divides the risk that they accept by the number of looks.
    double falseAlarm = 0.01;
    /// The whole misses at any shortfall in success. With this, one that chance can explain is Unknown instead.
    bool doubtsTheWhole = false;
};

/// From best to worst.
enum class Standing { Met, Unknown, Missed };

/// As in JSON and CSV: "met", "unknown" or "missed".
std::string_view key(Standing standing);

/// Something that stands in the way of a pass.
struct Reason {
    enum class Kind { NoRequests, Success, P99, FirstTokenP99, Backlog, Unproven, Uncertain };

    Kind kind = Kind::Success;
    Standing standing = Standing::Missed;
    /// Its position in the evidence. Nothing for the whole.
    std::optional<size_t> route;
    std::string text; ///< A translated sentence.

    bool operator==(const Reason&) const = default;
};

struct Verdict {
    Standing standing = Standing::Unknown;
    /// Misses before doubts, and the whole before its routes. Empty exactly if the objective is met.
    std::vector<Reason> reasons;
    /// In the order of the evidence. A route that shows too little is Unknown, which holds the whole back only if
    /// the route has an objective of its own.
    std::vector<Standing> routes;

    [[nodiscard]] bool met() const { return standing == Standing::Met; }
    /// With this reason nothing is met any more. What was missed stays so.
    void putInDoubt(Reason::Kind kind, std::string text);
    /// The texts of the first reasons, and then how many more there are.
    [[nodiscard]] std::vector<std::string> sentences(size_t most = 5) const;
    bool operator==(const Verdict&) const = default;
};

/// Success must hold for the whole and for each route, where a route misses only by more than chance. Latency must
/// hold for the whole, and for each route as its own objective says. An empty objective asks for impliedSuccess.
Verdict judge(const Objective& objective, const Evidence& evidence, const Caution& caution = {});

} // namespace spillway::objective
