#include "gateway/chains/chain_request.h"

namespace spillway::gateway {
namespace {

class BreakerStage final : public Stage {
public:
    struct Shared {
        BreakerConfig config;
        std::string_view name;
        engine::RatioBreaker breaker{config.settings};
    };

    BreakerStage(const Link& link, Shared& shared) : Stage(link), m_shared(shared) {}

    void start() override {
        m_started = request().loop().now();
        m_attemptsBefore = request().attempts();
        m_admission = m_shared.breaker.admit(m_started);
        if (m_admission.admitted) {
            startInner();
            return;
        }
        constexpr int grpcUnavailable = 14;
        answerLocally(m_shared.name, engine::Reason::BreakerOpen,
                      {.status = m_shared.config.rejectionStatus,
                       .code = "breaker_open",
                       .message = "circuit breaker is open",
                       .retryAfter = m_admission.retryAfter,
                       .grpcStatus = grpcUnavailable});
    }

private:
    using Verdict = engine::RatioBreaker::Verdict;

    void onHead(const http::ResponseHead& head) override {
        m_status = head.status;
        Stage::onHead(head);
    }

    void onEnd(const http::Headers& trailers) override {
        record(verdictOnResponse());
        Stage::onEnd(trailers);
    }

    void onBreak() override {
        record(Verdict::Failure);
        Stage::onBreak();
    }

    void onError(const ChainError& error) override {
        m_status = error.status;
        record(error.fault != engine::Fault::None ? Verdict::Failure : verdictOnResponse());
        Stage::onError(error);
    }

    bool onStop(Stop why) override {
        if (why == Stop::Deadline) {
            record(Verdict::Failure);
        } else {
            record(why == Stop::CallerLeft && m_status != 101 ? Verdict::Unknown : verdictOnResponse());
        }
        return Stage::onStop(why);
    }

    [[nodiscard]] Verdict verdictOnResponse() const {
        const BreakerConfig& config = m_shared.config;
        const bool slow = m_status != 101 && request().loop().now() > deadlineAfter(m_started, config.slowThreshold);
        return slow || config.failureStatuses.contains(m_status) ? Verdict::Failure : Verdict::Success;
    }

    void record(Verdict verdict) {
        if (std::exchange(m_admission.admitted, false)) {
            // A replay or a refusal from further in says nothing about the upstream.
            const bool reachedOut = request().attempts() > m_attemptsBefore;
            m_shared.breaker.record(m_admission, reachedOut ? verdict : Verdict::Unknown, request().loop().now());
        }
    }

    Shared& m_shared;
    engine::RatioBreaker::Admission m_admission;
    TimePoint m_started;
    int m_attemptsBefore = 0;
    int m_status = 0;
};

} // namespace

MadeMiddleware makeMiddleware(const BreakerConfig& config, const MiddlewareOrigin& origin) {
    return std::make_shared<MiddlewareOf<BreakerStage>>(BreakerStage::Shared{config, origin.name});
}

} // namespace spillway::gateway
