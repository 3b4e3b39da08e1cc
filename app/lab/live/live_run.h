#pragma once

#include "lab/live/gateways.h"
#include "lab/live/live_call.h"
#include "lab/results/recorder.h"
#include "scripted/load_balancer.h"
#include "scripted/provider_model.h"
#include "scripted/scripted_provider.h"

#include <map>
#include <unordered_map>

namespace spillway::lab {

/// One seed of a valid scenario over loopback. Callers, providers and embedded gateways share one loop, which the
/// owner turns until isOver().
class LiveRun {
public:
    using StartGateways = std::function<Result<std::unique_ptr<LiveGateways>>(const LiveGateways::Testbed&)>;

    /// `speed` is the loop's. `policy` is the one that the scenario's changes start from.
    LiveRun(http::EventLoop& loop, double speed, const Scenario& scenario, const policy::Policy& policy, uint64_t seed);
    ~LiveRun();
    LiveRun(const LiveRun&) = delete;
    LiveRun& operator=(const LiveRun&) = delete;

    Result<> start(const StartGateways& startGateways);

    /// Asked at each arrival, with the number of open requests. One that it refuses is never sent; its agent tries
    /// later.
    void admitIf(std::function<bool(int64_t open)> admits) { m_admits = std::move(admits); }
    /// The owner has edited that provider's faults in the scenario. Calls that hang there are reset.
    void faultsChanged(size_t provider);

    [[nodiscard]] const Result<>& health() const { return m_health; }
    [[nodiscard]] bool isOver() const { return m_isOver; }
    /// Time since the run began.
    [[nodiscard]] TimePoint now() const { return m_loop.now() - m_origin; }
    [[nodiscard]] const LiveGateways& gateways() const { return *m_gateways; }

    struct Report {
        Recording recording;
        bool keptUp = true;
        std::vector<std::string> notices;
    };
    Result<Report> finish();

private:
    struct Request;
    struct Send;
    struct Upstream;

    void after(Duration time, std::function<void()> work);
    Result<> startProvider(size_t index);
    void updateReach(size_t index);
    void scheduleOutage(const GatewayOutage& outage);
    void awaitArrival();
    void sendDue();
    [[nodiscard]] RequestForm formOf(const Arrival& arrival) const;
    void send(Request& request);
    void endTry(Request& request, const TryResult& result, TimePoint firstByte);
    [[nodiscard]] Send* find(std::string_view tag);
    Answer answer(size_t provider, const http::RequestHead& head);
    void callSettled(size_t provider, uint64_t call, bool answered);
    void takeRecord(const gateway::RequestRecord& record);
    [[nodiscard]] Waterfall waterfallOf(const Request& request) const;
    void watch();
    void fail(const Result<>& result);

    http::EventLoop& m_loop;
    double m_speed;
    const Scenario& m_scenario;
    policy::Policy m_policy;
    uint64_t m_seed;
    Arrivals m_arrivals;
    LoadBalancer m_balancer;
    std::function<bool(int64_t open)> m_admits;
    Recorder m_recorder;
    TimeHistogram m_lateness;
    TimeHistogram m_callTimes;
    Duration m_origin{};
    /// Open ones, and ended ones for which a gateway may still call a provider.
    std::unordered_map<uint64_t, std::unique_ptr<Request>> m_requests;
    int64_t m_open = 0;
    uint64_t m_brokenSends = 0;
    bool m_someoneLeft = false;
    bool m_wasQuiet = false;
    bool m_cutShort = false;
    bool m_isOver = false;
    TimePoint m_lastEnd;
    Result<> m_health;
    http::Timer m_nextArrival;
    http::Timer m_watch;
    std::list<http::Timer> m_scheduled;
    std::vector<std::unique_ptr<Upstream>> m_providers;
    std::unique_ptr<LiveGateways> m_gateways;
    /// By gateway and route.
    std::map<std::pair<size_t, size_t>, std::shared_ptr<http::Upstream>> m_pools;
};

} // namespace spillway::lab
