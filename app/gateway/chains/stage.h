#pragma once

#include "engine/trace.h"
#include "gateway/chains/config.h"
#include "gateway/gateway.h"
#include "http/event_loop.h"
#include "http/message.h"

#include <algorithm>
#include <utility>

namespace spillway::gateway {

class ChainRequest;

/// An error that the gateway answers by itself, unless an outer stage retries. The texts are wire values.
struct ChainError {
    int status = 502;
    std::string_view code; ///< For the request log.
    std::string_view message;
    std::string cause;
    /// Set if it stands for a response that never came, which is retryable whatever the statuses.
    engine::Fault fault = engine::Fault::None;
    std::optional<Duration> retryAfter;
    /// What a gRPC caller is told instead, in a 200; 0 if there is no such form.
    int grpcStatus = 0;
    /// From `headers` middlewares; may be null.
    std::shared_ptr<const http::Headers> headers;
};

ChainError deadlineError();
ChainError badGatewayError(engine::Fault fault, std::string cause);

/// Takes what comes back from further in: an error, or a head, data, and then an end or a break.
class ResponseSink {
public:
    virtual ~ResponseSink() = default;

    virtual void onInterim(const http::ResponseHead& /*head*/) {}
    virtual void onHead(const http::ResponseHead& /*head*/) {}
    virtual void onData(std::string_view /*data*/) {}
    virtual void onEnd(const http::Headers& /*trailers*/) {}
    virtual void onBreak() {}
    virtual void onError(const ChainError& /*error*/) {}
};

/// One middleware's part in one request. By default it passes the request in and the response out, unchanged.
/// A stage may answer from inside start(), and be stopped from inside its own call outward.
class Stage : public ResponseSink {
public:
    enum class Stop {
        Unwanted, ///< The response is complete, or an outer stage dropped it.
        CallerLeft,
        Deadline,
    };

    /// Where a stage stands.
    struct Link {
        ChainRequest& request;
        ResponseSink& outer;
        size_t next; ///< The position in the router's chain of the stage inside this one.
        std::shared_ptr<const http::RequestHead> rewritten; ///< Null while the head is the caller's own.
    };

    explicit Stage(const Link& link)
        : m_request(link.request), m_outer(&link.outer), m_next(link.next), m_rewritten(link.rewritten) {}

    virtual void start() { startInner(); }
    /// Back-pressure from the caller.
    virtual void setPaused(bool paused);

    void onInterim(const http::ResponseHead& head) override { m_outer->onInterim(head); }
    void onHead(const http::ResponseHead& head) override { m_outer->onHead(head); }
    void onData(std::string_view data) override { m_outer->onData(data); }
    void onEnd(const http::Headers& trailers) override { m_outer->onEnd(trailers); }
    void onBreak() override { m_outer->onBreak(); }
    void onError(const ChainError& error) override { m_outer->onError(error); }

protected:
    /// The outer stage hears nothing more. True keeps this stage running until it calls ChainRequest::release().
    virtual bool onStop(Stop why);

    void startInner();
    void stopInner(Stop why);
    /// Answers without going further in, and records why.
    void answerLocally(std::string_view name, engine::Reason why, const ChainError& error);

    [[nodiscard]] ChainRequest& request() const { return m_request; }
    /// As the stages further out have left it.
    [[nodiscard]] const http::RequestHead& requestHead() const;
    /// For the stages further in. The caller's own head stays as it came, so each try starts afresh.
    void rewriteRequest(http::RequestHead head) { m_rewritten = std::make_shared<http::RequestHead>(std::move(head)); }
    /// What the trace says of a stage that was stopped early.
    static engine::Reason reasonFor(Stop why);

private:
    ChainRequest& m_request;
    ResponseSink* m_outer;
    size_t m_next;
    std::shared_ptr<const http::RequestHead> m_rewritten;
    std::unique_ptr<Stage> m_inner;
};

/// A named middleware with its state, shared by every router that lists it.
class Middleware {
public:
    virtual ~Middleware() = default;

    virtual std::unique_ptr<Stage> makeStage(const Stage::Link& link) = 0;
    virtual void reportUpstreams(std::vector<UpstreamStatus>& /*upstreams*/) const {}
};

/// What a middleware is made from, beside its settings.
struct MiddlewareOrigin {
    http::EventLoop& loop;
    std::string_view name;      ///< It lasts.
    const Middleware* previous; ///< The one of that name before a reload, if any.
};

using MadeMiddleware = Result<std::shared_ptr<Middleware>>;
MadeMiddleware makeMiddleware(const RetryConfig& config, const MiddlewareOrigin& origin);
MadeMiddleware makeMiddleware(const TimeoutConfig& config, const MiddlewareOrigin& origin);
MadeMiddleware makeMiddleware(const BreakerConfig& config, const MiddlewareOrigin& origin);
MadeMiddleware makeMiddleware(const IdempotencyConfig& config, const MiddlewareOrigin& origin);
MadeMiddleware makeMiddleware(const PathConfig& config, const MiddlewareOrigin& origin);
MadeMiddleware makeMiddleware(const HeadersConfig& config, const MiddlewareOrigin& origin);
MadeMiddleware makeMiddleware(const ServiceConfig& config, const MiddlewareOrigin& origin);

/// A middleware that is only its stages' shared state.
template <typename StageType>
class MiddlewareOf final : public Middleware {
public:
    explicit MiddlewareOf(typename StageType::Shared state) : shared(std::move(state)) {}

    std::unique_ptr<Stage> makeStage(const Stage::Link& link) override {
        return std::make_unique<StageType>(link, shared);
    }

    typename StageType::Shared shared;
};

} // namespace spillway::gateway
