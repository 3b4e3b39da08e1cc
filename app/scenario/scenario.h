#pragma once

#include "engine/config.h"
#include "objective/objective.h"
#include "scenario/timing.h"
#include "scenario/traces/traffic_trace.h"

namespace spillway::lab {

using objective::Objective;

/// The program that sends requests. The defaults are those of OpenAI's SDK.
struct Caller {
    int retries = 2;
    /// How long each try waits for response headers. An answer that keeps flowing is never given up.
    Duration timeout = std::chrono::seconds(600);
    /// A longer Retry-After ends the request. Without a limit any is obeyed.
    std::optional<Duration> longestHint = std::chrono::seconds(120);
    /// Matters to middleware chains, which repeat a POST only if it has a key.
    bool sendsIdempotencyKey = false;

    static Caller openAiSdk() { return {}; }
    static Caller anthropicSdk() { return {.longestHint = std::nullopt}; }
    bool operator==(const Caller&) const = default;
};

/// So many requests on top of the rate, evenly spread over `over`.
struct Burst {
    Duration at{};
    int64_t requests = 1;
    Duration over{};
    std::optional<Duration> every;

    bool operator==(const Burst&) const = default;
};

enum class Method { Get, Post, Put, Patch, Delete };

/// As on the wire and in files.
constexpr std::string_view name(Method method) {
    constexpr std::array<std::string_view, 5> names{"GET", "POST", "PUT", "PATCH", "DELETE"};
    return names.at(static_cast<size_t>(method));
}

/// Whether a second run of such a request may do its work again.
constexpr bool harmsWhenRepeated(Method method) {
    return method == Method::Post || method == Method::Patch;
}

struct Traffic {
    /// What a request adds to any provider's times. It is drawn once, so a long request is long on every try.
    struct Size {
        Timing firstToken;
        Timing rest;

        bool operator==(const Size&) const = default;
    };

    std::string model;
    /// In order of time. A steady rate is one step at 0. Empty beside a trace.
    std::vector<RateStep> rate;
    std::vector<Burst> bursts;
    std::optional<TrafficTrace> trace;
    /// Multiplies the rate, the bursts and the trace.
    double scale = 1;
    /// Of each request that has no counts from a trace. Without them it has 0, which beside a trace must be said.
    std::optional<int64_t> inputTokens;
    std::optional<int64_t> outputTokens;
    Caller caller;
    /// The share of requests that stream. Any other gets its headers with its last token.
    double stream = 1;
    Size size;
    /// What each request allows itself, for providers that charge by it.
    std::optional<int64_t> maxTokens;
    /// Callers who each wait for their answer, and think, before they ask again. `scale` multiplies them.
    std::optional<int64_t> agents;
    Timing thinkTime;
    /// In a twin whose callers were not seen to give up: the p99 of their wait for the first token.
    std::optional<Duration> seenWait;
    /// In a twin that does not know whether its callers retry: the share of their tries that succeeded.
    std::optional<double> seenSuccess;
    /// In such a twin: its callers' retries are its own guess, and no pass may rest on them.
    bool guessesRetries = false;
    /// Matters to middleware chains. Model routes are always sent a POST.
    Method method = Method::Post;

    [[nodiscard]] int64_t scaledAgents() const;

    /// Its rate, or that of a trace which is a table of rates.
    [[nodiscard]] const RateSteps& steps() const { return trace && trace->steps ? *trace->steps : rate; }

    /// The mean number of its requests that arrive before that time, without those of agents.
    [[nodiscard]] double expectedBefore(Duration length) const;
    bool operator==(const Traffic&) const = default;
};

/// What goes wrong with the calls that reach a provider in [from, to).
struct Fault {
    enum class Effect { Status, Hang, Refuse, Stall, Reset, Slowdown, Cut, Silence };

    Effect effect = Effect::Status;
    Duration from{};
    std::optional<Duration> to; ///< Without it the fault never ends.
    double share = 1;           ///< Always 1 for Refuse and Stall, which take the whole provider away.
    int status = 503;
    std::optional<Duration> retryAfter; ///< With a status.
    Duration after{};                   ///< How long a status or a reset takes to come.
    double slowdown = 2;                ///< Multiplies the provider's times.

    [[nodiscard]] bool covers(Duration time) const { return time >= from && (!to || time < *to); }
    [[nodiscard]] bool blocksConnections() const { return effect == Effect::Refuse || effect == Effect::Stall; }
    bool operator==(const Fault&) const = default;
};

struct Provider {
    std::string name;
    Timing headersAfter;
    Timing bodyFor;
    Duration perInputToken{};  ///< Added to the time to headers.
    Duration perOutputToken{}; ///< Added to the time of the body.
    /// A call beyond any of these three gets 429. A call is open until its last byte.
    std::optional<int64_t> maxConcurrency;
    std::optional<int64_t> requestsPerMinute;
    std::optional<int64_t> tokensPerMinute;
    /// Sent with those 429s.
    std::optional<Duration> retryAfter;
    /// A call that makes n open calls, more than this, takes n / slowsAbove times as long.
    std::optional<int64_t> slowsAbove;
    std::vector<Fault> faults;
    /// Multiplies the times of all its answers, with what the requests add to them.
    double pace = 1;
    /// Further limits, and how all limits by the minute are enforced.
    std::optional<int64_t> inputTokensPerMinute;
    std::optional<int64_t> outputTokensPerMinute;
    /// So much of a minute's allowance can be spent at once.
    Duration limitWindow = std::chrono::minutes(1);
    bool countsRefused = false;
    bool chargesMaxTokens = false;
    /// Retry-After is the time until the call would be let in.
    bool computesRetryAfter = false;
    /// In a twin: the calls a second that it was seen to get.
    std::optional<double> seenRate;
    /// In a twin: the most calls that it was seen to have open.
    std::optional<int64_t> seenOpen;
    /// In a twin: the requests a minute of a limit that could cause its errors just as well.
    std::optional<int64_t> possibleLimit;
    /// Until then none of its limits holds.
    Duration limitsFrom{};

    [[nodiscard]] bool limitsTokens() const { return tokensPerMinute || inputTokensPerMinute || outputTokensPerMinute; }

    bool operator==(const Provider&) const = default;
};

struct Target {
    std::string provider;
    int64_t weight = 1;

    bool operator==(const Target&) const = default;
};

struct Route {
    std::string model;
    std::vector<Target> targets;
    engine::RouteStrategy strategy = engine::RouteStrategy::RoundRobin;
    /// These replace the policy's values, in releases that honour them.
    std::optional<int> retries;
    std::optional<Duration> timeout;
    /// Holds for this route, beside the scenario's. It may be empty.
    Objective objective;
    /// The most requests that each gateway has open for it, in releases that honour it.
    std::optional<int64_t> concurrency;

    bool operator==(const Route&) const = default;
};

/// As in files, in the order of engine::RouteStrategy.
inline constexpr std::array<std::string_view, 3> strategyWords{"round_robin", "weighted", "random"};

/// An operator's edit in mid-run, on top of the policy then in force.
struct PolicyChange {
    Duration at{};
    /// Goes back to the rehearsed policy before `set` is applied.
    bool restores = false;
    policy::Patch set;

    bool operator==(const PolicyChange&) const = default;
};

/// A gateway is lost with its open requests, and starts afresh at `to`, which may be at once.
struct GatewayOutage {
    int64_t gateway = 1; ///< From 1.
    Duration from{};
    std::optional<Duration> to;

    bool operator==(const GatewayOutage&) const = default;
};

/// No agent asks twice within this, so time moves on even if it is refused at once.
inline constexpr Duration shortestAgentTurn = std::chrono::milliseconds(1);
inline constexpr int64_t maxAgents = 1'000'000;

/// What makes a scenario a twin: it was learnt from a deployment, and checked against what was measured there.
struct TwinRecord {
    /// As RFC 3339.
    std::string measuredUntil;
    Duration watched{};
    /// The requests a second that were seen.
    double rate = 0;
    /// Where it does not match. With one, no forecast from it passes.
    std::string mismatch;

    bool operator==(const TwinRecord&) const = default;
};

/// Traffic, a deployment and its faults. It is cheap to copy. Check it with problemsOf().
struct Scenario {
    std::string name;
    std::string description;
    /// Free text, such as which figures were measured and which assumed.
    std::vector<std::string> notes;
    std::optional<engine::Release> release;
    /// Arrivals stop here. It may be left out if all traffic comes from traces.
    std::optional<Duration> duration;
    int64_t gateways = 1;
    std::vector<Traffic> traffic;
    std::vector<Route> routes;
    std::vector<Provider> providers;
    engine::CooldownSettings cooldown;
    engine::BreakerSettings breaker;
    engine::HealthCheckSettings healthChecks;
    std::vector<PolicyChange> policyChanges; ///< In order of time.
    Objective objective;
    std::vector<GatewayOutage> gatewayOutages;
    std::optional<TwinRecord> twin;

    /// A twin in which nothing changes with time. Its forecast is of the state that it settles in.
    [[nodiscard]] bool isSustained() const;
    /// Requests before this count in no figure, since they met empty queues.
    [[nodiscard]] Duration warmUp() const { return isSustained() ? length() / 4 : Duration::zero(); }
    /// Its own, or that of any route. A twin always has one.
    [[nodiscard]] bool hasObjective() const;
    /// The duration, or else the length of the longest trace.
    [[nodiscard]] Duration length() const;
    [[nodiscard]] double expectedRequests() const;
    /// The requests a second of that traffic's agents, if nothing fails or waits.
    [[nodiscard]] double agentRate(const Traffic& each) const;
    [[nodiscard]] bool hasAgents() const;
    /// In one of its policy changes.
    [[nodiscard]] bool setsField(policy::Field field) const;
    /// Positions in `routes` and `providers`.
    [[nodiscard]] std::optional<size_t> routeOf(std::string_view model) const;
    [[nodiscard]] std::optional<size_t> providerNamed(std::string_view provider) const;

    /// What each of its gateways runs. Providers and routes keep their positions.
    [[nodiscard]] engine::Config engineConfig(const policy::Policy& policy, engine::Release profile) const;
    /// The policy in force after the first `changes` policy changes.
    [[nodiscard]] policy::Policy policyAfter(size_t changes, const policy::Policy& rehearsed) const;

    /// With all traffic multiplied.
    [[nodiscard]] Scenario withTraffic(double factor) const;
    /// Itself if it has at most `requests`. Otherwise the same rates and faults in a shorter time, and the busiest
    /// stretch of its traces: an estimate for when an answer is wanted at once.
    [[nodiscard]] Scenario condensed(double requests) const;

    bool operator==(const Scenario&) const = default;
};

/// Something that a chart shades or marks.
struct Incident {
    enum class Kind { Fault, Surge, PolicyChange };

    Kind kind;
    Duration from;
    Duration to;       ///< Never past the scenario's length. A policy change has none, so it equals `from`.
    std::string label; ///< Translated, such as "primary 503".
};

/// In order of their starts.
std::vector<Incident> incidentsOf(const Scenario& scenario);

/// Translated, such as "503" or "hangs".
std::string describe(const Fault& fault);
/// Translated, such as "gateway 2 is lost".
std::string describe(const GatewayOutage& outage);

} // namespace spillway::lab
