#pragma once

#include "gateway/request_log.h"
#include "http/address.h"
#include "http/event_loop.h"
#include "lab/chain_plan.h"
#include "lab/job.h"

namespace spillway::lab {

/// The gateways of a live run: embedded ones, or processes of a rolter program. Destroying this stops them.
class LiveGateways {
public:
    /// What they are started on. All of it outlives them.
    struct Testbed {
        http::EventLoop& loop;
        const Scenario& scenario;
        /// In the order of the scenario's providers. A gateway is given no other upstream.
        std::vector<http::Url> providers;
        uint64_t seed;
        /// Embedded gateways report each request that has ended.
        std::function<void(const gateway::RequestRecord&)> onRecord;
    };

    virtual ~LiveGateways() = default;

    /// Where that gateway serves that route.
    [[nodiscard]] virtual http::Address address(size_t gateway, size_t route) const = 0;
    virtual void changePolicy(const policy::Policy& policy) = 0;
    /// Ends that gateway with all that it has open.
    virtual void lose(size_t gateway) = 0;
    /// Starts a lost one afresh, under the policy in force. Its address may change.
    virtual Result<> bringBack(size_t gateway) = 0;
    /// Nothing if they show neither their queues nor their requests.
    [[nodiscard]] virtual std::optional<int64_t> queueDepth() const = 0;
    /// Fails once one of them has stopped.
    virtual Result<> check() { return {}; }

    /// Whose behaviour they have.
    engine::Release release = engine::Release::Documented;
    /// Set if they run a middleware chain instead.
    std::optional<ChainPlan> chain;
    std::vector<std::string> notices;
};

/// Model routes under the contender's policy, or its middleware chain.
Result<std::unique_ptr<LiveGateways>> startEmbedded(const LiveGateways::Testbed& testbed, const Contender& contender);

/// Turns the loop until every process answers.
Result<std::unique_ptr<LiveGateways>> startRolter(const LiveGateways::Testbed& testbed, const policy::Policy& policy,
                                                  const std::filesystem::path& program, const Job& job);

} // namespace spillway::lab
