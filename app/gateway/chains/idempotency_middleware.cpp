#include "base/strings.h"
#include "gateway/chains/caller_scope.h"
#include "gateway/chains/chain_request.h"
#include "gateway/chains/idempotency_store.h"

namespace spillway::gateway {
namespace {

constexpr size_t maxKeyBytes = 255;
/// A call whose caller has left is awaited for this long at least. Only an upstream that hangs takes longer.
constexpr Duration abandonedCallLimit = std::chrono::hours(1);

bool isReplayed(std::string_view name) {
    constexpr std::array<std::string_view, 7> ofOneResponse{
        "set-cookie", "date", "x-request-id", "traceparent", "tracestate", "server-timing", "trailer"};
    return std::ranges::none_of(ofOneResponse, [&](std::string_view each) { return equalsIgnoringCase(each, name); });
}

class IdempotencyStage final : public Stage {
public:
    struct Shared {
        IdempotencyConfig config;
        std::string_view name;
        std::shared_ptr<IdempotencyStore> store;
    };

    IdempotencyStage(const Link& link, const Shared& shared)
        : Stage(link), m_config(shared.config), m_name(shared.name), m_store(*shared.store),
          m_abandonTimer(request().loop(), [this] { leaveIfAdopted(Stop::Deadline); }) {}

    void start() override {
        const http::RequestHead& head = requestHead();
        const std::string_view key = head.headers[m_config.header];
        if (std::ranges::count(m_config.methods, head.method) == 0 || (key.empty() && !m_config.required)) {
            startInner();
        } else if (key.empty()) {
            refuse(engine::Reason::None, 400, "key_missing", "an idempotency key is required");
        } else if (key.size() > maxKeyBytes) {
            refuse(engine::Reason::None, 400, "key_too_long", "the idempotency key is longer than 255 bytes");
        } else {
            request().bufferBody(
                m_config.maxBodySize, [this] { claim(); },
                [this] {
                    refuse(engine::Reason::None, 413, "request_too_large", "the body is larger than max_body_size");
                });
        }
    }

private:
    using Verdict = IdempotencyStore::Claim::Verdict;
    /// What is known of the response while the key is held.
    enum class Answer { Awaited, Recording, TooLarge, Unlisted };

    void refuse(engine::Reason why, int status, std::string_view code, std::string_view message,
                std::optional<Duration> retryAfter = {}) {
        answerLocally(m_name, why, {.status = status, .code = code, .message = message, .retryAfter = retryAfter});
    }

    [[nodiscard]] IdempotencyStore::Digest scopedKey() const {
        std::vector<std::string> values = callerScope(m_config, requestHead(), request().peer());
        if (&requestHead() != &request().head()) {
            // A middleware further out may have put one shared credential in the place of each caller's.
            std::ranges::move(callerScope(m_config, request().head(), request().peer()), std::back_inserter(values));
        }
        values.emplace_back(requestHead().headers[m_config.header]);
        return IdempotencyStore::digest({values.begin(), values.end()});
    }

    void claim() {
        const http::RequestHead& head = request().head();
        const TimePoint now = request().loop().now();
        m_key = scopedKey();
        const auto fingerprint =
            IdempotencyStore::digest({head.method, head.host, head.target, request().body()->view()});
        const IdempotencyStore::Claim claim = m_store.claim(m_key, fingerprint, m_config, now);
        constexpr Duration soon = std::chrono::seconds(1);
        switch (claim.verdict) {
        case Verdict::Granted:
            m_lock = claim.lock;
            m_unansweredBefore = request().unanswered;
            startInner();
            break;
        case Verdict::Reused:
            refuse(engine::Reason::KeyReused, 422, "key_reused",
                   "this idempotency key was used for a different request");
            break;
        case Verdict::Running:
            refuse(engine::Reason::KeyInUse, 409, "key_in_use", "a request with this idempotency key is in progress",
                   soon);
            break;
        case Verdict::InDoubt:
            request().retryObstacle = engine::Reason::MayHaveRun;
            answerLocally(m_name, engine::Reason::Replayed, claim.error);
            break;
        case Verdict::Stored:
            replay(*claim.response);
            break;
        case Verdict::TooLarge:
            request().retryObstacle = engine::Reason::MayHaveRun;
            refuse(engine::Reason::MayHaveRun, 410, "response_too_large",
                   "the request with this idempotency key has run, and its response was too large to store");
            break;
        case Verdict::Full:
            refuse(engine::Reason::None, 503, "store_full", "too many idempotency keys are in progress", soon);
        }
    }

    void replay(const IdempotencyStore::Response& response) {
        http::ResponseHead head = response.head;
        if (!m_config.statusHeader.empty()) {
            head.headers.add(m_config.statusHeader, "true");
        }
        request().noteLocalAnswer(m_name, engine::Reason::Replayed, head.status);
        Stage::onHead(head);
        Stage::onData(response.body);
        Stage::onEnd({});
    }

    void onHead(const http::ResponseHead& head) override {
        if (m_lock != 0 && head.status != 101 && m_config.statuses.contains(head.status)) {
            m_answer = Answer::Recording;
            m_response.head.status = head.status;
            for (const http::Header header : head.headers) {
                if (head.headers.isEndToEnd(header) && isReplayed(header.name)) {
                    m_response.head.headers.addChecked(header.name, header.value);
                }
            }
        } else {
            m_answer = Answer::Unlisted;
            leaveIfAdopted(Stop::Unwanted);
        }
        Stage::onHead(head);
    }

    void onData(std::string_view data) override {
        if (m_answer == Answer::Recording && m_response.body.size() + data.size() > m_config.maxBodySize) {
            m_answer = Answer::TooLarge;
            m_response = {};
            leaveIfAdopted(Stop::Unwanted);
        } else if (m_answer == Answer::Recording) {
            m_response.body += data;
        }
        Stage::onData(data);
    }

    void onEnd(const http::Headers& trailers) override {
        if (m_lock != 0 && m_answer == Answer::Recording) {
            m_response.head.contentLength = m_response.body.size();
            m_store.store(m_key, std::exchange(m_lock, 0), std::move(m_response), m_config, request().loop().now());
        }
        unlock();
        Stage::onEnd(trailers);
        leaveIfAdopted(Stop::Unwanted);
    }

    void onBreak() override {
        endWithout(badGatewayError(engine::Fault::Closed, "the response broke off"));
        Stage::onBreak();
    }

    void onError(const ChainError& error) override {
        endWithout(error);
        Stage::onError(error);
    }

    bool onStop(Stop why) override {
        // Only a deadline cancels a keyed request. Otherwise its answer is awaited, for whoever asks again.
        if (m_lock != 0 && mayBeStored() && why != Stop::Deadline) {
            m_isAdopted = true;
            m_abandonTimer.startAfter(std::max(m_config.lockTimeout, abandonedCallLimit));
            setPaused(false);
            return true;
        }
        stopInner(why);
        request().dropBody();
        endWithout(deadlineError());
        return false;
    }

    [[nodiscard]] bool mayBeStored() const { return m_answer == Answer::Awaited || m_answer == Answer::Recording; }

    /// No whole response came. If the upstream may have done the work, the key stays locked.
    void endWithout(const ChainError& error) {
        if (m_lock != 0 && mayBeStored() &&
            (request().unanswered > m_unansweredBefore || m_answer == Answer::Recording)) {
            m_store.doubt(m_key, std::exchange(m_lock, 0), error, request().loop().now() + m_config.lockTimeout);
            request().retryObstacle = engine::Reason::MayHaveRun;
        }
        unlock();
        leaveIfAdopted(Stop::Unwanted);
    }

    void unlock() {
        if (m_lock != 0 && m_answer == Answer::TooLarge) {
            m_store.store(m_key, std::exchange(m_lock, 0), std::nullopt, m_config, request().loop().now());
        } else if (m_lock != 0) {
            m_store.unlock(m_key, std::exchange(m_lock, 0));
        }
    }

    void leaveIfAdopted(Stop why) {
        if (std::exchange(m_isAdopted, false)) {
            m_abandonTimer.stop();
            stopInner(why);
            endWithout(deadlineError());
            request().release(*this);
        }
    }

    const IdempotencyConfig& m_config;
    std::string_view m_name;
    IdempotencyStore& m_store;
    IdempotencyStore::Digest m_key{};
    uint64_t m_lock = 0; ///< 0 unless this stage holds the key.
    http::Timer m_abandonTimer;
    IdempotencyStore::Response m_response;
    Answer m_answer = Answer::Awaited;
    int m_unansweredBefore = 0;
    bool m_isAdopted = false;
};

} // namespace

MadeMiddleware makeMiddleware(const IdempotencyConfig& config, const MiddlewareOrigin& origin) {
    using Made = MiddlewareOf<IdempotencyStage>;
    // Forgetting keys in a reload would let finished requests run again.
    const auto* previous = dynamic_cast<const Made*>(origin.previous);
    return std::make_shared<Made>(IdempotencyStage::Shared{
        config, origin.name, previous != nullptr ? previous->shared.store : std::make_shared<IdempotencyStore>()});
}

} // namespace spillway::gateway
