#pragma once

#include "engine/probe_schedule.h"
#include "engine/request.h"

#include <map>

namespace spillway::engine {

/// Decides the fate of the requests of one gateway's model routes, as Rolter would. It takes an event and the time and
/// answers with a Step; it has no socket, clock or thread. After each event, start the calls that takeReady() hands
/// out.
class Engine {
public:
    struct Counters {
        int64_t open = 0; ///< Requests whose caller still waits.
        uint64_t retries = 0;
        uint64_t wastedCalls = 0; ///< Calls that were sent or finished for a caller who had left.
        uint64_t cooldownsTripped = 0;
        uint64_t breakersOpened = 0;
        uint64_t breakersClosed = 0;
    };

    /// Both run from the start of the call. Zero means none.
    struct CallLimits {
        Duration connect;
        Duration headers;
    };

    explicit Engine(Config config) { configure(std::move(config)); }
    explicit Engine(std::shared_ptr<const Config> config) { configure(std::move(config)); }
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Requests under way keep their route and retry rule. A changed queue starts afresh and the old one drains.
    void configure(std::shared_ptr<const Config> config);
    void configure(Config config) { configure(std::make_shared<const Config>(std::move(config))); }

    /// `route` is a position in config().routes. `random` gives this request's jitter and random picks.
    Step arrive(Request& request, size_t route, Random random, TimePoint now);
    Step callEnded(Request& request, const CallResult& result, TimePoint now);
    Step wake(Request& request, TimePoint now);
    Step callerLeft(Request& request, TimePoint now);
    /// The request is over. `cut` says that the upstream broke off.
    void relayEnded(Request& request, bool cut, TimePoint now);

    /// A queued request that has got a worker, and whose step is now Call.
    Request* takeReady();

    ProbeSchedule& probes() { return m_probes; }
    [[nodiscard]] const ProbeSchedule& probes() const { return m_probes; }

    [[nodiscard]] CallLimits limits(const Request& request) const;
    [[nodiscard]] const Config& config() const { return *m_config; }
    [[nodiscard]] const Profile& profile() const { return m_profile; }
    [[nodiscard]] const Counters& counters() const { return m_counters; }
    /// By position in config().providers.
    [[nodiscard]] const Provider& provider(size_t index) const { return *m_current[index]; }
    /// Why some route passes that provider over at present, or None.
    [[nodiscard]] Reason objectionTo(const Provider& provider, TimePoint now) const;
    /// Those of earlier configurations too, which may still be draining.
    [[nodiscard]] const std::map<std::string, Provider>& allProviders() const { return m_providers; }

private:
    std::shared_ptr<Route> buildRoute(const RouteConfig& config);
    void chooseTarget(Request& request, TimePoint now) const;
    [[nodiscard]] Reason objectionTo(const Request& request, size_t index, TimePoint now) const;
    [[nodiscard]] Reason objectionTo(const Provider& provider, const TargetMemory& memory, TimePoint now) const;
    Step startAttempt(Request& request, TimePoint now);
    static void startCall(Request& request, TimePoint now);
    void leaveProvider(Request& request, TimePoint now);
    void learnFrom(const Request& request, const CallResult& result, TimePoint now);
    Step afterFailure(Request& request, TimePoint now);
    [[nodiscard]] Refusal refusalFor(const CallResult& result) const;
    void stopCounting(const Request& request);
    Step finish(Request& request, Step step);

    static void openSpan(Request& request, Span::Kind kind, Reason reason, TimePoint now);
    static void closeSpan(Request& request, Reason reason, TimePoint now);
    static Target& targetOf(const Request& request) { return request.m_route->targets[request.m_target]; }

    std::shared_ptr<const Config> m_config;
    Profile m_profile{};
    Counters m_counters;
    std::map<std::string, Provider> m_providers;
    /// By model.
    std::map<std::string, RouteMemory> m_memories;
    std::vector<Provider*> m_current;
    /// Each is built for its first request.
    std::vector<std::shared_ptr<Route>> m_routes;
    WaiterList m_ready;
    ProbeSchedule m_probes;
};

} // namespace spillway::engine
