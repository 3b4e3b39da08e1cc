#pragma once

#include "gateway/gateway.h"
#include "scripted/answer.h"
#include "test_gateway/burst_sender.h"
#include "test_gateway/test_request.h"

namespace spillway::lab {

/// Requests that have ended, through every start and stop.
struct TestTotals {
    uint64_t requests = 0;
    uint64_t succeeded = 0;
    uint64_t retries = 0;
    uint64_t shed = 0;

    bool operator==(const TestTotals&) const = default;
};

struct TestGatewayState {
    /// One for each entrypoint. Empty while it is stopped.
    std::vector<std::string> urls;
    /// Of the setup that runs.
    std::string label;
    /// Why it is stopped although it was told to run.
    std::string failure;
    /// Why the latest order was not sent.
    std::string refusal;
    int64_t open = 0;
    /// Under their configured names, each once.
    std::vector<gateway::UpstreamStatus> upstreams;
    TestTotals totals;
    BurstProgress burst;

    [[nodiscard]] bool isRunning() const { return !urls.empty(); }
    bool operator==(const TestGatewayState&) const = default;
};

struct TestSnapshot {
    TestGatewayState state;
    /// Requests that ended since the last snapshot, oldest first. Under heavy load, a sample of them.
    std::vector<gateway::RequestRecord> records;
    /// The calendar time at which the records' clock read zero.
    std::chrono::system_clock::time_point epoch;
};

struct BurstOrder {
    static constexpr int64_t maxCount = 1'000'000;
    static constexpr int64_t maxAtOnce = 2'000;
    /// For a burst that can reach a real upstream.
    static constexpr int64_t maxRealCount = 20;

    TestRequest request;
    int64_t count = 1;
    int64_t atOnce = 1;
    /// The real upstreams that the user agreed to. More than one request goes to no other.
    UpstreamNames agreed;
};

/// A gateway on loopback, its scripted providers and a sender, each on a thread of its own. A fourth thread directs
/// them, so no method waits for any loop; only the destructor does.
class TestGateway {
public:
    /// `onNews` is called on another thread when takeSnapshot() has something new: about five times a second at most,
    /// and after each command.
    explicit TestGateway(std::function<void()> onNews);
    ~TestGateway();
    TestGateway(const TestGateway&) = delete;
    TestGateway& operator=(const TestGateway&) = delete;

    /// Starts the gateway, or changes the running one without losing a request where its kind and port stay.
    /// Port 0 is the port that it had last if that is free, or else any. After a failure it is stopped.
    void run(GatewaySetup setup, uint16_t port = 0);
    /// Hangs up on open requests.
    void stop();

    /// Sets what the scripted provider of that name answers, in turn, from its next call on. There must be an answer.
    void setAnswers(std::string provider, std::vector<Answer> answers);

    /// Takes the place of a burst that is under way.
    void send(BurstOrder order);
    void cancelBurst();

    [[nodiscard]] std::optional<TestSnapshot> takeSnapshot();

private:
    class Director;
    std::unique_ptr<Director> m_director;
};

} // namespace spillway::lab
