#include "advice/advice.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"
#include "engine/config.h"

#include <cmath>

namespace spillway::policy {
namespace {

/// Above this share of busy workers, waits grow steeply.
constexpr double busyShareLimit = 0.85;
/// Stands for a call's length where none was measured. Few model calls are quicker.
constexpr Duration quickCall = std::chrono::seconds(1);

constexpr size_t mostRoutesNamed = 4;

/// To two significant digits, within the field's range.
Value roundValue(Field field, double value, double (*round)(double)) {
    const double step = std::pow(10.0, std::max(0.0, std::floor(std::log10(std::max(value, 1.0))) - 1));
    return static_cast<Value>(std::clamp(round(value / step) * step, 1.0, static_cast<double>(spec(field).max)));
}

Value roundedUp(Field field, double value) {
    return roundValue(field, value, [](double steps) { return std::ceil(steps); });
}

Value roundedDown(Field field, double value) {
    return roundValue(field, value, [](double steps) { return std::floor(steps); });
}

std::string wholeAmount(Value value) {
    return localNumber(static_cast<double>(value));
}

class Adviser {
public:
    Adviser(const Policy& policy, const Facts& facts) : m_policy(policy), m_facts(facts) {}

    std::vector<Advice> run() {
        const Problems problems = enabledProblems(m_policy);
        const auto isSound = [&](Panel panel) {
            return std::ranges::count(problems, panel, [](const Problem& each) { return spec(each.field).panel; }) == 0;
        };
        if (isSound(Panel::Queue) && m_policy.queueEnabled()) {
            checkWorkers();
            checkQueueLength();
        }
        if (isSound(Panel::Timeouts)) {
            checkHeaderTimeout();
        }
        if (isSound(Panel::Retries)) {
            checkRetryCount();
            checkBackoff();
            checkSingleTargets();
        }
        checkOverrides();
        std::ranges::stable_partition(m_advice, &Advice::isWarning);
        return std::move(m_advice);
    }

private:
    Advice& add(std::string_view id, Field field, std::string title, std::string reason) {
        return m_advice.emplace_back(
            Advice{.id = id, .field = field, .title = std::move(title), .reason = std::move(reason)});
    }

    void offer(Advice& advice, Value value) const {
        if (value != m_policy[advice.field]) {
            advice.fix[advice.field] = value;
            const bool isTime = advice.field == Field::BaseBackoff || advice.field == Field::HeaderTimeout;
            const std::string amount = isTime ? wholeAmount(value) + ' ' + unit(advice.field) : wholeAmount(value);
            advice.fixLabel = translate("Advice", "Set {0} to {1}").with(label(advice.field), amount);
        }
    }

    [[nodiscard]] Value workerCount() const { return engine::effectiveWorkers(m_policy, m_facts.release); }
    [[nodiscard]] double workers() const { return static_cast<double>(workerCount()); }
    [[nodiscard]] bool followsRetries(const Facts::Route& route) const {
        return !m_profile.honoursRouteOverrides || !route.retries;
    }

    /// Of the routes that follow Max retries. Nothing if the routes are not known, or their attempts have no such
    /// bound.
    [[nodiscard]] std::optional<Value> mostTargets() const {
        Value most = 0;
        for (const Facts::Route& route : m_facts.routes) {
            if (followsRetries(route)) {
                if (route.hasMoreAttempts) {
                    return std::nullopt;
                }
                most = std::max<Value>(most, std::ssize(route.providers));
            }
        }
        return m_facts.routes.empty() ? std::nullopt : std::optional(most);
    }

    [[nodiscard]] Value mostAttempts() const {
        return std::min<Value>(m_policy.maxRetries() + 1, mostTargets().value_or(INT32_MAX));
    }

    void checkWorkers() {
        const auto needOf = [](const Facts::Load& load) { return load.rate * toSeconds(load.perCall); };
        const auto busiest = std::ranges::max_element(m_facts.loads, {}, needOf);
        if (busiest == m_facts.loads.end() || needOf(*busiest) <= busyShareLimit * workers()) {
            return;
        }
        const double need = needOf(*busiest);
        const std::string name = printable(busiest->provider);
        const std::string limit = localRounded(workers() / toSeconds(busiest->perCall));
        const int64_t fewestWorkers = std::llround(std::ceil(need));
        Advice& advice =
            add("too_few_workers", Field::Workers, translate("Advice", "Too few workers for “{0}”.").with(name),
                translate("Advice",
                          "A gateway had up to {0} calls a second for it, of {1} each, which takes %Ln workers with "
                          "none to spare.",
                          nullptr, fewestWorkers)
                        .with(localRounded(busiest->rate), localSpan(busiest->perCall)) +
                    ' ');
        if (busiest->sharesTimes) {
            advice.reason += translate("Advice", "That time is the mean of its routes.") + ' ';
        }
        if (m_profile.honoursWorkers) {
            advice.reason +=
                translate("Advice", "With %Ln workers, it can make {0} calls a second.", nullptr, workerCount())
                    .with(limit);
            // Square-root staffing: chance bunches arrivals by about the root of the load.
            offer(advice, roundedUp(Field::Workers, std::max(need + 2 * std::sqrt(need), need * 1.25)));
            return;
        }
        advice.field = Field::QueueEnabled;
        const int64_t enoughGateways =
            std::llround(std::ceil(need * static_cast<double>(m_facts.gateways) / busyShareLimit));
        advice.reason +=
            translate("Advice",
                      "Rolter {2} has one worker, for {0} calls a second. Upgrade, run %Ln gateways instead of {1}, "
                      "or turn the queue off, after which nothing limits the calls to a provider.",
                      nullptr, enoughGateways)
                .with(limit, wholeAmount(m_facts.gateways), engine::name(m_facts.release));
        advice.fix[Field::QueueEnabled] = 0;
        advice.fixLabel = translate("Advice", "Turn the queue off");
    }

    void checkQueueLength() {
        const auto slowest = std::ranges::max_element(m_facts.loads, {}, &Facts::Load::perCall);
        const bool isMeasured = slowest != m_facts.loads.end();
        Duration perCall = isMeasured ? slowest->perCall : quickCall;
        if (m_policy.headerTimeout() > Duration::zero()) {
            perCall = std::min<Duration>(perCall, m_policy.headerTimeout());
        }
        const Duration blocked = m_policy.isEnabled(Field::BlockTimeout) ? m_policy.blockTimeout() : Duration();
        const Duration wait = blocked + scaled(perCall, static_cast<double>(m_policy.capacity()) / workers());
        if (wait <= m_facts.callerTimeout) {
            return;
        }
        const std::string pace =
            isMeasured ? translate("Advice", "A call takes {0} on the routes through “{1}”.")
                             .with(localSpan(perCall), printable(slowest->provider))
                       : translate("Advice", "Suppose that a call takes only {0}.").with(localSpan(perCall));
        Advice& advice =
            add("queue_outlasts_callers", Field::Capacity,
                translate("Advice", "A full queue holds requests longer than callers wait."),
                pace + ' ' +
                    translate("Advice",
                              "Then the last of %Ln requests waits {0}, with {1} served at a time. The SDKs give "
                              "up after {2}, and the gateway still makes the abandoned calls.",
                              nullptr, m_policy.capacity())
                        .with(localSpan(wait), wholeAmount(workerCount()), localSpan(m_facts.callerTimeout)));
        offer(advice,
              roundedDown(Field::Capacity, workers() * toSeconds(m_facts.callerTimeout / 2) / toSeconds(perCall)));
    }

    /// False if every route that uses the provider has a timeout of its own.
    [[nodiscard]] bool followsTimeout(const std::string& provider) const {
        return !m_profile.honoursRouteOverrides || m_facts.routes.empty() ||
               std::ranges::any_of(m_facts.routes, [&](const Facts::Route& route) {
                   return !route.timeout && std::ranges::count(route.providers, provider) > 0;
               });
    }

    void checkHeaderTimeout() {
        Duration slowest{};
        std::string name;
        for (const Facts::Load& load : m_facts.loads) {
            if (load.slowest > slowest && followsTimeout(load.provider)) {
                slowest = *load.slowest;
                name = printable(load.provider);
            }
        }
        // The floor may be a bucket's lower end, and the next bound is up to 2.5 times that.
        const Value ample = roundedUp(Field::HeaderTimeout, 3 * toSeconds(slowest));
        if (m_policy.headerTimeout() == Duration::zero()) {
            const std::string reason =
                m_policy.queueEnabled()
                    ? translate("Advice",
                                "A call that a provider never answers keeps its worker for good. After %Ln such calls, "
                                "a gateway sends that provider nothing more.",
                                nullptr, workerCount())
                    : translate("Advice", "A request that a provider never answers tries no other target, and its "
                                          "caller waits the {0} that the SDKs allow.")
                          .with(localSpan(m_facts.callerTimeout));
            offer(add("timeout_off", Field::HeaderTimeout, translate("Advice", "Calls have no time limit."), reason),
                  std::max(ample, spec(Field::HeaderTimeout).initial));
        } else if (slowest >= m_policy.headerTimeout()) {
            offer(add("timeout_below_p99", Field::HeaderTimeout,
                      translate("Advice", "The timeout would cut off calls that get an answer."),
                      translate("Advice",
                                "On the routes through “{2}”, the slowest 1% averaged at least {0} to the first byte, "
                                "and the timeout is {1}. A call that is cut off may still be billed.")
                          .with(localSpan(slowest), localSpan(m_policy.headerTimeout()), name)),
                  ample);
        }
    }

    void checkRetryCount() {
        const Value usual = spec(Field::MaxRetries).initial;
        const Value retries = m_policy.maxRetries();
        const Value tries = m_facts.callerRetries + 1;
        const std::optional<Value> targets = mostTargets();
        if (mostAttempts() > usual + 1) {
            offer(add("retries_multiply", Field::MaxRetries,
                      translate("Advice", "In an outage, one request can become %Ln upstream calls.", nullptr,
                                tries * mostAttempts()),
                      translate("Advice", "The SDKs send a failed request %Ln times.", nullptr, tries) + ' ' +
                          translate("Advice",
                                    "Each time, the gateway makes %Ln attempts on a route with that many targets.",
                                    nullptr, mostAttempts())),
                  usual);
        } else if (targets > 1 && retries == 0) {
            offer(
                add("no_failover", Field::MaxRetries, translate("Advice", "A failed call tries no other target."),
                    translate("Advice", "Routes here have up to %Ln targets, but moving on to the next takes a retry.",
                              nullptr, *targets)),
                1);
        } else if (targets > 1 && retries >= *targets && (!m_profile.stopsWhenTargetsRunOut || retries > usual)) {
            const int64_t usable = *targets - 1;
            Advice& advice =
                add("retries_unused", Field::MaxRetries,
                    translate("Advice", "Only %Ln of the {0} retries can happen.", nullptr, usable)
                        .with(wholeAmount(retries)),
                    translate("Advice", "No target is tried twice, and no route in the config has more than {0}.")
                            .with(wholeAmount(*targets)) +
                        spareRetryHarm());
            advice.isWarning = !m_profile.stopsWhenTargetsRunOut;
            offer(advice, usable);
        }
    }

    [[nodiscard]] std::string spareRetryHarm() const {
        return !m_profile.stopsWhenTargetsRunOut
                   ? ' ' + translate("Advice", "With a retry left over, Rolter {0} waits up to 30 s, "
                                               "then answers “no target selected” in place of the "
                                               "provider's error.")
                               .with(name(m_facts.release))
                   : std::string();
    }

    void checkBackoff() {
        if (m_policy[Field::BaseBackoff] > 0 || mostAttempts() < 2) {
            return;
        }
        Advice& advice = add("no_backoff", Field::BaseBackoff, translate("Advice", "Retries follow without a pause."),
                             translate("Advice",
                                       "With a base of 0 every backoff is 0, so up to %Ln attempts go out back to "
                                       "back, and requests that fail together hit the next target together.",
                                       nullptr, mostAttempts()));
        offer(advice, spec(Field::BaseBackoff).initial);
        if (m_policy[Field::BackoffCap] < spec(Field::BaseBackoff).initial) {
            advice.fix[Field::BackoffCap] = spec(Field::BackoffCap).initial;
            advice.fixLabel = translate("Advice", "Use the default backoff");
        }
    }

    void checkSingleTargets() {
        std::vector<std::string> names;
        for (const Facts::Route& route : m_facts.routes) {
            const Value retries = followsRetries(route) ? m_policy.maxRetries() : *route.retries;
            if (route.providers.size() == 1 && !route.hasMoreAttempts && retries > 0) {
                names.push_back(translate("Advice", "“{0}”").with(printable(route.model)));
            }
        }
        if (names.empty()) {
            return;
        }
        const bool isOne = names.size() == 1;
        const int64_t routes = std::ssize(names);
        Advice& advice = add(
            "single_target", Field::MaxRetries,
            isOne ? translate("Advice", "Route {0} has one target, so it is never retried.").with(names.front())
                  : translate("Advice", "%Ln routes have one target, so they are never retried.", nullptr, routes),
            (isOne ? translate("Advice", "Max retries only counts other targets. Add a second target to that route.")
                   : translate("Advice", "Max retries only counts other targets. Add a second target to {0}.")
                         .with(localList(names, mostRoutesNamed))) +
                spareRetryHarm());
        if (!m_profile.stopsWhenTargetsRunOut && mostTargets() == 1) {
            offer(advice, 0);
        }
    }

    void checkOverrides() {
        std::vector<std::string> retries;
        std::vector<std::string> timeouts;
        for (const Facts::Route& route : m_facts.routes) {
            const Message item = translate("Advice", "“{0}” ({1})");
            if (route.retries && route.retries != m_policy.maxRetries()) {
                retries.push_back(item.with(printable(route.model), wholeAmount(*route.retries)));
            }
            if (route.timeout && route.timeout != m_policy.headerTimeout()) {
                timeouts.push_back(item.with(printable(route.model), localSpan(*route.timeout)));
            }
        }
        noteOverrides("route_overrides_retries", Field::MaxRetries, wholeAmount(m_policy.maxRetries()), retries);
        noteOverrides("route_overrides_timeout", Field::HeaderTimeout, localSpan(m_policy.headerTimeout()), timeouts);
    }

    void noteOverrides(std::string_view id, Field field, const std::string& value,
                       const std::vector<std::string>& routes) {
        if (routes.empty()) {
            return;
        }
        const bool isIgnored = !m_profile.honoursRouteOverrides;
        add(id, field,
            (isIgnored ? translate("Advice", "Rolter {1} ignores a route's own “{0}”.")
                       : translate("Advice", "“{0}” does not apply to every route."))
                .with(label(field), name(m_facts.release)),
            (isIgnored ? translate("Advice", "The policy's {0} holds for {1} too, until you upgrade.")
                       : translate("Advice", "In place of {0}, the config sets a value for {1}."))
                .with(value, localList(routes, mostRoutesNamed)))
            .isWarning = false;
    }

    const Policy& m_policy;
    const Facts& m_facts;
    const engine::Profile& m_profile = profileOf(m_facts.release);
    std::vector<Advice> m_advice;
};

} // namespace

std::vector<Advice> advise(const Policy& policy, const Facts& facts) {
    return Adviser(policy, facts).run();
}

} // namespace spillway::policy
