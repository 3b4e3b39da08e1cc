#include "gateway/call_fault.h"
#include "gateway/chains/chain_request.h"
#include "gateway/chains/forwarding.h"
#include "gateway/health_probe.h"

namespace spillway::gateway {
namespace {

/// So much of a streamed body is kept, in case a pooled connection turns out to have closed before it.
constexpr size_t maxResentBytes = 64 * kibibyte;

/// A service's servers, and the choice among them.
class ServiceMiddleware final : public Middleware {
public:
    struct Server {
        std::string_view name;
        std::shared_ptr<http::Upstream> upstream;
        engine::Health health;
        engine::Ejection ejection;
        int64_t busy = 0;
        uint64_t calls = 0;

        [[nodiscard]] bool isUp(TimePoint now) const { return health.isUp() && !ejection.isEjected(now); }
    };

    ServiceMiddleware(const ServiceConfig& settings, const MiddlewareOrigin& origin,
                      std::shared_ptr<http::TlsContext> tls)
        : config(settings), name(origin.name), m_loop(origin.loop), m_balancer(settings.strategy, weightsOf(settings)) {
        const http::Upstream::Options options{.tls = std::move(tls), .idleTimeout = config.idleTimeout};
        for (const ServiceConfig::Server& server : config.servers) {
            servers.push_back({.name = engine::lastingName(server.url.authority()),
                               .upstream = std::make_shared<http::Upstream>(m_loop, server.url, options)});
        }
        for (size_t index = 0; config.healthCheck.settings.enabled && index < servers.size(); ++index) {
            startProbe(servers[index]);
        }
    }

    std::unique_ptr<Stage> makeStage(const Stage::Link& link) override;

    void reportUpstreams(std::vector<UpstreamStatus>& upstreams) const override {
        for (const Server& server : servers) {
            upstreams.push_back(
                {.name = server.name, .busy = server.busy, .calls = server.calls, .isUp = server.isUp(m_loop.now())});
        }
    }

    /// Prefers a server that is up, then one that the request has not tried. It counts as busy until leave().
    size_t pick(ChainRequest& request, engine::Span& attempt) {
        engine::TargetSet down;
        for (size_t index = 0; index < servers.size(); ++index) {
            down[index] = !servers[index].isUp(attempt.start);
        }
        const auto leavesOne = [&](const engine::TargetSet& excluded) {
            return excluded.none() || excluded.count() < servers.size();
        };
        if (!leavesOne(down)) {
            attempt.choice = engine::Reason::NoUsableTarget;
            down.reset();
        }
        if (!leavesOne(down | request.tried)) {
            request.tried.reset();
        }
        const size_t index = m_balancer.pick(down | request.tried, request.random());
        request.tried[index] = true;
        attempt.place = servers[index].name;
        ++servers[index].calls;
        addLoad(index, 1);
        return index;
    }

    void leave(size_t index) { addLoad(index, -1); }

    const ServiceConfig config;
    const std::string_view name;
    std::vector<Server> servers;

private:
    static std::vector<int64_t> weightsOf(const ServiceConfig& settings) {
        std::vector<int64_t> weights(settings.servers.size());
        std::ranges::transform(settings.servers, weights.begin(), &ServiceConfig::Server::weight);
        return weights;
    }

    void addLoad(size_t index, int64_t calls) {
        servers[index].busy += calls;
        m_balancer.addLoad(index, calls);
    }

    void startProbe(Server& server) {
        const ServiceConfig::HealthCheck& check = config.healthCheck;
        http::Request probe{.method = check.method, .target = server.upstream->url().path + check.path};
        for (const auto& [header, value] : check.headers) {
            probe.headers.add(header, value);
        }
        m_probes.emplace_back(server.upstream, std::move(probe), check.passing, check.settings,
                              [&server, &check](bool passed) { server.health.record(check.settings, passed); });
    }

    http::EventLoop& m_loop;
    engine::Balancer m_balancer;
    std::list<HealthProbe> m_probes;
};

/// One attempt: the end of every chain.
class ServiceStage final : public Stage, private http::Call::Listener, private ChainRequest::BodySink {
public:
    ServiceStage(const Stage::Link& link, ServiceMiddleware& service) : Stage(link), m_service(service) {}

    void start() override {
        if (m_service.servers.empty()) {
            answerLocally(m_service.name, engine::Reason::None,
                          {.status = 503, .code = "no_upstream", .message = "no available upstream"});
            return;
        }
        if (isLooping(requestHead())) {
            answerLocally(m_service.name, engine::Reason::None,
                          {.status = 508, .code = "loop", .message = "the service points back at this gateway"});
            return;
        }
        if (forwardsLeft(requestHead()) == 0U) {
            Stage::onHead({.status = 204});
            Stage::onEnd({});
            return;
        }
        const ServiceConfig& config = m_service.config;
        m_span = request().openSpan(engine::Span::Kind::Attempt, {});
        m_server = m_service.pick(request(), request().span(m_span));
        m_phase = Phase::Connecting;
        m_call.start(server().upstream,
                     {.connect = config.dialTimeout,
                      .handshake = config.handshakeTimeout,
                      .headersAfterRequest = config.responseHeaderTimeout},
                     *this, requestHead().method == std::string_view("HEAD"));
    }

    void setPaused(bool paused) override {
        if (paused) {
            m_call.pause();
        } else {
            m_call.resume();
        }
    }

private:
    enum class Phase { Idle, Connecting, Sent, Answered, Relaying };
    enum class Upload { NotStarted, Streaming, Ended };

    [[nodiscard]] ServiceMiddleware::Server& server() const { return m_service.servers[m_server]; }

    void writeRequest() override {
        const http::RequestHead& head = requestHead();
        const http::Body* body = request().body();
        m_phase = Phase::Sent;
        std::string& out = m_call.outbox();
        appendForwardedHead(out, head, request(), server().upstream->url(), m_service.config.passHostHeader);
        if (head.chunked || head.contentLength) {
            http::appendFraming(out, body != nullptr ? body->size() : head.contentLength);
        }
        m_call.write({"\r\n", body != nullptr ? body->view() : m_streamed});
        if (body != nullptr || m_upload == Upload::Ended) {
            m_call.endRequest();
        } else if (std::exchange(m_upload, Upload::Streaming) == Upload::NotStarted) {
            request().streamBody(*this);
        } else {
            request().setBodyPaused(false);
        }
    }

    bool onStaleConnection() override {
        if (!m_canResend) {
            return false;
        }
        m_phase = Phase::Connecting;
        if (m_upload == Upload::Streaming) {
            request().setBodyPaused(true);
        }
        return true;
    }

    void onBodyData(std::string_view data) override {
        if (requestHead().chunked) {
            upload({http::chunkStart(data.size()), data, "\r\n"});
        } else {
            upload({data});
        }
        if (m_call.isCongested()) {
            request().setBodyPaused(true);
        }
    }

    void onBodyEnd(const http::Headers& trailers) override {
        m_upload = Upload::Ended;
        if (requestHead().chunked) {
            std::string lines;
            for (const http::Header trailer : trailers) {
                lines += http::customHeaderName(trailer.name) ? trailer.line : "";
            }
            upload({"0\r\n", lines, "\r\n"});
        }
        m_call.endRequest();
    }

    void upload(http::Stream::Parts parts) {
        m_call.write(parts);
        for (const std::string_view part : parts) {
            m_canResend = m_canResend && m_streamed.size() + part.size() <= maxResentBytes;
            m_streamed.append(m_canResend ? part : std::string_view());
        }
    }

    void onRequestDrained() override { request().setBodyPaused(false); }

    [[nodiscard]] bool askedToUpgrade() const override { return requestHead().isWebSocket(); }

    void onInterim(const http::ResponseHead& head) override { Stage::onInterim(head); }

    void onResponse(const http::ResponseHead& head) override {
        endAttempt({.status = head.status}, head.status >= 500 ? engine::Reason::RetriesOff : engine::Reason::None);
        m_canResend = false;
        m_streamed = std::string();
        if (head.status == 101) {
            request().tunnelTo(*this);
        }
        Stage::onHead(head);
        if (m_phase == Phase::Answered) {
            m_phase = Phase::Relaying;
            m_span = request().openSpan(engine::Span::Kind::Body, server().name);
        }
    }

    void onResponseData(std::string_view data) override { Stage::onData(data); }

    void onResponseEnd(const http::Headers& trailers) override {
        finish(engine::Reason::None);
        Stage::onEnd(trailers);
    }

    void onCallError(const http::CallError& error) override {
        if (m_phase == Phase::Relaying) {
            finish(engine::Reason::CutByUpstream);
            Stage::onBreak();
            return;
        }
        const engine::Fault fault = faultOf(error.kind);
        endAttempt({.fault = fault}, engine::Reason::RetriesOff);
        finish(engine::Reason::None);
        Stage::onError(badGatewayError(fault, server().upstream->url().origin() + ": " + error.detail));
    }

    bool onStop(Stop why) override {
        if (m_phase == Phase::Connecting || m_phase == Phase::Sent) {
            endAttempt({.fault = why == Stop::Deadline ? engine::Fault::HeaderTimeout : engine::Fault::None},
                       reasonFor(why));
        }
        finish(why == Stop::Unwanted ? engine::Reason::None : reasonFor(why));
        return false;
    }

    /// `reason` stands unless a retry stage gives its own.
    void endAttempt(const engine::CallResult& result, engine::Reason reason) {
        engine::Span& attempt = request().span(m_span);
        attempt.end = request().loop().now();
        attempt.status = result.status;
        attempt.fault = result.fault;
        attempt.reason = reason;
        request().unanswered += m_phase == Phase::Sent && result.status == 0 ? 1 : 0;
        m_phase = Phase::Answered;
        if (!result.responded() || m_service.config.ejectingStatuses.contains(result.status)) {
            server().ejection.recordFailure(m_service.config.ejection, attempt.end);
        }
    }

    void finish(engine::Reason bodyEnding) {
        if (m_phase == Phase::Relaying) {
            request().span(m_span).end = request().loop().now();
            request().span(m_span).reason = bodyEnding;
        }
        if (std::exchange(m_phase, Phase::Idle) != Phase::Idle) {
            m_service.leave(m_server);
            m_call.cancel();
            request().dropBody();
        }
    }

    ServiceMiddleware& m_service;
    http::Call m_call;
    std::string m_streamed; ///< With its framing.
    size_t m_server = 0;
    size_t m_span = 0;
    Phase m_phase = Phase::Idle;
    Upload m_upload = Upload::NotStarted;
    bool m_canResend = true;
};

std::unique_ptr<Stage> ServiceMiddleware::makeStage(const Stage::Link& link) {
    return std::make_unique<ServiceStage>(link, *this);
}

} // namespace

MadeMiddleware makeMiddleware(const ServiceConfig& config, const MiddlewareOrigin& origin) {
    const bool needsTls = std::ranges::any_of(config.servers, [](const auto& server) { return server.url.secure; });
    const auto tls = needsTls ? http::TlsContext::create(config.caFiles) : nullptr;
    if (!tls) {
        return failure(tls.error());
    }
    return std::make_shared<ServiceMiddleware>(config, origin, *tls);
}

} // namespace spillway::gateway
