#include "test_gateway/test_gateway.h"

#include "base/translate.h"
#include "gateway/chains/chain_gateway.h"
#include "gateway/models/model_gateway.h"
#include "test_gateway/stand_ins.h"

#include <mutex>

namespace spillway::lab {
namespace {

constexpr Duration snapshotPeriod = std::chrono::milliseconds(200);
constexpr size_t mostRecordsWaiting = 4 * gateway::RequestLog::keptOfEachKind;

/// The key that the window calls with: one of a rolter.toml's own virtual keys, or the one that a chain passes on.
Result<std::string> callerKeyFor(const GatewaySetup& setup, const TestRequest& request) {
    const auto* models = std::get_if<gateway::ModelConfig>(&setup.config);
    if (models == nullptr) {
        return request.keyVariable.empty() ? "" : keyFromEnvironment(request.keyVariable);
    }
    const auto key = std::ranges::find_if(models->keys, [&](const gateway::ClientKey& each) {
        return each.isValidAt(std::chrono::system_clock::now()) &&
               (each.models.empty() || std::ranges::count(each.models, request.to.model) > 0);
    });
    return key != models->keys.end() ? key->key : "";
}

bool isAllowed(const GatewaySetup& setup, const BurstOrder& order) {
    const UpstreamNames reached = realUpstreamsBehind(setup, order.request.to.model);
    return order.count == 1 || reached.empty() ||
           (order.count <= BurstOrder::maxRealCount && std::ranges::includes(order.agreed, reached));
}

} // namespace

/// All of it but the mailbox belongs to the director's thread, which waits for the other loops in the window's stead.
class TestGateway::Director {
public:
    explicit Director(std::function<void()> onNews) : m_onNews(std::move(onNews)) {
        m_gatewayEpoch =
            m_gatewayThread.loop().date() - std::chrono::duration_cast<std::chrono::system_clock::duration>(
                                                m_gatewayThread.loop().now().time_since_epoch());
    }

    ~Director() {
        m_thread.call([this] {
            stop();
            m_tick.reset();
        });
    }

    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;

    void post(std::function<void()> command) {
        m_thread.loop().post([this, command = std::move(command)] {
            command();
            publish();
        });
    }

    void run(GatewaySetup setup, uint16_t port) {
        // Requests of a burst may lie unread in the gateway's sockets, so hanging up on them is not enough.
        const bool burstEscapes = m_sender && m_state.burst.isRunning && !isAllowed(setup, m_order);
        if (!m_setup || setup.isChain() != m_setup->isChain() || port != m_askedPort || burstEscapes) {
            stop();
        }
        m_askedPort = port;
        const Result<> applied = apply(setup);
        if (!applied) {
            stop();
            m_state.failure = applied.error();
            return;
        }
        if (burstEscapes) {
            m_state.refusal =
                translate("TestGateway", "The burst was stopped, because it could now reach a real provider.");
        }
        m_state.label = setup.label;
        m_setup = std::move(setup);
    }

    void stop() {
        cancelBurst();
        m_gatewayThread.call([this] {
            if (gateway::Gateway* running = current()) {
                collect(*running);
                running->log().observe({});
            }
            m_models.reset();
            m_chains.reset();
        });
        nameRecords();
        standIns.clear();
        m_setup.reset();
        m_state = {.totals = m_state.totals, .burst = m_state.burst};
    }

    void send(BurstOrder order) {
        cancelBurst();
        m_state.burst = {};
        m_state.refusal.clear();
        const Result<BurstSender::Plan> plan = planFor(order);
        if (!plan) {
            m_state.refusal = plan.error();
            return;
        }
        m_order = std::move(order);
        m_senderThread.call([&] { m_sender = std::make_unique<BurstSender>(m_senderThread.loop(), *plan); });
    }

    void cancelBurst() {
        m_senderThread.call([this] {
            if (m_sender) {
                m_state.burst = m_sender->progress();
                m_state.burst.isRunning = false;
                m_sender.reset();
            }
        });
    }

    std::optional<TestSnapshot> take() {
        const std::scoped_lock lock(m_mailGuard);
        return std::exchange(m_mail, std::nullopt);
    }

    StandIns standIns;

private:
    [[nodiscard]] gateway::Gateway* current() const {
        return m_models ? static_cast<gateway::Gateway*>(m_models.get()) : m_chains.get();
    }

    Result<> apply(const GatewaySetup& setup) {
        const Result<GatewaySetup> substituted = standIns.substitute(setup);
        if (!substituted) {
            return failure(substituted.error());
        }
        Result<> applied;
        m_gatewayThread.call([&] {
            if (current() == nullptr) {
                m_port = m_askedPort != 0 || m_addresses.empty() ? m_askedPort : m_addresses.front().port;
            }
            const auto attempt = [&] {
                return std::visit([this](auto config) { return configure(std::move(config)); }, substituted->config);
            };
            auto outcome = attempt();
            if (!outcome && outcome.error().portTaken && m_askedPort == 0) {
                m_port = 0;
                outcome = attempt();
            }
            if (outcome) {
                m_addresses = current()->addresses();
            } else {
                applied = failure(outcome.error().message);
            }
        });
        return applied;
    }

    // These four run on the gateway's thread.

    tl::expected<void, http::ListenError> configure(gateway::ModelConfig config) {
        config.address = {.port = m_port};
        if (m_models) {
            return m_models->reconfigure(std::move(config)).map_error([](const std::string& message) {
                return http::ListenError{.message = message};
            });
        }
        return gateway::ModelGateway::start(m_gatewayThread.loop(), std::move(config)).map([this](auto started) {
            m_models = std::move(started);
            observe();
        });
    }

    tl::expected<void, http::ListenError> configure(gateway::ChainConfig config) {
        config.listenOn({});
        config.entrypoints.front().port = m_port;
        if (m_chains) {
            return m_chains->reconfigure(std::move(config));
        }
        return gateway::ChainGateway::start(m_gatewayThread.loop(), std::move(config)).map([this](auto started) {
            m_chains = std::move(started);
            observe();
        });
    }

    void observe() {
        m_numberBase = m_liveTotals.requests;
        m_collected = 0;
        current()->log().observe([this](const gateway::RequestRecord& record) {
            ++m_liveTotals.requests;
            m_liveTotals.succeeded += record.succeeded() ? 1 : 0;
            m_liveTotals.retries += std::max(record.attempts() - 1, 0);
            m_liveTotals.shed += record.ending == gateway::RequestRecord::Ending::Shed ? 1 : 0;
        });
    }

    void collect(gateway::Gateway& running) {
        for (gateway::RequestRecord& record : running.log().since(std::exchange(m_collected, running.log().total()))) {
            record.number += m_numberBase;
            m_fresh.push_back(std::move(record));
        }
        m_state.totals = m_liveTotals;
    }

    void nameRecords() {
        for (gateway::RequestRecord& record : m_fresh) {
            for (engine::Span& span : record.trace) {
                span.place = standIns.nameOf(span.place);
            }
        }
    }

    [[nodiscard]] Result<BurstSender::Plan> planFor(const BurstOrder& order) const {
        const TestRequest& request = order.request;
        if (!m_setup || request.to.entrypoint >= m_addresses.size()) {
            return failure(translate("TestGateway", "The gateway is not running."));
        }
        if (!isAllowed(*m_setup, order)) {
            const int64_t most = BurstOrder::maxRealCount;
            return failure(
                translate("TestGateway",
                          "A burst that can reach a real provider needs your consent, and has %Ln requests at most.",
                          nullptr, most));
        }
        return callerKeyFor(*m_setup, request).map([&](const std::string& key) {
            BurstSender::Plan plan{
                m_addresses[request.to.entrypoint],
                {request.method, requestTarget(request.to.path), request.plainHeaders(), request.body()},
                request.isKeyed,
                std::clamp<int64_t>(order.count, 1, BurstOrder::maxCount),
                std::clamp<int64_t>(order.atOnce, 1, BurstOrder::maxAtOnce)};
            if (!key.empty()) {
                plan.request.headers.add(request.keyHeader().first, std::string(request.keyHeader().second) + key);
            }
            return plan;
        });
    }

    void readGateway() {
        gateway::Status status;
        m_gatewayThread.call([&] {
            status = current()->status();
            collect(*current());
        });
        nameRecords();
        m_state.open = status.open;
        m_state.urls.clear();
        for (const http::Address& address : m_addresses) {
            m_state.urls.push_back("http://" + address.toString());
        }
        // Several services of a chain may list one server.
        m_state.upstreams.clear();
        for (gateway::UpstreamStatus upstream : status.upstreams) {
            upstream.name = standIns.nameOf(upstream.name);
            const auto same = std::ranges::find(m_state.upstreams, upstream.name, &gateway::UpstreamStatus::name);
            if (same == m_state.upstreams.end()) {
                m_state.upstreams.push_back(upstream);
            } else {
                same->busy += upstream.busy;
                same->calls += upstream.calls;
                same->isUp = same->isUp && upstream.isUp;
            }
        }
        if (status.open == 0) {
            standIns.dropUnused();
        }
    }

    void publish() {
        if (m_sender) {
            m_senderThread.call([this] { m_state.burst = m_sender->progress(); });
        }
        if (m_setup) {
            readGateway();
            if (!m_tick) {
                m_tick.emplace(m_thread.loop(), [this] { publish(); });
            }
            m_tick->startAfter(snapshotPeriod);
        }
        // A failure is news even if it is the same as last time.
        if (std::exchange(m_published, m_state) != m_state || !m_fresh.empty() || !m_state.failure.empty()) {
            deliver(std::exchange(m_fresh, {}));
        }
    }

    void deliver(std::vector<gateway::RequestRecord> records) {
        std::optional<TestSnapshot> unread = take();
        if (unread && unread->records.size() + records.size() <= mostRecordsWaiting) {
            records.insert(records.begin(), std::make_move_iterator(unread->records.begin()),
                           std::make_move_iterator(unread->records.end()));
        }
        {
            const std::scoped_lock lock(m_mailGuard);
            m_mail = {m_state, std::move(records), m_gatewayEpoch};
        }
        m_onNews();
    }

    std::function<void()> m_onNews;
    std::mutex m_mailGuard;
    std::optional<TestSnapshot> m_mail;

    std::optional<GatewaySetup> m_setup;
    TestGatewayState m_state;
    TestGatewayState m_published;
    std::vector<gateway::RequestRecord> m_fresh;
    uint16_t m_askedPort = 0;
    uint16_t m_port = 0;
    /// Kept after a stop, so that the user's client finds the next start at the same URL.
    std::vector<http::Address> m_addresses;

    http::LoopThread m_gatewayThread;
    std::unique_ptr<gateway::ModelGateway> m_models;
    std::unique_ptr<gateway::ChainGateway> m_chains;
    std::chrono::system_clock::time_point m_gatewayEpoch;
    TestTotals m_liveTotals;
    uint64_t m_numberBase = 0;
    uint64_t m_collected = 0;

    http::LoopThread m_senderThread;
    std::unique_ptr<BurstSender> m_sender;
    BurstOrder m_order;

    std::optional<http::Timer> m_tick;
    http::LoopThread m_thread;
};

TestGateway::TestGateway(std::function<void()> onNews) : m_director(std::make_unique<Director>(std::move(onNews))) {}

TestGateway::~TestGateway() = default;

void TestGateway::run(GatewaySetup setup, uint16_t port) {
    m_director->post([&director = *m_director, setup = std::move(setup), port] { director.run(setup, port); });
}

void TestGateway::stop() {
    m_director->post([&director = *m_director] { director.stop(); });
}

void TestGateway::setAnswers(std::string provider, std::vector<Answer> answers) {
    m_director->post([&director = *m_director, provider = std::move(provider), answers = std::move(answers)] {
        director.standIns.setAnswers(provider, answers);
    });
}

void TestGateway::send(BurstOrder order) {
    m_director->post([&director = *m_director, order = std::move(order)] { director.send(order); });
}

void TestGateway::cancelBurst() {
    m_director->post([&director = *m_director] { director.cancelBurst(); });
}

std::optional<TestSnapshot> TestGateway::takeSnapshot() {
    return m_director->take();
}

} // namespace spillway::lab
