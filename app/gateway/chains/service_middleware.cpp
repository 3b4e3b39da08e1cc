#include "gateway/call_fault.h"
#include "gateway/chains/attempt.h"
#include "gateway/chains/forwarding.h"
#include "gateway/chains/served_request.h"
#include "gateway/health_probe.h"

namespace spillway::gateway {
namespace {

/// So much of a streamed body is kept, in case a pooled connection turns out to have closed before it.
constexpr size_t maxResentBytes = 64 * kibibyte;

/// A service whose servers are on sockets. It takes only a ServedRequest.
class ServiceMiddleware final : public ServerPool {
public:
    ServiceMiddleware(const ServiceConfig& settings, const MiddlewareOrigin& origin,
                      std::shared_ptr<http::TlsContext> tls)
        : ServerPool(settings, origin, namesOf(settings)) {
        const http::Upstream::Options options{.tls = std::move(tls), .idleTimeout = config.idleTimeout};
        for (const ServiceConfig::Server& server : config.servers) {
            upstreams.push_back(std::make_shared<http::Upstream>(origin.loop, server.url, options));
        }
        for (size_t index = 0; config.healthCheck.settings.enabled && index < servers.size(); ++index) {
            startProbe(upstreams[index], servers[index].health);
        }
    }

    std::unique_ptr<Stage> makeStage(const Stage::Link& link) override;

    /// By server.
    std::vector<std::shared_ptr<http::Upstream>> upstreams;

private:
    static std::vector<std::string> namesOf(const ServiceConfig& settings) {
        std::vector<std::string> names(settings.servers.size());
        std::ranges::transform(settings.servers, names.begin(), [](const auto& each) { return each.url.authority(); });
        return names;
    }

    void startProbe(const std::shared_ptr<http::Upstream>& upstream, engine::Health& health) {
        const ServiceConfig::HealthCheck& check = config.healthCheck;
        http::Request probe{.method = check.method, .target = upstream->url().path + check.path};
        for (const auto& [header, value] : check.headers) {
            probe.headers.add(header, value);
        }
        m_probes.emplace_back(upstream, std::move(probe), check.passing, check.settings,
                              [&health, &check](bool passed) { health.record(check.settings, passed); });
    }

    std::list<HealthProbe> m_probes;
};

class ServiceStage final : public AttemptStage, private http::Call::Listener, private ServedRequest::BodySink {
public:
    ServiceStage(const Stage::Link& link, ServiceMiddleware& service)
        : AttemptStage(link, service), m_service(service) {}

    void setPaused(bool paused) override {
        if (paused) {
            m_call.pause();
        } else {
            m_call.resume();
        }
    }

private:
    enum class Upload { NotStarted, Streaming, Ended };

    [[nodiscard]] ServedRequest& served() const { return static_cast<ServedRequest&>(request()); }
    [[nodiscard]] const http::Url& url() const { return m_service.upstreams[server()]->url(); }

    void call(size_t server) override {
        const ServiceConfig& config = m_service.config;
        m_call.start(m_service.upstreams[server],
                     {.connect = config.dialTimeout,
                      .handshake = config.handshakeTimeout,
                      .headersAfterRequest = config.responseHeaderTimeout},
                     *this, requestHead().method == std::string_view("HEAD"));
    }

    void hangUp() override {
        m_call.cancel();
        served().dropBody();
    }

    void writeRequest() override {
        const http::RequestHead& head = requestHead();
        const http::Body* body = request().body();
        setSent(true);
        std::string& out = m_call.outbox();
        appendForwardedHead(out, head, request(), url(), m_service.config.passHostHeader);
        if (head.chunked || head.contentLength) {
            http::appendFraming(out, body != nullptr ? body->size() : head.contentLength);
        }
        m_call.write({"\r\n", body != nullptr ? body->view() : m_streamed});
        if (body != nullptr || m_upload == Upload::Ended) {
            m_call.endRequest();
        } else if (std::exchange(m_upload, Upload::Streaming) == Upload::NotStarted) {
            served().streamBody(*this);
        } else {
            served().setBodyPaused(false);
        }
    }

    bool onStaleConnection() override {
        if (!m_canResend) {
            return false;
        }
        setSent(false);
        if (m_upload == Upload::Streaming) {
            served().setBodyPaused(true);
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
            served().setBodyPaused(true);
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

    void onRequestDrained() override { served().setBodyPaused(false); }

    [[nodiscard]] bool askedToUpgrade() const override { return requestHead().isWebSocket(); }

    void onInterim(const http::ResponseHead& head) override { Stage::onInterim(head); }

    void onResponse(const http::ResponseHead& head) override {
        m_canResend = false;
        m_streamed = std::string();
        if (head.status == 101) {
            served().tunnelTo(*this);
        }
        responded(head);
    }

    void onResponseData(std::string_view data) override { Stage::onData(data); }

    void onResponseEnd(const http::Headers& trailers) override { ended(trailers); }

    void onCallError(const http::CallError& error) override {
        failed(faultOf(error.kind), url().origin() + ": " + error.detail);
    }

    ServiceMiddleware& m_service;
    http::Call m_call;
    std::string m_streamed; ///< With its framing.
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
