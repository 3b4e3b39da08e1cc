#include "base/strings.h"
#include "scenario/scenario_file.h"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>

namespace spillway::lab {
namespace {

/// Writes the entries of one map, which ends with this object.
class MapWriter {
public:
    explicit MapWriter(YAML::Emitter& out, YAML::EMITTER_MANIP style = YAML::Block) : m_out(out) {
        m_out << style << YAML::BeginMap;
    }
    ~MapWriter() { m_out << YAML::EndMap; }
    MapWriter(const MapWriter&) = delete;
    MapWriter& operator=(const MapWriter&) = delete;

    /// The caller writes the value.
    YAML::Emitter& key(std::string_view name) { return m_out << YAML::Key << std::string(name) << YAML::Value; }

    template <typename T>
    void set(std::string_view name, const T& value) {
        if constexpr (std::is_same_v<T, Duration>) {
            key(name) << formatDuration(value);
        } else {
            key(name) << fmt::format("{}", value);
        }
    }

    template <typename T>
    void set(std::string_view name, const std::optional<T>& value) {
        if (value) {
            set(name, *value);
        }
    }

    template <typename T>
    void setUnless(std::string_view name, const T& value, const std::type_identity_t<T>& usual = {}) {
        if (value != usual) {
            set(name, value);
        }
    }

    /// An empty list is left out.
    template <typename Item, typename Write>
    void list(std::string_view name, const std::vector<Item>& items, Write write,
              YAML::EMITTER_MANIP style = YAML::Block) {
        if (items.empty()) {
            return;
        }
        key(name) << style << YAML::BeginSeq;
        for (const Item& item : items) {
            write(m_out, item);
        }
        m_out << YAML::EndSeq;
    }

private:
    YAML::Emitter& m_out;
};

void writeTiming(MapWriter& parent, std::string_view name, const Timing& timing) {
    if (timing.shape == Timing::Shape::Constant) {
        parent.setUnless(name, timing.typical);
        return;
    }
    MapWriter map(parent.key(name), YAML::Flow);
    map.set(timing.shape == Timing::Shape::Exponential ? "mean" : "median", timing.typical);
    if (timing.shape == Timing::Shape::LogNormal) {
        map.set("p99", timing.p99);
    }
}

void writeCaller(YAML::Emitter& out, const Caller& caller) {
    if (caller == Caller::openAiSdk() || caller == Caller::anthropicSdk()) {
        out << (caller.longestHint ? "openai-sdk" : "anthropic-sdk");
        return;
    }
    MapWriter map(out, YAML::Flow);
    map.set("retries", caller.retries);
    map.set("timeout", caller.timeout);
    if (caller.longestHint != Caller().longestHint) {
        map.set("longest_retry_after", caller.longestHint ? formatDuration(*caller.longestHint) : "any");
    }
    map.setUnless("idempotency_key", caller.sendsIdempotencyKey);
}

void writeTrace(YAML::Emitter& out, const TrafficTrace& trace, const std::filesystem::path& folder) {
    const std::filesystem::path relative = trace.file.lexically_relative(folder);
    const bool isInside = !trace.file.empty() && !relative.empty() && *relative.begin() != "..";
    const std::string file = (isInside ? relative : trace.file).generic_string();
    if (!file.empty() && trace.options == TraceOptions() && !trace.usesRecordedTimes) {
        out << file;
        return;
    }
    MapWriter map(out);
    map.setUnless("recorded_times", trace.usesRecordedTimes);
    if (file.empty()) {
        map.key("rows") << YAML::Literal << trace.toCsv();
        return;
    }
    map.set("file", file);
    for (const std::string_view key : TraceOptions::keys()) {
        map.setUnless(key, trace.options.text(key));
    }
}

void writeRateStep(YAML::Emitter& out, const RateStep& step) {
    MapWriter map(out, YAML::Flow);
    map.set("at", step.at);
    map.set("rate", step.rate);
}

void writeBurst(YAML::Emitter& out, const Burst& burst) {
    MapWriter map(out, YAML::Flow);
    map.set("at", burst.at);
    map.set("requests", burst.requests);
    map.setUnless("over", burst.over);
    map.set("every", burst.every);
}

void writeTraffic(YAML::Emitter& out, const Traffic& traffic, const std::filesystem::path& folder) {
    MapWriter map(out);
    map.set("model", traffic.model);
    if (traffic.rate.size() == 1 && traffic.rate.front().at == Duration::zero()) {
        map.set("rate", traffic.rate.front().rate);
    } else {
        map.list("rate", traffic.rate, writeRateStep);
    }
    map.list("bursts", traffic.bursts, writeBurst);
    map.setUnless("scale", traffic.scale, 1);
    map.set("input_tokens", traffic.inputTokens);
    map.set("output_tokens", traffic.outputTokens);
    writeCaller(map.key("caller"), traffic.caller);
    if (traffic.trace) {
        writeTrace(map.key("trace"), *traffic.trace, folder);
    }
}

void writeTarget(YAML::Emitter& out, const Target& target) {
    if (target.weight == 1) {
        out << target.provider;
        return;
    }
    MapWriter map(out, YAML::Flow);
    map.set("provider", target.provider);
    map.set("weight", target.weight);
}

void writeObjective(MapWriter& parent, const Objective& objective) {
    if (objective.empty()) {
        return;
    }
    MapWriter map(parent.key("objective"), YAML::Flow);
    map.set("success", objective.success);
    map.set("p99", objective.p99);
    map.set("first_token_p99", objective.firstTokenP99);
}

void writeRoute(MapWriter& routes, const Route& route) {
    const bool weighs = std::ranges::any_of(route.targets, [](const Target& target) { return target.weight != 1; });
    const auto implied = weighs ? engine::RouteStrategy::Weighted : engine::RouteStrategy::RoundRobin;
    if (route.strategy == implied && !route.retries && !route.timeout && route.objective.empty()) {
        routes.list(route.model, route.targets, writeTarget, YAML::Flow);
        return;
    }
    MapWriter map(routes.key(route.model));
    map.list("targets", route.targets, writeTarget, YAML::Flow);
    map.set("strategy", strategyWords.at(static_cast<size_t>(route.strategy)));
    map.set("retries", route.retries);
    map.set("timeout", route.timeout);
    writeObjective(map, route.objective);
}

void writeFault(YAML::Emitter& out, const Fault& fault) {
    MapWriter map(out, YAML::Flow);
    map.set("from", fault.from);
    map.set("to", fault.to);
    map.setUnless("share", fault.share, 1);
    if (fault.effect == Fault::Effect::Status) {
        map.set("status", fault.status);
        map.set("retry_after", fault.retryAfter);
    } else if (fault.effect == Fault::Effect::Slowdown) {
        map.set("slowdown", fault.slowdown);
    } else {
        map.set("effect", effectWords.at(static_cast<size_t>(fault.effect)));
    }
    if (fault.effect == Fault::Effect::Status || fault.effect == Fault::Effect::Reset) {
        map.setUnless("after", fault.after);
    }
}

void writeProvider(YAML::Emitter& out, const Provider& provider) {
    MapWriter map(out);
    writeTiming(map, "headers_after", provider.headersAfter);
    writeTiming(map, "body_for", provider.bodyFor);
    map.setUnless("per_input_token", provider.perInputToken);
    map.setUnless("per_output_token", provider.perOutputToken);
    map.set("max_concurrency", provider.maxConcurrency);
    map.set("requests_per_minute", provider.requestsPerMinute);
    map.set("tokens_per_minute", provider.tokensPerMinute);
    map.set("retry_after", provider.retryAfter);
    map.set("slows_above", provider.slowsAbove);
    map.list("faults", provider.faults, writeFault);
}

void writeSafeguards(MapWriter& root, const Scenario& scenario) {
    if (scenario.cooldown != engine::CooldownSettings()) {
        MapWriter map(root.key("cooldown"), YAML::Flow);
        map.set("base", scenario.cooldown.base);
        map.set("max", scenario.cooldown.max);
    }
    if (scenario.breaker != engine::BreakerSettings()) {
        MapWriter map(root.key("breaker"), YAML::Flow);
        map.setUnless("enabled", scenario.breaker.enabled, true);
        map.set("failures", scenario.breaker.failureThreshold);
        map.set("open_for", scenario.breaker.openFor);
    }
    if (scenario.healthChecks != engine::HealthCheckSettings()) {
        MapWriter map(root.key("health_checks"), YAML::Flow);
        map.setUnless("enabled", scenario.healthChecks.enabled, true);
        map.set("every", scenario.healthChecks.interval);
        map.set("timeout", scenario.healthChecks.timeout);
        map.set("down_after", scenario.healthChecks.downAfter);
        map.set("up_after", scenario.healthChecks.upAfter);
    }
}

void writePolicyChange(YAML::Emitter& out, const PolicyChange& change) {
    MapWriter map(out, YAML::Flow);
    map.set("at", change.at);
    map.setUnless("restore", change.restores);
    if (change.set == policy::Patch{}) {
        return;
    }
    MapWriter set(map.key("set"), YAML::Flow);
    for (const policy::FieldSpec& field : policy::fields) {
        if (const auto value = change.set[field.field]) {
            std::string word = policy::literal(field.field, *value);
            std::erase(word, '"');
            set.set(field.key, word);
        }
    }
}

void writeScenario(YAML::Emitter& out, const Scenario& scenario, const std::filesystem::path& folder) {
    MapWriter root(out);
    root.set("version", scenarioVersion);
    root.setUnless("name", scenario.name);
    root.setUnless("description", scenario.description);
    root.list("notes", scenario.notes, [](YAML::Emitter& list, const std::string& note) { list << note; });
    if (scenario.release) {
        root.set("release", name(*scenario.release));
    }
    root.set("duration", scenario.duration);
    root.setUnless("gateways", scenario.gateways, 1);
    root.list("traffic", scenario.traffic,
              [&](YAML::Emitter& list, const Traffic& traffic) { writeTraffic(list, traffic, folder); });
    {
        MapWriter routes(root.key("routes"));
        for (const Route& route : scenario.routes) {
            writeRoute(routes, route);
        }
    }
    {
        MapWriter providers(root.key("providers"));
        for (const Provider& provider : scenario.providers) {
            writeProvider(providers.key(provider.name), provider);
        }
    }
    writeSafeguards(root, scenario);
    root.list("policy_changes", scenario.policyChanges, writePolicyChange);
    writeObjective(root, scenario.objective);
}

} // namespace

std::string toYaml(const Scenario& scenario, const std::filesystem::path& folder) {
    YAML::Emitter out;
    writeScenario(out, scenario, folder);
    return std::string(out.c_str(), out.size()) + '\n';
}

} // namespace spillway::lab
