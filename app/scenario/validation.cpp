#include "scenario/validation.h"

#include "base/strings.h"
#include "engine/balancer.h"
#include "policy/validation.h"
#include "scenario/schema.h"

#include <set>
#include <variant>

namespace spillway::lab {
namespace {

/// One field of a scenario. Only its first problem is kept.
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

private:
    Diagnostics& m_problems;
    std::string m_path;
};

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

/// A time for each token, or a limit on tokens, would silently do nothing for the requests of a trace that have none.
void checkTraceHasTokens(const Traffic& traffic, const Provider& provider, const Place& place) {
    const TraceReading reading = traffic.trace->reading();
    const auto check = [&](std::string_view key, bool isGiven, Duration perToken,
                           const TraceReading::Missing& missing) {
        const bool needsAll = provider.limitsTokens() || !traffic.trace->usesRecordedTimes;
        const int64_t lacking = needsAll ? missing.all : missing.untimed;
        if (!isGiven && lacking > 0 && (provider.limitsTokens() || perToken > Duration::zero())) {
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
    const bool hasOwn = traffic.inputTokens > 0 || traffic.outputTokens > 0 || traffic.maxTokens > 0;
    for (const Target& target : scenario.routes[*route].targets) {
        const auto provider = scenario.providerNamed(target.provider);
        if (provider && traffic.trace) {
            checkTraceHasTokens(traffic, scenario.providers[*provider], place);
        } else if (provider) {
            place["input_tokens"].require(
                hasOwn || !scenario.providers[*provider].limitsTokens(),
                translate("Scenario", "“{0}” limits tokens a minute, so say how many a request has.")
                    .with(printable(target.provider)));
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

// The rules that tie the keys of one record together.
void checkRules(const auto& /*record*/, const Place& /*place*/) {}

void checkPercentiles(const std::vector<Timing::Point>& points, const Place& place) {
    constexpr int64_t most = 200;
    constexpr double leastShare = 1e-9;
    place.require(!points.empty() && std::ssize(points) <= most,
                  translate("Scenario", "Give from 2 to %Ln percentiles, such as p50: 400ms, p99: 3s.", nullptr, most));
    const auto isWithin = [&](const Timing::Point& point) {
        return point.share >= leastShare && point.share <= 1 - leastShare && point.time >= Duration::zero() &&
               point.time <= longestCall;
    };
    place.require(std::ranges::all_of(points, isWithin),
                  translate("Scenario", "A percentile lies above p0 and below p100, and its time is a day at most."));
    const auto falls = [](const Timing::Point& lower, const Timing::Point& higher) {
        return higher.share <= lower.share || higher.time < lower.time;
    };
    place.require(
        std::ranges::adjacent_find(points, falls) == points.end(),
        translate("Scenario", "Give each percentile once, with a time no shorter than that of the one below."));
}

void checkRules(const Timing& timing, const Place& place) {
    if (timing.shape == Timing::Shape::Measured) {
        checkPercentiles(timing.points, place);
    }
    if (timing.shape == Timing::Shape::LogNormal) {
        place["p99"].require(timing.p99 >= timing.typical,
                             translate("Scenario", "The p99 cannot be below the median."));
        place["p99"].require(timing.p99 / 10'000 <= timing.typical,
                             translate("Scenario", "The p99 can be 10,000 times the median at most."));
    }
}

void checkOrder(const auto& items, const Place& list, const std::string& message) {
    for (size_t index = 1; index < items.size(); ++index) {
        list.item(index)["at"].require(items[index].at > items[index - 1].at, message);
    }
}

void checkRules(const Traffic& traffic, const Place& place) {
    place["rate"].require(traffic.trace || !traffic.rate.empty() || !traffic.bursts.empty() || traffic.agents,
                          translate("Scenario", "Give a rate, bursts, agents or a trace."));
    place["agents"].require(
        static_cast<double>(traffic.agents.value_or(0)) * traffic.scale <= maxAgents,
        translate("Scenario", "With the scale, there can be %Ln agents at most.", nullptr, maxAgents));
    place["rate"].require(!traffic.trace || traffic.rate.empty(),
                          translate("Scenario", "Give a rate or a trace, not both."));
    checkOrder(traffic.rate, place["rate"], translate("Scenario", "Enter a time after that of the step before."));
    if (traffic.trace) {
        checkTrace(*traffic.trace, place["trace"]);
    }
}

void checkRules(const Route& route, const Place& place) {
    const int64_t most = engine::maxTargets;
    place["targets"].require(!route.targets.empty() && route.targets.size() <= engine::maxTargets,
                             translate("Scenario", "A route needs from 1 to %Ln targets.", nullptr, most));
}

void checkRules(const Fault& fault, const Place& place) {
    place["to"].require(!fault.to || *fault.to > fault.from,
                        translate("Scenario", "A fault must end after it starts."));
    place["share"].require(!fault.blocksConnections() || fault.share == 1,
                           translate("Scenario", "Refused and stalled connections hit every call. For a share, use a "
                                                 "reset or a hang."));
}

void checkRules(const GatewayOutage& outage, const Place& place) {
    place["to"].require(!outage.to || *outage.to >= outage.from,
                        translate("Scenario", "A gateway cannot be back before it is lost."));
}

void checkRules(const PolicyChange& change, const Place& place) {
    place["set"].require(change.restores || change.set != policy::Patch{},
                         translate("Scenario", "Set a field, or restore the rehearsed policy."));
    const policy::Policy changed = policy::Policy().with(change.set);
    for (const policy::Problem& problem : policy::allProblems(changed)) {
        // The other rules depend on the policy that the change meets.
        place["set"][policy::spec(problem.field).key].require(problem.rule != policy::Rule::Range,
                                                              policy::describe(problem, changed));
    }
}

void checkRules(const Scenario& scenario, const Place& root) {
    const auto isTraced = [](const Traffic& traffic) { return traffic.trace.has_value(); };
    root["duration"].require(scenario.duration || std::ranges::all_of(scenario.traffic, isTraced),
                             translate("Scenario", "Give a duration. Only traces bring their own."));
    root["traffic"].require(!scenario.traffic.empty(), translate("Scenario", "Add some traffic."));
    root["routes"].require(scenario.routes.size() <= maxRoutes,
                           translate("Scenario", "A scenario can have %Ln routes at most.", nullptr, maxRoutes));
    root["providers"].require(
        scenario.providers.size() <= maxProviders,
        translate("Scenario", "A scenario can have %Ln providers at most.", nullptr, maxProviders));
    for (size_t index = 0; index < scenario.gatewayOutages.size(); ++index) {
        root["gateway_outages"].item(index)["gateway"].require(
            scenario.gatewayOutages[index].gateway <= scenario.gateways,
            translate("Scenario", "Enter a whole number from {0} to {1}.").with(1, scenario.gateways));
    }
    checkOrder(scenario.policyChanges, root["policy_changes"],
               translate("Scenario", "Enter a time after that of the change before."));
}

/// Holds each value to its kind, and each record to its rules.
class ScenarioChecker {
public:
    explicit ScenarioChecker(const Scenario& scenario) : m_scenario(scenario) {}

    void checkRecord(const auto& record, const Place& place) const {
        checkRules(record, place);
        schema::declare(record, [&](auto member, const auto& kind, const schema::Key& key) {
            if (const auto* value = schema::valueIn(record.*member); value && key.onlyIf.holds) {
                this->check(*value, kind, key.name.empty() ? place : place[key.name]);
            }
        });
    }

private:
    static void check(int64_t value, schema::Whole range, const Place& place) {
        place.require(value >= range.min && value <= range.max,
                      translate("Scenario", "Enter a whole number from {0} to {1}.").with(range.min, range.max));
    }

    static void check(double value, schema::Number range, const Place& place) {
        place.require(value >= range.min && value <= range.max,
                      translate("Scenario", "Enter a number from {0} to {1}.").with(range.min, range.max));
    }

    static void check(double value, schema::Share kind, const Place& place) {
        place.require((value > 0 && value <= 1) || (value == 0 && kind.mayBeZero),
                      kind.mayBeZero ? translate("Scenario", "Enter a share from 0 to 1, which is 100%.")
                                     : translate("Scenario", "Enter a share above 0 and up to 1, which is 100%."));
    }

    static void check(Duration value, schema::Time range, const Place& place) {
        if (value < range.min || value > range.max) {
            place.require(false, translate("Scenario", "Enter a time from {0} to {1}.")
                                     .with(formatDuration(range.min), formatDuration(range.max)));
        }
        place.require(!range.inWholeSeconds || value % std::chrono::seconds(1) == Duration::zero(),
                      translate("Scenario", "Enter whole seconds."));
    }

    void check(const std::string& name, schema::Reference kind, const Place& place) const {
        if (kind == schema::Reference::Route) {
            place.require(m_scenario.routeOf(name).has_value(),
                          translate("Scenario", "No route serves the model “{0}”.").with(printable(name)));
        } else {
            place.require(m_scenario.providerNamed(name).has_value(),
                          translate("Scenario", "No provider is named “{0}”.").with(printable(name)));
        }
    }

    void check(const auto& record, const schema::Record& /*kind*/, const Place& place) const {
        checkRecord(record, place);
    }

    void check(const auto& items, const schema::List& /*kind*/, const Place& place) const {
        for (size_t index = 0; index < items.size(); ++index) {
            checkRecord(items[index], place.item(index));
        }
    }

    template <typename Item>
    void check(const std::vector<Item>& items, const schema::Named<Item>& kind, const Place& place) const {
        std::set<std::string> taken;
        for (const Item& item : items) {
            const std::string& name = item.*kind.name;
            place[name].require(
                !name.empty() && printable(name) == name && trimmed(name) == name && name != "<<" &&
                    jsonString(name).find("\uFFFD") == std::string::npos,
                translate("Scenario", "Enter a name of up to 120 bytes, on one line and without spaces around it."));
            place[name].require(taken.insert(name).second, translate("Scenario", "This name is already taken."));
            checkRecord(item, place[name]);
        }
    }

    void check(const RateSteps& steps, const schema::Rate& /*kind*/, const Place& place) const {
        if (schema::isSteady(steps)) {
            check(steps.front().rate, schema::perSecond, place);
        } else {
            check(steps, schema::List(), place);
        }
    }

    // These kinds have no range.
    template <typename T>
    static void check(const T& /*value*/, const schema::Word<T>& /*kind*/, const Place& /*place*/) {}
    using Unbounded = std::variant<schema::Switch, schema::Text, schema::Lines, schema::Trace, schema::PolicyFields>;
    static void check(const auto& /*value*/, const Unbounded& /*kind*/, const Place& /*place*/) {}

    const Scenario& m_scenario;
};

} // namespace

Diagnostics problemsOf(const Scenario& scenario) {
    Diagnostics problems;
    const Place root(problems, {});
    ScenarioChecker(scenario).checkRecord(scenario, root);
    for (size_t index = 0; index < scenario.traffic.size(); ++index) {
        checkTokensAreKnown(scenario, scenario.traffic[index], root["traffic"].item(index));
    }
    if (problems.empty()) {
        checkSize(scenario, root);
    }
    return problems;
}

} // namespace spillway::lab
