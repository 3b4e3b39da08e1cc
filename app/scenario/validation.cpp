#include "scenario/validation.h"

#include "base/strings.h"
#include "base/translate.h"
#include "engine/balancer.h"
#include "policy/validation.h"

#include <set>

namespace spillway::lab {
namespace {

constexpr Duration oneMillisecond = std::chrono::milliseconds(1);
constexpr int64_t largestCount = 1'000'000'000;

/// One field of a scenario, and the rules that it can be held to.
class Place {
public:
    Place(Diagnostics& problems, std::string path) : m_problems(problems), m_path(std::move(path)) {}

    Place operator[](std::string_view key) const {
        return {m_problems, m_path.empty() ? std::string(key) : m_path + '.' + printable(key)};
    }
    [[nodiscard]] Place item(size_t index) const { return {m_problems, fmt::format("{}[{}]", m_path, index)}; }

    void require(bool holds, std::string message) const {
        if (!holds && std::ranges::find(m_problems, m_path, &Diagnostic::key) == m_problems.end()) {
            m_problems.push_back({.key = m_path, .message = std::move(message)});
        }
    }

    void whole(std::optional<int64_t> value, int64_t min, int64_t max) const {
        if (value && (*value < min || *value > max)) {
            require(false, translate("Scenario", "Enter a whole number from {0} to {1}.").with(min, max));
        }
    }

    void number(double value, double min, double max) const {
        if (const bool inRange = value >= min && value <= max; !inRange) {
            require(false, translate("Scenario", "Enter a number from {0} to {1}.").with(min, max));
        }
    }

    void share(double value) const {
        require(value > 0 && value <= 1, translate("Scenario", "Enter a share above 0 and up to 1, which is 100%."));
    }

    void time(std::optional<Duration> value, Duration min = {}, Duration max = longestCall) const {
        if (value && (*value < min || *value > max)) {
            require(
                false,
                translate("Scenario", "Enter a time from {0} to {1}.").with(formatDuration(min), formatDuration(max)));
        }
    }

    void moment(std::optional<Duration> value) const { time(value, {}, longestScenario); }

    /// Rolter's settings and Retry-After have nothing finer.
    void wholeSeconds(std::optional<Duration> value, Duration min = {}) const {
        time(value, min);
        require(value.value_or(Duration()) % std::chrono::seconds(1) == Duration::zero(),
                translate("Scenario", "Enter whole seconds."));
    }

    void name(const std::string& value, std::set<std::string>& taken) const {
        require(!value.empty() && printable(value) == value && trimmed(value) == value && value != "<<" &&
                    jsonString(value).find("\uFFFD") == std::string::npos,
                translate("Scenario", "Enter a name of up to 120 bytes, on one line and without spaces around it."));
        require(taken.insert(value).second, translate("Scenario", "This name is already taken."));
    }

private:
    Diagnostics& m_problems;
    std::string m_path;
};

void checkTiming(const Timing& timing, const Place& place) {
    if (timing.shape != Timing::Shape::LogNormal) {
        (timing.shape == Timing::Shape::Constant ? place : place["mean"]).time(timing.typical);
        return;
    }
    place["median"].time(timing.typical, std::chrono::microseconds(1));
    place["p99"].require(timing.p99 >= timing.typical, translate("Scenario", "The p99 cannot be below the median."));
    place["p99"].require(timing.p99 / 10'000 <= timing.typical,
                         translate("Scenario", "The p99 can be 10,000 times the median at most."));
    place["p99"].time(timing.p99);
}

void checkRate(const std::vector<RateStep>& steps, const Place& place) {
    if (steps.size() == 1 && steps.front().at == Duration::zero()) {
        place.number(steps.front().rate, 0, maxRate);
        return;
    }
    for (size_t index = 0; index < steps.size(); ++index) {
        const Place step = place.item(index);
        step["at"].moment(steps[index].at);
        step["at"].require(index == 0 || steps[index].at > steps[index - 1].at,
                           translate("Scenario", "Enter a time after that of the step before."));
        step["rate"].number(steps[index].rate, 0, maxRate);
    }
}

void checkRecordedTimes(const TrafficTrace& trace, const Place& place) {
    const TraceReading reading = trace.reading();
    const auto& columns = reading.choices.columns;
    place.require(reading.timesProblem.empty(), reading.timesProblem);
    if (const std::string& latency = columns[TraceColumn::Latency]; !latency.empty()) {
        place.require(!columns[TraceColumn::FirstToken].empty(),
                      translate("Scenario", "The trace has no time to the first token. Set first_token_column to “{0}” "
                                            "if the calls did not stream.")
                          .with(printable(latency)));
    }
    if (const std::string& status = columns[TraceColumn::Status];
        !status.empty() && !columns[TraceColumn::FirstToken].empty()) {
        place.require(reading.withFirstToken > 0,
                      translate("Scenario", "No row has recorded times and a “{0}” that means success. To take every "
                                            "row, set status_column to none.")
                          .with(printable(status)));
    }
    const bool needsBody = !trace.file.empty() && trace.options.columns[TraceColumn::Latency] != TraceColumn::none;
    place.require(reading.withFirstToken > 0 && (reading.withBody > 0 || !needsBody),
                  translate("Scenario", "The trace has no recorded times. Set first_token_column and latency_column."));
}

void checkTrace(const TrafficTrace& trace, const Place& place) {
    place.require(trace.steps || (trace.rows && !trace.rows->empty()),
                  translate("Scenario", "Choose a trace that has requests."));
    if (trace.rows && trace.usesRecordedTimes) {
        checkRecordedTimes(trace, place["recorded_times"]);
    }
    if (trace.steps) {
        place.require(trace.reading().peakRate <= maxRate,
                      translate("Scenario", "The trace has more than {0} requests a second. Check its rate_unit.")
                          .with(localNumber(maxRate)));
    }
    place.require(
        !trace.rows || !trace.file.empty() || trace.rows->size() <= maxHeldRows,
        translate("Scenario", "A scenario holds up to %Ln rows itself. Put more in a file.", nullptr, maxHeldRows));
}

void checkTraffic(const Scenario& scenario, const Traffic& traffic, const Place& place) {
    place["model"].require(scenario.routeOf(traffic.model).has_value(),
                           translate("Scenario", "No route serves the model “{0}”.").with(printable(traffic.model)));
    place["rate"].require(traffic.trace || !traffic.rate.empty() || !traffic.bursts.empty(),
                          translate("Scenario", "Give a rate, bursts or a trace."));
    place["rate"].require(!traffic.trace || traffic.rate.empty(),
                          translate("Scenario", "Give a rate or a trace, not both."));
    checkRate(traffic.rate, place["rate"]);
    for (size_t index = 0; index < traffic.bursts.size(); ++index) {
        const Burst& burst = traffic.bursts[index];
        const Place at = place["bursts"].item(index);
        at["at"].moment(burst.at);
        at["requests"].whole(burst.requests, 1, 1'000'000);
        at["over"].moment(burst.over);
        at["every"].time(burst.every, std::max(burst.over, oneMillisecond), longestScenario);
    }
    if (traffic.trace) {
        checkTrace(*traffic.trace, place["trace"]);
    }
    place["scale"].number(traffic.scale, 0.0001, 10'000);
    place["input_tokens"].whole(traffic.inputTokens, 0, largestCount);
    place["output_tokens"].whole(traffic.outputTokens, 0, largestCount);
    place["caller"]["retries"].whole(traffic.caller.retries, 0, 100);
    place["caller"]["timeout"].time(traffic.caller.timeout, oneMillisecond);
    place["caller"]["longest_retry_after"].time(traffic.caller.longestHint);
}

void checkRoute(const Scenario& scenario, const Route& route, const Place& place) {
    const int64_t most = engine::maxTargets;
    place["targets"].require(!route.targets.empty() && route.targets.size() <= engine::maxTargets,
                             translate("Scenario", "A route needs from 1 to %Ln targets.", nullptr, most));
    for (size_t index = 0; index < route.targets.size(); ++index) {
        const Target& target = route.targets[index];
        const Place at = place["targets"].item(index);
        at["provider"].require(scenario.providerNamed(target.provider).has_value(),
                               translate("Scenario", "No provider is named “{0}”.").with(printable(target.provider)));
        at["weight"].whole(target.weight, 1, 1'000'000);
    }
    place["retries"].whole(route.retries, 0, 100);
    place["timeout"].wholeSeconds(route.timeout);
}

void checkFault(const Fault& fault, const Place& place) {
    place["from"].moment(fault.from);
    place["to"].moment(fault.to);
    place["to"].require(!fault.to || *fault.to > fault.from,
                        translate("Scenario", "A fault must end after it starts."));
    place["share"].share(fault.share);
    place["share"].require(!fault.blocksConnections() || fault.share == 1,
                           translate("Scenario", "Refused and stalled connections hit every call. For a share, use a "
                                                 "reset or a hang."));
    if (fault.effect == Fault::Effect::Status) {
        place["status"].whole(fault.status, 400, 599);
        place["retry_after"].wholeSeconds(fault.retryAfter);
    } else if (fault.effect == Fault::Effect::Slowdown) {
        place["slowdown"].number(fault.slowdown, 1, 10'000);
    }
    place["after"].time(fault.after);
}

void checkProvider(const Provider& provider, const Place& place) {
    checkTiming(provider.headersAfter, place["headers_after"]);
    checkTiming(provider.bodyFor, place["body_for"]);
    place["per_input_token"].time(provider.perInputToken, {}, std::chrono::seconds(1));
    place["per_output_token"].time(provider.perOutputToken, {}, std::chrono::seconds(10));
    place["max_concurrency"].whole(provider.maxConcurrency, 1, largestCount);
    place["requests_per_minute"].whole(provider.requestsPerMinute, 1, largestCount);
    place["tokens_per_minute"].whole(provider.tokensPerMinute, 1, 1000 * largestCount);
    place["retry_after"].wholeSeconds(provider.retryAfter);
    place["slows_above"].whole(provider.slowsAbove, 1, largestCount);
    for (size_t index = 0; index < provider.faults.size(); ++index) {
        checkFault(provider.faults[index], place["faults"].item(index));
    }
}

/// A time for each token, or a limit on tokens, would silently do nothing for the requests of a trace that have none.
void checkTraceHasTokens(const Traffic& traffic, const Provider& provider, const Place& place) {
    const TraceReading reading = traffic.trace->reading();
    const auto check = [&](std::string_view key, bool isGiven, Duration perToken,
                           const TraceReading::Missing& missing) {
        const bool needsAll = provider.tokensPerMinute || !traffic.trace->usesRecordedTimes;
        const int64_t lacking = needsAll ? missing.all : missing.untimed;
        if (!isGiven && lacking > 0 && (provider.tokensPerMinute || perToken > Duration::zero())) {
            place[key].require(false, translate("Scenario",
                                                "“{0}” needs {1}, which the trace lacks for %Ln request(s). "
                                                "Give a number for those, or set the trace's {1}_column.",
                                                nullptr, lacking)
                                          .with(printable(provider.name), key));
        }
    };
    check("input_tokens", traffic.inputTokens.has_value(), provider.perInputToken, reading.inputTokens);
    check("output_tokens", traffic.outputTokens.has_value(), provider.perOutputToken, reading.outputTokens);
}

void checkTokensAreKnown(const Scenario& scenario, const Traffic& traffic, const Place& place) {
    const auto route = scenario.routeOf(traffic.model);
    if (!route || (traffic.trace && !traffic.trace->rows)) {
        return;
    }
    const bool hasOwn = traffic.inputTokens > 0 || traffic.outputTokens > 0;
    for (const Target& target : scenario.routes[*route].targets) {
        const auto provider = scenario.providerNamed(target.provider);
        if (provider && traffic.trace) {
            checkTraceHasTokens(traffic, scenario.providers[*provider], place);
        } else if (provider) {
            place["input_tokens"].require(
                hasOwn || !scenario.providers[*provider].tokensPerMinute,
                translate("Scenario", "“{0}” limits tokens a minute, so say how many a request has.")
                    .with(printable(target.provider)));
        }
    }
}

void checkObjective(const Objective& objective, const Place& place) {
    place["success"].share(objective.requiredSuccess());
    place["p99"].time(objective.p99, oneMillisecond);
    place["first_token_p99"].time(objective.firstTokenP99, oneMillisecond);
}

void checkSafeguards(const Scenario& scenario, const Place& root) {
    constexpr Duration second = std::chrono::seconds(1);
    root["cooldown"]["base"].wholeSeconds(scenario.cooldown.base);
    root["cooldown"]["max"].wholeSeconds(scenario.cooldown.max);
    root["breaker"]["failures"].whole(scenario.breaker.failureThreshold, 1, 1'000'000);
    root["breaker"]["open_for"].wholeSeconds(scenario.breaker.openFor, second);
    root["health_checks"]["every"].wholeSeconds(scenario.healthChecks.interval, second);
    root["health_checks"]["timeout"].wholeSeconds(scenario.healthChecks.timeout, second);
    root["health_checks"]["down_after"].whole(scenario.healthChecks.downAfter, 1, 1000);
    root["health_checks"]["up_after"].whole(scenario.healthChecks.upAfter, 1, 1000);
}

void checkPolicyChanges(const std::vector<PolicyChange>& changes, const Place& place) {
    for (size_t index = 0; index < changes.size(); ++index) {
        const PolicyChange& change = changes[index];
        const Place at = place.item(index);
        at["at"].moment(change.at);
        at["at"].require(index == 0 || change.at > changes[index - 1].at,
                         translate("Scenario", "Enter a time after that of the change before."));
        at["set"].require(change.restores || change.set != policy::Patch{},
                          translate("Scenario", "Set a field, or restore the rehearsed policy."));
        const policy::Policy changed = policy::Policy().with(change.set);
        for (const policy::Problem& problem : policy::allProblems(changed)) {
            // The other rules depend on the policy that the change meets.
            at["set"][policy::spec(problem.field).key].require(problem.rule != policy::Rule::Range,
                                                               policy::describe(problem, changed));
        }
    }
}

void checkSize(const Scenario& scenario, const Place& root) {
    size_t heldRows = 0;
    for (const Traffic& traffic : scenario.traffic) {
        heldRows += traffic.trace && traffic.trace->file.empty() ? traffic.trace->rows->size() : 0;
    }
    root["traffic"].require(
        heldRows <= maxHeldRows,
        translate("Scenario", "A scenario holds up to %Ln rows itself. Put more in a file.", nullptr, maxHeldRows));
    const double requests = scenario.expectedRequests();
    root["traffic"].require(requests > 0, translate("Scenario", "No request arrives before the scenario ends."));
    const auto most = static_cast<int64_t>(maxScenarioRequests);
    root["duration"].require(
        requests <= maxScenarioRequests,
        translate("Scenario", "A run can have %Ln requests at most, and this one has {0}.", nullptr, most)
            .with(localNumber(requests)));
    root["duration"].require(
        scenario.length() <= longestScenario,
        translate("Scenario", "The trace spans more than a year. Check its time unit, or give a duration."));
}

} // namespace

Diagnostics problemsOf(const Scenario& scenario) {
    Diagnostics problems;
    const Place root(problems, {});
    const auto isTraced = [](const Traffic& traffic) { return traffic.trace.has_value(); };
    root["duration"].require(scenario.duration || std::ranges::all_of(scenario.traffic, isTraced),
                             translate("Scenario", "Give a duration. Only traces bring their own."));
    root["duration"].time(scenario.duration, oneMillisecond, longestScenario);
    root["gateways"].whole(scenario.gateways, 1, maxGateways);

    root["traffic"].require(!scenario.traffic.empty(), translate("Scenario", "Add some traffic."));
    for (size_t index = 0; index < scenario.traffic.size(); ++index) {
        checkTraffic(scenario, scenario.traffic[index], root["traffic"].item(index));
        checkTokensAreKnown(scenario, scenario.traffic[index], root["traffic"].item(index));
    }
    std::set<std::string> models;
    root["routes"].require(scenario.routes.size() <= maxRoutes,
                           translate("Scenario", "A scenario can have %Ln routes at most.", nullptr, maxRoutes));
    for (const Route& route : scenario.routes) {
        root["routes"][route.model].name(route.model, models);
        checkRoute(scenario, route, root["routes"][route.model]);
        checkObjective(route.objective, root["routes"][route.model]["objective"]);
    }
    std::set<std::string> providers;
    root["providers"].require(
        scenario.providers.size() <= maxProviders,
        translate("Scenario", "A scenario can have %Ln providers at most.", nullptr, maxProviders));
    for (const Provider& provider : scenario.providers) {
        root["providers"][provider.name].name(provider.name, providers);
        checkProvider(provider, root["providers"][provider.name]);
    }
    checkSafeguards(scenario, root);
    checkPolicyChanges(scenario.policyChanges, root["policy_changes"]);

    checkObjective(scenario.objective, root["objective"]);
    if (problems.empty()) {
        checkSize(scenario, root);
    }
    return problems;
}

} // namespace spillway::lab
