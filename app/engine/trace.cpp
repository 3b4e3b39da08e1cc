#include "engine/trace.h"

#include "base/translate.h"

#include <mutex>
#include <set>

namespace spillway::engine {

std::string_view lastingName(std::string_view name) {
    static std::mutex guard;
    static std::set<std::string, std::less<>> names;
    static size_t bytes = 0;
    constexpr size_t nodeBytes = 80;
    const std::scoped_lock lock(guard);
    if (const auto known = names.find(name); known != names.end()) {
        return *known;
    }
    if (bytes + nodeBytes + name.size() > maxLastingNameBytes) {
        return "…";
    }
    bytes += nodeBytes + name.size();
    return *names.emplace(name).first;
}

std::string describe(Reason reason, std::string_view method) {
    switch (reason) {
    case Reason::None:
        break;
    case Reason::RetryableStatus:
        return translate("Trace", "retried: this status is retryable");
    case Reason::NoResponse:
        return translate("Trace", "retried: there was no response");
    case Reason::StatusNotRetried:
        return translate("Trace", "not retried: this status is not retryable");
    case Reason::RetriesOff:
        return translate("Trace", "not retried: retries are off");
    case Reason::RetriesSpent:
        return translate("Trace", "not retried: all retries are used up");
    case Reason::NoTargetLeft:
        return translate("Trace", "not retried: every target has been tried");
    case Reason::MethodNeedsKey:
        return translate("Trace", "not retried: {0} without Idempotency-Key").with(method);
    case Reason::BodyTooLarge:
        return translate("Trace", "not retried: the body is larger than max_body_size");
    case Reason::BodyLengthUnknown:
        return translate("Trace", "not retried: the body's length is unknown");
    case Reason::Upgrade:
        return translate("Trace", "not retried: WebSocket upgrade");
    case Reason::MayHaveRun:
        return translate("Trace", "not retried: the keyed request may already have run");
    case Reason::CallerLeft:
        return translate("Trace", "the caller left");
    case Reason::DeadlinePassed:
        return translate("Trace", "stopped: the timeout expired");
    case Reason::Backoff:
        return translate("Trace", "exponential backoff with jitter");
    case Reason::RetryAfter:
        return translate("Trace", "as long as Retry-After asked");
    case Reason::RetryAfterCapped:
        return translate("Trace", "the longest wait allowed, shorter than Retry-After asked");
    case Reason::WaitedForWorker:
        return translate("Trace", "every worker was busy");
    case Reason::QueueFull:
        return translate("Trace", "shed, never retried: the queue was full");
    case Reason::BlockTimedOut:
        return translate("Trace", "shed, never retried: no place came free in time");
    case Reason::PickAlreadyTried:
        return translate("Trace", "the strategy's pick had been tried");
    case Reason::PickCoolingDown:
        return translate("Trace", "the strategy's pick was cooling down");
    case Reason::PickBreakerOpen:
        return translate("Trace", "the breaker of the strategy's pick was open");
    case Reason::PickUnhealthy:
        return translate("Trace", "the strategy's pick was failing its health checks");
    case Reason::NoUsableTarget:
        return translate("Trace", "no target was healthy, so one was tried anyway");
    case Reason::CutByUpstream:
        return translate("Trace", "cut off by the upstream; a started response is never retried");
    case Reason::BreakerOpen:
        return translate("Trace", "refused: the circuit breaker is open");
    case Reason::Replayed:
        return translate("Trace", "replayed the stored response for this key");
    case Reason::KeyInUse:
        return translate("Trace", "refused: a request with this key is still running");
    case Reason::KeyReused:
        return translate("Trace", "refused: this key was used for a different request");
    }
    return {};
}

std::string describe(Fault fault) {
    switch (fault) {
    case Fault::None:
        break;
    case Fault::Unreachable:
        return translate("Trace", "could not connect");
    case Fault::ConnectTimeout:
        return translate("Trace", "connect timeout");
    case Fault::Closed:
        return translate("Trace", "connection closed");
    case Fault::HeaderTimeout:
        return translate("Trace", "timeout");
    }
    return {};
}

} // namespace spillway::engine
