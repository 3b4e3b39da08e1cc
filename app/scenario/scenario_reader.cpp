#include "base/files.h"
#include "base/reader.h"
#include "base/strings.h"
#include "base/translate.h"
#include "policy/policy_file.h"
#include "scenario/scenario_file.h"
#include "scenario/validation.h"

#include <cmath>
#include <map>

// This file reads kinds of values. Their ranges are problemsOf()'s, which forms share.
namespace spillway::lab {
namespace {

template <typename Whole = int64_t>
std::optional<Whole> wholeIn(const Reader& value) {
    const std::string_view written = trimmed(value.node().text);
    const std::optional<int64_t> exact = wholeDespitePoint(written);
    const auto whole = parseNumber<Whole>(exact ? std::to_string(*exact) : std::string(written));
    if (value.present() && !whole) {
        value.fail(translate("Scenario", "Expected a whole number, in digits only."));
    }
    return whole;
}

std::optional<double> numberIn(const Reader& value) {
    const auto number = parseNumber<double>(trimmed(value.node().text));
    if (value.present() && !number) {
        value.fail(translate("Scenario", "Expected a number, with a point before any decimals."));
    }
    return number;
}

std::optional<double> shareIn(const Reader& value) {
    const std::string_view text = trimmed(value.node().text);
    // Read with an exponent, so that 99.9% is exactly 0.999.
    const auto percent = text.ends_with('%')
                             ? parseNumber<double>(std::string(trimmed(text.substr(0, text.size() - 1))) + "e-2")
                             : std::nullopt;
    return percent ? percent : numberIn(value);
}

template <typename T, typename Read>
void keep(T& setting, const std::optional<Read>& read) {
    if (read) {
        setting = static_cast<T>(*read);
    }
}

Timing readTiming(Reader value) {
    if (!value.isMap()) {
        return {.typical = value.duration().value_or(Duration())};
    }
    const auto mean = value["mean"].duration();
    const auto median = value["median"].duration();
    const auto p99 = value["p99"].duration();
    value.rejectUnknownKeys();
    if (value["mean"].present() == value["median"].present() || value["median"].present() != value["p99"].present()) {
        value.fail(translate("Scenario", "Give a mean alone, or a median and a p99."));
    }
    if (mean) {
        return {.shape = Timing::Shape::Exponential, .typical = *mean};
    }
    return {.shape = Timing::Shape::LogNormal, .typical = median.value_or(Duration()), .p99 = p99.value_or(Duration())};
}

Caller readCaller(Reader value) {
    Caller caller;
    if (!value.isMap()) {
        return value.choice({"openai-sdk", "anthropic-sdk"}) == 1U ? Caller::anthropicSdk() : caller;
    }
    keep(caller.retries, wholeIn<int>(value["retries"]));
    keep(caller.timeout, value["timeout"].duration());
    keep(caller.sendsIdempotencyKey, value["idempotency_key"].boolean());
    if (const Reader longest = value["longest_retry_after"]; longest.present()) {
        caller.longestHint = foldedName(longest.node().text) == "any" ? std::nullopt : longest.duration();
    }
    value.rejectUnknownKeys();
    return caller;
}

std::vector<RateStep> readRate(const Reader& value) {
    if (value.present() && !value.isList() && !value.isMap()) {
        return {{.rate = numberIn(value).value_or(0)}};
    }
    std::vector<RateStep> steps;
    for (Reader item : value.items()) {
        RateStep& step = steps.emplace_back();
        keep(step.at, item["at"].required().duration());
        keep(step.rate, numberIn(item["rate"].required()));
        item.rejectUnknownKeys();
    }
    return steps;
}

Burst readBurst(Reader value) {
    Burst burst;
    keep(burst.at, value["at"].duration());
    keep(burst.requests, wholeIn(value["requests"].required()));
    keep(burst.over, value["over"].duration());
    burst.every = value["every"].duration();
    value.rejectUnknownKeys();
    return burst;
}

/// True for a request log.
bool readTrace(Reader value, const std::filesystem::path& folder, TrafficTrace& trace) {
    std::optional<std::string> held;
    const auto file = value.isMap() ? value["file"].text() : value.text();
    if (value.isMap()) {
        held = value["rows"].text();
        for (const std::string_view key : TraceOptions::keys()) {
            const Reader option = value[key];
            if (const Result<> set = trace.options.set(key, option.text().value_or("")); !set) {
                option.fail(set.error());
                return false;
            }
        }
        keep(trace.usesRecordedTimes, value["recorded_times"].boolean());
        value.rejectUnknownKeys();
    }
    if (file.has_value() == held.has_value()) {
        value.fail(translate("Scenario", "A trace needs either a file or rows."));
        return false;
    }
    if (file) {
        trace.file = (folder / *file).lexically_normal();
    }
    Parsed<ParsedTrace> parsed = file ? loadTrace(trace.file, trace.options) : parseTrace(*held, trace.options);
    if (!parsed) {
        value.fail(describe(parsed.error(), printable(file.value_or("rows"))));
        return false;
    }
    if (held) {
        // They have done their work, and the rows are written back in a form that needs none.
        trace.options = {};
    }
    trace.adopt(std::move(*parsed));
    return trace.read->isRequestLog;
}

Traffic readTraffic(Reader value, const std::filesystem::path& folder) {
    Traffic traffic;
    keep(traffic.model, value["model"].required().text());
    traffic.rate = readRate(value["rate"]);
    for (const Reader& item : value["bursts"].items()) {
        traffic.bursts.push_back(readBurst(item));
    }
    const Reader trace = value["trace"];
    const bool holdsRetries = trace.present() && readTrace(trace, folder, traffic.trace.emplace());
    keep(traffic.scale, numberIn(value["scale"]));
    traffic.inputTokens = wholeIn(value["input_tokens"]);
    traffic.outputTokens = wholeIn(value["output_tokens"]);
    const Reader caller = value["caller"];
    traffic.caller = holdsRetries && !caller.present() ? Caller{.retries = 0} : readCaller(caller);
    value.rejectUnknownKeys();
    return traffic;
}

Objective readObjective(Reader value) {
    const Objective objective{.success = shareIn(value["success"]),
                              .p99 = value["p99"].duration(),
                              .firstTokenP99 = value["first_token_p99"].duration()};
    value.rejectUnknownKeys();
    return objective;
}

Route readRoute(Reader value) {
    Route route{.model = value.key()};
    for (Reader item : (value.isMap() ? value["targets"].required() : value).items()) {
        Target& target = route.targets.emplace_back();
        keep(target.provider, (item.isMap() ? item["provider"] : item).required().text());
        if (item.isMap()) {
            keep(target.weight, wholeIn(item["weight"]));
            item.rejectUnknownKeys();
        }
        route.strategy = target.weight != 1 ? engine::RouteStrategy::Weighted : route.strategy;
    }
    if (value.isMap()) {
        keep(route.strategy, value["strategy"].choice({strategyWords.begin(), strategyWords.end()}));
        route.retries = wholeIn<int>(value["retries"]);
        route.timeout = value["timeout"].duration();
        route.objective = readObjective(value["objective"]);
        value.rejectUnknownKeys();
    }
    return route;
}

Fault readFault(Reader value) {
    Fault fault;
    keep(fault.from, value["from"].duration());
    fault.to = value["to"].duration();
    keep(fault.share, shareIn(value["share"]));
    const Reader effect = value["effect"];
    const Reader status = value["status"];
    const Reader slowdown = value["slowdown"];
    fault.effect = slowdown.present() ? Fault::Effect::Slowdown : Fault::Effect::Status;
    keep(fault.effect, effect.choice({effectWords.begin(), effectWords.end()}));
    const auto only = [&](const Reader& setting, bool applies) {
        if (setting.present() && !applies) {
            setting.fail(translate("Scenario", "This does not go with the effect “{0}”.")
                             .with(effectWords.at(static_cast<size_t>(fault.effect))));
        }
        return setting;
    };
    const bool answers = fault.effect == Fault::Effect::Status;
    const bool slows = fault.effect == Fault::Effect::Slowdown;
    if ((answers && !status.present()) || (slows && !slowdown.present())) {
        value.fail(translate("Scenario",
                             "A fault needs a status, a slowdown or an effect: hang, refuse, stall, reset or cut."));
    }
    keep(fault.status, wholeIn<int>(only(status, answers)));
    keep(fault.slowdown, numberIn(only(slowdown, slows)));
    fault.retryAfter = only(value["retry_after"], answers).duration();
    keep(fault.after, only(value["after"], answers || fault.effect == Fault::Effect::Reset).duration());
    value.rejectUnknownKeys();
    return fault;
}

Provider readProvider(Reader value) {
    Provider provider{.name = value.key(),
                      .headersAfter = readTiming(value["headers_after"]),
                      .bodyFor = readTiming(value["body_for"]),
                      .perInputToken = value["per_input_token"].duration().value_or(Duration()),
                      .perOutputToken = value["per_output_token"].duration().value_or(Duration()),
                      .maxConcurrency = wholeIn(value["max_concurrency"]),
                      .requestsPerMinute = wholeIn(value["requests_per_minute"]),
                      .tokensPerMinute = wholeIn(value["tokens_per_minute"]),
                      .retryAfter = value["retry_after"].duration(),
                      .slowsAbove = wholeIn(value["slows_above"])};
    for (const Reader& item : value["faults"].items()) {
        provider.faults.push_back(readFault(item));
    }
    value.rejectUnknownKeys();
    return provider;
}

/// Each is a switch, or a map of settings that turns it on.
void readSafeguards(Reader& root, Scenario& scenario) {
    if (Reader cooldown = root["cooldown"]; cooldown.isMap()) {
        keep(scenario.cooldown.base, cooldown["base"].duration());
        keep(scenario.cooldown.max, cooldown["max"].duration());
        cooldown.rejectUnknownKeys();
    } else if (!cooldown.boolean().value_or(true)) {
        scenario.cooldown.base = {};
    }
    if (Reader breaker = root["breaker"]; breaker.isMap()) {
        scenario.breaker.enabled = breaker["enabled"].boolean().value_or(true);
        keep(scenario.breaker.failureThreshold, wholeIn<int>(breaker["failures"]));
        keep(scenario.breaker.openFor, breaker["open_for"].duration());
        breaker.rejectUnknownKeys();
    } else {
        keep(scenario.breaker.enabled, breaker.boolean());
    }
    if (Reader checks = root["health_checks"]; checks.isMap()) {
        scenario.healthChecks.enabled = checks["enabled"].boolean().value_or(true);
        keep(scenario.healthChecks.interval, checks["every"].duration());
        keep(scenario.healthChecks.timeout, checks["timeout"].duration());
        keep(scenario.healthChecks.downAfter, wholeIn<int>(checks["down_after"]));
        keep(scenario.healthChecks.upAfter, wholeIn<int>(checks["up_after"]));
        checks.rejectUnknownKeys();
    } else {
        keep(scenario.healthChecks.enabled, checks.boolean());
    }
}

PolicyChange readPolicyChange(Reader value) {
    PolicyChange change;
    keep(change.at, value["at"].required().duration());
    keep(change.restores, value["restore"].boolean());
    Reader set = value["set"];
    change.set = policy::readApiFields(set).patch;
    set.rejectUnknownKeys();
    value.rejectUnknownKeys();
    return change;
}

Scenario readScenario(Reader& root, const std::filesystem::path& folder) {
    Scenario scenario;
    keep(scenario.name, root["name"].text());
    keep(scenario.description, root["description"].text());
    for (const Reader& note : root["notes"].items()) {
        scenario.notes.push_back(note.text().value_or(""));
    }
    const std::vector<std::string> names = engine::releaseNames();
    if (const auto release = root["release"].choice({names.begin(), names.end()})) {
        scenario.release = engine::releases.at(*release);
    }
    scenario.duration = root["duration"].duration();
    keep(scenario.gateways, wholeIn(root["gateways"]));
    for (const Reader& item : root["traffic"].required().items()) {
        scenario.traffic.push_back(readTraffic(item, folder));
    }
    for (const Reader& entry : root["routes"].required().entries()) {
        scenario.routes.push_back(readRoute(entry));
    }
    for (const Reader& entry : root["providers"].required().entries()) {
        scenario.providers.push_back(readProvider(entry));
    }
    readSafeguards(root, scenario);
    for (const Reader& item : root["policy_changes"].items()) {
        scenario.policyChanges.push_back(readPolicyChange(item));
    }
    scenario.objective = readObjective(root["objective"]);
    root.rejectUnknownKeys();
    return scenario;
}

void collectLines(const Node& node, const std::string& path, std::map<std::string, int>& lines) {
    lines.emplace(foldedName(path), node.line);
    for (size_t index = 0; index < node.children.size(); ++index) {
        const Node& child = node.children[index];
        collectLines(child,
                     node.type == Node::Type::List ? fmt::format("{}[{}]", path, index)
                                                   : path + '.' + printable(child.key),
                     lines);
    }
}

/// Gives each problem the line of its field or, where the file has a short form or leaves it out, of what holds it.
Diagnostics withLines(Diagnostics problems, const Node& document) {
    std::map<std::string, int> lines;
    if (!problems.empty()) {
        collectLines(document, {}, lines);
    }
    for (Diagnostic& problem : problems) {
        std::string path = foldedName('.' + problem.key);
        while (!lines.contains(path)) {
            path.erase(path.find_last_of(".["));
        }
        problem.line = lines[path];
    }
    return problems;
}

} // namespace

Parsed<Scenario> parseScenario(std::string_view yaml, const std::filesystem::path& folder) {
    const Parsed<Node> document = parseYaml(yaml);
    if (!document) {
        return tl::unexpected(document.error());
    }
    if (document->type != Node::Type::Map) {
        return rejected(document->line,
                        translate("Scenario", "This is not a scenario: it needs traffic, routes and providers."));
    }
    Diagnostics problems;
    Reader root(*document, problems, Reader::Keys::Relaxed);
    const Reader version = root["version"];
    if (const auto number = version.real(1, 1e9); number > scenarioVersion) {
        return rejected(version.line(),
                        translate("Scenario", "This scenario is of version {0}, and this Spillway reads "
                                              "version {1}. Update Spillway to open it.")
                            .with(*number, scenarioVersion));
    }
    Scenario scenario = readScenario(root, folder);
    if (problems.empty()) {
        problems = withLines(problemsOf(scenario), *document);
    }
    return unlessProblems(std::move(scenario), std::move(problems));
}

Parsed<Scenario> loadScenario(const std::filesystem::path& file) {
    const Result<std::string> text = readFile(file, maxDocumentBytes);
    std::error_code ignored;
    return text ? parseScenario(*text, std::filesystem::absolute(file, ignored).parent_path())
                : rejected(0, text.error());
}

} // namespace spillway::lab
