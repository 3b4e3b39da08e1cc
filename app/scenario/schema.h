#pragma once

#include "base/amounts.h"
#include "base/translate.h"
#include "scenario/schema_kinds.h"

// Every key of a scenario, in the order in which files are written. The reader, the writer, validation and the form
// each call declare() with their own `key(member, kind, Key)`. A member's default is the key's, and a std::optional
// member may be left without a value. Rules that tie several keys together are in validation.cpp.
namespace spillway::lab::schema {

using namespace std::chrono_literals;
using enum Presence;
using enum TimeUnit;

inline constexpr int64_t largestCount = 1'000'000'000;
inline constexpr Whole count{1, largestCount};
inline constexpr Time moment{Minutes, 0s, longestScenario};
inline constexpr Number perSecond{0, maxRate};

/// Rolter's settings and Retry-After have nothing finer.
constexpr Time wholeSeconds(Duration min = {}) {
    return {.shownIn = Seconds, .min = min, .inWholeSeconds = true};
}

inline bool isSteady(const RateSteps& steps) {
    return steps.size() == 1 && steps.front().at == 0s;
}

/// That of a route which names none.
inline engine::RouteStrategy impliedStrategy(const Route& route) {
    const bool weighs = std::ranges::any_of(route.targets, [](const Target& target) { return target.weight != 1; });
    return weighs ? engine::RouteStrategy::Weighted : engine::RouteStrategy::RoundRobin;
}

inline Word<engine::Release> releases() {
    Word<engine::Release> words;
    for (const engine::Release release : engine::releases) {
        const std::string label =
            profileOf(release).hasVersionNumber ? std::string(name(release)) : translate("Form", "as documented");
        words.options.push_back({release, name(release), label});
    }
    return words;
}

inline Word<Method> methods() {
    Word<Method> words;
    for (const Method method : {Method::Get, Method::Post, Method::Put, Method::Patch, Method::Delete}) {
        words.options.push_back({method, name(method), std::string(name(method))});
    }
    return words;
}

// clang-format off
inline Word<Timing::Shape> timingShapes() {
    return {{{Timing::Shape::Constant,    "constant",    translate("Form", "Constant")},
             {Timing::Shape::Exponential, "exponential", translate("Form", "Exponential"), "mean"},
             {Timing::Shape::LogNormal,   "log_normal",  translate("Form", "Log-normal"),  "median"},
             {Timing::Shape::Measured,    "measured",    translate("Form", "Measured")}}};
}

inline Word<Caller> sdks() {
    return {{{Caller::openAiSdk(),    "openai-sdk",    translate("Form", "OpenAI SDK")},
             {Caller::anthropicSdk(), "anthropic-sdk", translate("Form", "Anthropic SDK")}}};
}

inline Word<engine::RouteStrategy> strategies() {
    return {{{engine::RouteStrategy::RoundRobin, strategyWords[0], translate("Form", "Round robin")},
             {engine::RouteStrategy::Weighted,   strategyWords[1], translate("Form", "Weighted")},
             {engine::RouteStrategy::Random,     strategyWords[2], translate("Form", "Random")}}};
}

inline Word<Fault::Effect> effects() {
    return {{{Fault::Effect::Status,   "status",   translate("Form", "Answers with a status"), "status"},
             {Fault::Effect::Hang,     "hang",     translate("Form", "Hangs")},
             {Fault::Effect::Refuse,   "refuse",   translate("Form", "Refuses connections")},
             {Fault::Effect::Stall,    "stall",    translate("Form", "Stalls connections")},
             {Fault::Effect::Reset,    "reset",    translate("Form", "Resets calls")},
             {Fault::Effect::Slowdown, "slowdown", translate("Form", "Slows down"), "slowdown"},
             {Fault::Effect::Cut,      "cut",      translate("Form", "Cuts streams")},
             {Fault::Effect::Silence,  "silence",  translate("Form", "Goes silent in mid-stream")}}};
}

/// A constant has no key, and percentile_keys.h has those of measured times. {0} is the Distribution's noun.
void declare(const Timing& timing, auto key) {
    using enum Timing::Shape;
    key(&Timing::typical, Time{Milliseconds}, {.label = translate("Form", "{0}, always"),
        .onlyIf = {timing.shape == Constant}, .sharesBox = true});
    key(&Timing::typical, Time{Milliseconds}, {.name = "mean", .label = translate("Form", "{0}, mean"),
        .presence = Required, .onlyIf = {timing.shape == Exponential}, .sharesBox = true});
    key(&Timing::typical, Time{Milliseconds, 1us}, {.name = "median", .label = translate("Form", "{0}, median"),
        .presence = Required, .onlyIf = {timing.shape == LogNormal}, .sharesBox = true});
    key(&Timing::p99, Time{Milliseconds}, {.name = "p99", .label = translate("Form", "{0}, p99"),
        .presence = Required, .onlyIf = {timing.shape == LogNormal}});
}

void declare(const Caller& /*caller*/, auto key) {
    key(&Caller::retries, Whole{0, 100}, {.name = "retries", .label = translate("Form", "Caller's retries"),
        .presence = Written});
    key(&Caller::timeout, Time{Seconds, 1ms}, {.name = "timeout", .label = translate("Form", "Caller's timeout"),
        .presence = Written});
    key(&Caller::longestHint, Time{Seconds}, {.name = "longest_retry_after",
        .label = translate("Form", "Longest Retry-After"), .blank = translate("Form", "No limit"), .none = "any"});
    key(&Caller::sendsIdempotencyKey, Switch{}, {.name = "idempotency_key",
        .label = translate("Form", "Sends an Idempotency-Key")});
}

void declare(const RateStep& /*step*/, auto key) {
    key(&RateStep::at, moment, {.name = "at", .label = translate("Form", "From"), .presence = Required});
    key(&RateStep::rate, perSecond, {.name = "rate", .label = translate("Form", "Rate"),
        .unit = translate("Form", "per second"), .presence = Required});
}

void declare(const Burst& burst, auto key) {
    key(&Burst::at, moment, {.name = "at", .label = translate("Form", "At"), .presence = Written});
    key(&Burst::requests, Whole{1, 1'000'000}, {.name = "requests", .label = translate("Form", "Requests"),
        .presence = Required});
    key(&Burst::over, Time{Seconds, 0s, longestScenario}, {.name = "over", .label = translate("Form", "Over")});
    key(&Burst::every, Time{Minutes, std::max<Duration>(burst.over, 1ms), longestScenario}, {.name = "every",
        .label = translate("Form", "Every"), .blank = translate("Form", "Once")});
}

void declare(const Traffic::Size& /*size*/, auto key) {
    key(&Traffic::Size::firstToken, Distribution{}, {.name = "first_token",
        .label = translate("Form", "To the first token")});
    key(&Traffic::Size::rest, Distribution{}, {.name = "rest", .label = translate("Form", "From there to the last")});
}

void declare(const Traffic& traffic, auto key) {
    key(&Traffic::model, Reference::Route, {.name = "model", .label = translate("Form", "Model"),
        .presence = Required});
    key(&Traffic::rate, Rate{{translate("Form", "Add a step"), translate("Form", "Step %1")}}, {.name = "rate",
        .label = translate("Form", "Steps")});
    key(&Traffic::bursts, List{translate("Form", "Add a burst"), translate("Form", "Burst %1")}, {.name = "bursts",
        .label = translate("Form", "Bursts")});
    key(&Traffic::agents, Whole{1, maxAgents}, {.name = "agents", .label = translate("Form", "Agents"),
        .hint = translate("Form", "Each waits for its answer"), .blank = translate("Form", "None")});
    key(&Traffic::thinkTime, Distribution{}, {.name = "think_time", .label = translate("Form", "Think time"),
        .onlyIf = {traffic.agents.has_value(), translate("Scenario", "Only agents have a think time.")}});
    key(&Traffic::scale, Number{0.0001, 10'000}, {.name = "scale", .label = translate("Form", "Scale"),
        .hint = translate("Form", "Multiplies all of the above"), .unit = translate("Form", "times")});
    const std::string each =
        traffic.trace ? translate("Form", "Where the trace has none") : translate("Form", "Of each request");
    key(&Traffic::inputTokens, Whole{0, largestCount}, {.name = "input_tokens",
        .label = translate("Form", "Input tokens"), .hint = each, .blank = translate("Form", "Not given")});
    key(&Traffic::outputTokens, Whole{0, largestCount}, {.name = "output_tokens",
        .label = translate("Form", "Output tokens"), .hint = each, .blank = translate("Form", "Not given")});
    key(&Traffic::maxTokens, count, {.name = "max_tokens", .label = translate("Form", "Max tokens"),
        .hint = translate("Form", "Some providers charge by it"), .blank = translate("Form", "Not given")});
    key(&Traffic::seenWait, Time{Seconds, 0s, longestCall}, {.name = "seen_wait",
        .label = translate("Form", "Wait that was seen"), .blank = translate("Form", "Not given")});
    key(&Traffic::seenSuccess, Share{.mayBeZero = true}, {.name = "seen_success",
        .label = translate("Form", "Success that was seen"), .blank = translate("Form", "Not given")});
    key(&Traffic::guessesRetries, Switch{}, {.name = "retries_guessed",
        .label = translate("Form", "Retries are a guess")});
    key(&Traffic::stream, Share{.mayBeZero = true}, {.name = "stream", .label = translate("Form", "Share that streams"),
        .hint = translate("Form", "The rest hold a worker to the end")});
    key(&Traffic::method, methods(), {.name = "method", .label = translate("Form", "Method"),
        .hint = translate("Form", "Matters to middleware chains")});
    key(&Traffic::size, Record{}, {.name = "size", .label = translate("Form", "Time that a request adds on every try")});
    key(&Traffic::caller, Record{}, {.name = "caller", .label = translate("Form", "Callers"),
        .hint = translate("Form", "Their retries multiply the gateway's."), .presence = Written, .startsRow = true});
    key(&Traffic::trace, Trace{}, {.name = "trace"});
}

void declare(const Objective& /*objective*/, auto key) {
    key(&Objective::success, Share{}, {.name = "success", .label = translate("Form", "Success")});
    key(&Objective::p99, Time{Seconds, 1ms}, {.name = "p99", .label = translate("Form", "p99 under"),
        .blank = translate("Form", "Any")});
    key(&Objective::firstTokenP99, Time{Seconds, 1ms}, {.name = "first_token_p99",
        .label = translate("Form", "First-token p99"), .blank = translate("Form", "Any")});
}

void declare(const Target& /*target*/, auto key) {
    key(&Target::provider, Reference::Provider, {.name = "provider", .label = translate("Form", "Provider"),
        .presence = Required});
    key(&Target::weight, Whole{1, 1'000'000}, {.name = "weight", .label = translate("Form", "Weight")});
}

void declare(const Route& /*route*/, auto key) {
    key(&Route::targets, List{translate("Form", "Add a target"), translate("Form", "Target %1"), List::Layout::OneLine},
        {.name = "targets", .label = translate("Form", "Targets"), .presence = Required});
    key(&Route::strategy, strategies(), {.name = "strategy", .label = translate("Form", "Strategy"),
        .hint = translate("Form", "Only Weighted uses the weights."), .presence = Written});
    key(&Route::concurrency, count, {.name = "concurrency", .label = translate("Form", "Requests at once"),
        .hint = translate("Form", "For each gateway"), .blank = translate("Form", "No limit")});
    key(&Route::retries, Whole{0, 100}, {.name = "retries", .label = translate("Form", "Max retries"),
        .blank = translate("Form", "The policy's"), .heading = translate("Form", "In place of the policy's")});
    key(&Route::timeout, wholeSeconds(), {.name = "timeout", .label = translate("Form", "Response headers"),
        .blank = translate("Form", "The policy's")});
    key(&Route::objective, Record{}, {.name = "objective", .label = translate("Form", "Its own objective"),
        .blank = translate("Form", "The scenario's")});
}

void declare(const Fault& fault, auto key) {
    using Effect = Fault::Effect;
    const Word<Effect> words = effects();
    const auto with = [&](auto... effect) {
        const Message otherwise = translate("Scenario", "This does not go with the effect “{0}”.");
        return Condition{((fault.effect == effect) || ...), otherwise.with(words.of(fault.effect).word)};
    };
    key(&Fault::from, moment, {.name = "from", .label = translate("Form", "From"), .presence = Written,
        .startsRow = true});
    key(&Fault::to, moment, {.name = "to", .label = translate("Form", "To"), .blank = translate("Form", "The end")});
    key(&Fault::share, Share{}, {.name = "share", .label = translate("Form", "Share of calls"),
        .isHidden = fault.blocksConnections()});
    key(&Fault::effect, words, {.name = "effect", .label = translate("Form", "What happens"),
        .presence = words.of(fault.effect).key.empty() ? Written : Implied});
    key(&Fault::status, Whole{400, 599}, {.name = "status", .label = translate("Form", "Status"), .presence = Written,
        .onlyIf = with(Effect::Status), .startsRow = true});
    key(&Fault::retryAfter, wholeSeconds(), {.name = "retry_after", .label = translate("Form", "Retry-After"),
        .blank = translate("Form", "Not sent"), .onlyIf = with(Effect::Status)});
    key(&Fault::slowdown, Number{1, 10'000}, {.name = "slowdown", .label = translate("Form", "Slowdown"),
        .unit = translate("Form", "times"), .presence = Written, .onlyIf = with(Effect::Slowdown), .startsRow = true});
    key(&Fault::after, Time{Milliseconds}, {.name = "after", .label = translate("Form", "Comes after"),
        .onlyIf = with(Effect::Status, Effect::Reset)});
}

void declare(const Provider& /*provider*/, auto key) {
    const std::string noLimit = translate("Form", "No limit");
    key(&Provider::headersAfter, Distribution{}, {.name = "headers_after", .label = translate("Form", "Headers"),
        .heading = translate("Form", "How long it takes")});
    key(&Provider::bodyFor, Distribution{.noun = translate("Form", "Body")}, {.name = "body_for",
        .label = translate("Form", "Streamed body")});
    key(&Provider::perInputToken, Time{Milliseconds, 0s, 1s}, {.name = "per_input_token",
        .label = translate("Form", "Each input token"), .hint = translate("Form", "Added to the headers")});
    key(&Provider::perOutputToken, Time{Milliseconds, 0s, 10s}, {.name = "per_output_token",
        .label = translate("Form", "Each output token"), .hint = translate("Form", "Added to the body")});
    key(&Provider::pace, Number{0.0001, 10'000}, {.name = "pace", .label = translate("Form", "Pace"),
        .hint = translate("Form", "Multiplies all its times"), .unit = translate("Form", "times")});
    key(&Provider::maxConcurrency, count, {.name = "max_concurrency", .label = translate("Form", "Calls at once"),
        .blank = noLimit, .heading = translate("Form", "When it answers 429")});
    key(&Provider::requestsPerMinute, count, {.name = "requests_per_minute",
        .label = translate("Form", "Requests a minute"), .blank = noLimit});
    key(&Provider::tokensPerMinute, Whole{1, 1000 * largestCount}, {.name = "tokens_per_minute",
        .label = translate("Form", "Tokens a minute"), .blank = noLimit});
    key(&Provider::inputTokensPerMinute, Whole{1, 1000 * largestCount}, {.name = "input_tokens_per_minute",
        .label = translate("Form", "Input tokens a minute"), .blank = noLimit});
    key(&Provider::outputTokensPerMinute, Whole{1, 1000 * largestCount}, {.name = "output_tokens_per_minute",
        .label = translate("Form", "Output tokens a minute"), .blank = noLimit});
    key(&Provider::limitWindow, Time{Seconds, 1s, 1min}, {.name = "limit_window",
        .label = translate("Form", "Enforced over"), .hint = translate("Form", "1 enforces them by the second")});
    key(&Provider::limitsFrom, Time{Seconds, 0s, longestCall}, {.name = "limits_from",
        .label = translate("Form", "Limits hold from")});
    key(&Provider::retryAfter, wholeSeconds(), {.name = "retry_after", .label = translate("Form", "Retry-After"),
        .blank = translate("Form", "Not sent")});
    key(&Provider::computesRetryAfter, Switch{}, {.name = "computes_retry_after",
        .label = translate("Form", "Computes Retry-After from the limit")});
    key(&Provider::countsRefused, Switch{}, {.name = "counts_refused",
        .label = translate("Form", "Refused requests count too")});
    key(&Provider::chargesMaxTokens, Switch{}, {.name = "charges_max_tokens",
        .label = translate("Form", "Charges by max tokens")});
    key(&Provider::slowsAbove, count, {.name = "slows_above", .label = translate("Form", "Slows above"),
        .hint = translate("Form", "In step with its load"), .blank = translate("Form", "Never"),
        .unit = translate("Form", "open calls")});
    key(&Provider::seenRate, perSecond, {.name = "seen_rate", .label = translate("Form", "Load that was seen"),
        .blank = translate("Form", "Not given"), .unit = translate("Form", "per second")});
    key(&Provider::possibleLimit, count, {.name = "possible_limit",
        .label = translate("Form", "Possible limit a minute"), .blank = translate("Form", "Not given")});
    key(&Provider::seenOpen, count, {.name = "seen_open", .label = translate("Form", "Most that was seen"),
        .blank = translate("Form", "Not given"), .unit = translate("Form", "open calls")});
    key(&Provider::faults, List{}, {.name = "faults", .isHidden = true});
}

void declare(const engine::CooldownSettings& /*cooldown*/, auto key) {
    using Cooldown = engine::CooldownSettings;
    key(&Cooldown::base, wholeSeconds(), {.name = "base", .label = translate("Form", "Cooldown after a failure"),
        .hint = translate("Form", "0 turns it off"), .presence = Written});
    key(&Cooldown::max, wholeSeconds(), {.name = "max", .label = translate("Form", "Longest cooldown"),
        .presence = Written});
}

void declare(const engine::BreakerSettings& /*breaker*/, auto key) {
    using Breaker = engine::BreakerSettings;
    key(&Breaker::enabled, Switch{}, {.name = "enabled", .label = translate("Form", "Circuit breaker")});
    key(&Breaker::failureThreshold, Whole{1, 1'000'000}, {.name = "failures", .label = translate("Form", "Opens after"),
        .unit = translate("Form", "failures"), .presence = Written});
    key(&Breaker::openFor, wholeSeconds(1s), {.name = "open_for", .label = translate("Form", "Stays open for"),
        .presence = Written});
}

void declare(const engine::HealthCheckSettings& /*checks*/, auto key) {
    using Checks = engine::HealthCheckSettings;
    key(&Checks::enabled, Switch{}, {.name = "enabled", .label = translate("Form", "Health checks")});
    key(&Checks::interval, wholeSeconds(1s), {.name = "every", .label = translate("Form", "Check every"),
        .presence = Written});
    key(&Checks::timeout, wholeSeconds(1s), {.name = "timeout", .label = translate("Form", "Check timeout"),
        .presence = Written});
    key(&Checks::downAfter, Whole{1, 1000}, {.name = "down_after", .label = translate("Form", "Down after"),
        .unit = translate("Form", "failures"), .presence = Written});
    key(&Checks::upAfter, Whole{1, 1000}, {.name = "up_after", .label = translate("Form", "Up after"),
        .unit = translate("Form", "passes"), .presence = Written});
}

void declare(const GatewayOutage& /*outage*/, auto key) {
    key(&GatewayOutage::gateway, Whole{1, maxGateways}, {.name = "gateway", .label = translate("Form", "Gateway"),
        .presence = Written});
    key(&GatewayOutage::from, moment, {.name = "from", .label = translate("Form", "Lost at"), .presence = Required});
    key(&GatewayOutage::to, moment, {.name = "to", .label = translate("Form", "Back at"),
        .blank = translate("Form", "Never")});
}

void declare(const PolicyChange& /*change*/, auto key) {
    key(&PolicyChange::at, moment, {.name = "at", .label = translate("Form", "At"), .presence = Required});
    key(&PolicyChange::restores, Switch{}, {.name = "restore",
        .label = translate("Form", "First go back to the rehearsed policy")});
    key(&PolicyChange::set, PolicyFields{}, {.name = "set", .blank = translate("Form", "Unchanged")});
}

void declare(const TwinRecord& /*twin*/, auto key) {
    key(&TwinRecord::measuredUntil, Text{}, {.name = "measured_until", .label = translate("Form", "Measured until")});
    key(&TwinRecord::watched, Time{Seconds, 0s, longestScenario}, {.name = "watched",
        .label = translate("Form", "Watched for")});
    key(&TwinRecord::rate, perSecond, {.name = "seen_rate", .label = translate("Form", "Load that was seen"),
        .unit = translate("Form", "per second"), .presence = Required});
    key(&TwinRecord::mismatch, Text{.hasLines = true}, {.name = "mismatch",
        .label = translate("Form", "Where it does not match")});
}

void declare(const Scenario& /*scenario*/, auto key) {
    key(&Scenario::name, Text{}, {.name = "name", .label = translate("Form", "Name"), .group = "about"});
    key(&Scenario::description, Text{.hasLines = true}, {.name = "description",
        .label = translate("Form", "Description"), .group = "about"});
    key(&Scenario::notes, Lines{}, {.name = "notes", .label = translate("Form", "Notes"),
        .hint = translate("Form", "One a line, such as what was measured or assumed."), .group = "about"});
    key(&Scenario::release, releases(), {.name = "release", .label = translate("Form", "Release"),
        .hint = translate("Form", "Used where the deployment's is not known."), .blank = translate("Form", "None"),
        .group = "about"});
    key(&Scenario::twin, Record{}, {.name = "twin", .label = translate("Form", "Twin of a deployment"),
        .group = "about"});
    key(&Scenario::duration, Time{Minutes, 1ms, longestScenario}, {.name = "duration",
        .label = translate("Form", "Duration")});
    key(&Scenario::gateways, Whole{1, maxGateways}, {.name = "gateways", .label = translate("Form", "Gateways")});
    key(&Scenario::traffic, List{.addText = translate("Form", "Add traffic"), .layout = List::Layout::BlockEach},
        {.name = "traffic", .label = translate("Form", "Traffic"), .presence = Required});
    key(&Scenario::routes, Named<Route>{&Route::model, translate("Form", "Model"), translate("Form", "Add a route")},
        {.name = "routes", .label = translate("Form", "Routes"), .presence = Required});
    key(&Scenario::providers,
        Named<Provider>{&Provider::name, translate("Form", "Name"), translate("Form", "Add a provider")},
        {.name = "providers", .label = translate("Form", "Providers"), .presence = Required});
    key(&Scenario::cooldown, Safeguard{}, {.name = "cooldown", .group = "safeguards"});
    key(&Scenario::breaker, Safeguard{}, {.name = "breaker", .group = "safeguards"});
    key(&Scenario::healthChecks, Safeguard{}, {.name = "health_checks", .group = "safeguards"});
    key(&Scenario::gatewayOutages, List{translate("Form", "Add a gateway outage"), translate("Form", "Outage %1")},
        {.name = "gateway_outages", .label = translate("Form", "Gateway outages")});
    key(&Scenario::policyChanges, List{translate("Form", "Add a policy change")}, {.name = "policy_changes",
        .label = translate("Form", "Policy changes")});
    key(&Scenario::objective, Record{}, {.name = "objective", .blank = localDecimal(100 * objective::impliedSuccess, 2),
        .group = "objective"});
}
// clang-format on

} // namespace spillway::lab::schema
