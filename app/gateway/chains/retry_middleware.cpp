#include "gateway/chains/chain_request.h"
#include "http/dates.h"

namespace spillway::gateway {
namespace {

class RetryStage final : public Stage {
public:
    struct Shared {
        RetryConfig config;
        std::string_view name;
    };

    RetryStage(const Link& link, const Shared& shared)
        : Stage(link), m_config(shared.config), m_name(shared.name), m_timer(request().loop(), [this] { endWait(); }) {}

    void start() override {
        m_obstacle = obstacle();
        if (m_obstacle != engine::Reason::None) {
            startInner();
        } else {
            request().bufferBody(m_config.maxBodySize, [this] { startTry(); });
        }
    }

private:
    /// Why this request can never be sent twice.
    [[nodiscard]] engine::Reason obstacle() const {
        const http::RequestHead& head = requestHead();
        if (m_config.rule.maxRetries == 0) {
            return engine::Reason::RetriesOff;
        }
        if (head.isWebSocket()) {
            return engine::Reason::Upgrade;
        }
        if (head.headers[http::Field::IdempotencyKey].empty() &&
            std::ranges::count(m_config.methods, head.method) == 0) {
            return engine::Reason::MethodNeedsKey;
        }
        if (head.chunked) {
            return engine::Reason::BodyLengthUnknown;
        }
        return head.contentLength.value_or(0) > m_config.maxBodySize ? engine::Reason::BodyTooLarge
                                                                     : engine::Reason::None;
    }

    void startTry() {
        if (!m_config.attemptHeader.empty()) {
            request().setHeader(m_config.attemptHeader, std::to_string(m_attempt));
        }
        startInner();
    }

    void onHead(const http::ResponseHead& head) override {
        engine::CallResult result{.status = head.status};
        if (head.headers.has(http::Field::RetryAfter)) {
            result.retryAfter = http::parseRetryAfter(head.headers[http::Field::RetryAfter], request().loop().date());
        }
        if (!retriesAfter(result)) {
            Stage::onHead(head);
        }
    }

    void onError(const ChainError& error) override {
        if (!retriesAfter({.status = error.status, .fault = error.fault, .retryAfter = error.retryAfter})) {
            Stage::onError(error);
        }
    }

    bool retriesAfter(const engine::CallResult& result) {
        engine::Reason obstacle = m_obstacle != engine::Reason::None ? m_obstacle : request().retryObstacle;
        obstacle = request().hasCaller() ? obstacle : engine::Reason::CallerLeft;
        const engine::RetryDecision decision =
            decideRetry(m_config.rule, m_attempt, result, obstacle, request().random());
        request().explain(decision.reason);
        if (decision.retry) {
            stopInner(Stop::Unwanted);
            request().countRetry();
            m_wait = request().openSpan(engine::Span::Kind::Backoff, m_name);
            request().span(m_wait).reason = decision.waitReason;
            m_isWaiting = true;
            m_timer.startAfter(decision.wait);
        }
        return decision.retry;
    }

    void endWait() {
        // A dropped response that is still being stored holds the key, which the next try must not run into.
        if (request().hasCaller() && request().hasAdopted()) {
            request().awaitRelease([this] { m_timer.startAfter(Duration::zero()); });
            return;
        }
        m_isWaiting = false;
        request().span(m_wait).end = request().loop().now();
        ++m_attempt;
        if (request().hasCaller()) {
            startTry();
        } else {
            // An idempotency stage further out is keeping the chain alive, and needs an ending.
            request().span(m_wait).reason = engine::Reason::CallerLeft;
            Stage::onError(badGatewayError(engine::Fault::Closed, "the last try failed after its caller had left"));
        }
    }

    bool onStop(Stop why) override {
        if (std::exchange(m_isWaiting, false)) {
            request().awaitRelease({});
            m_timer.stop();
            request().span(m_wait).end = request().loop().now();
            request().span(m_wait).reason = reasonFor(why);
        }
        stopInner(why);
        request().dropBody();
        return false;
    }

    const RetryConfig& m_config;
    std::string_view m_name;
    http::Timer m_timer;
    engine::Reason m_obstacle = engine::Reason::None;
    int m_attempt = 1;
    size_t m_wait = 0;
    bool m_isWaiting = false;
};

} // namespace

MadeMiddleware makeMiddleware(const RetryConfig& config, const MiddlewareOrigin& origin) {
    return std::make_shared<MiddlewareOf<RetryStage>>(RetryStage::Shared{config, origin.name});
}

} // namespace spillway::gateway
