#include "gateway/chains/chain_request.h"

#include "base/strings.h"

namespace spillway::gateway {

void ChainRequest::enter(const Entry& entry) {
    m_entry = entry;
    m_hasCaller = true;
    startInner();
}

void ChainRequest::leave(Stop why) {
    stopInner(why);
    if (!m_adopted.empty()) {
        onOutlived();
    }
    m_hasCaller = false;
    wakeWaiter();
    endIfIdle();
}

void ChainRequest::dropAdopted() {
    if (!m_adopted.empty()) {
        m_onRelease = {};
        m_adopted.clear();
        endIfIdle();
    }
}

void ChainRequest::forget() {
    m_attempts = 0;
    m_setHeaders.clear();
    m_trace.clear();
    tried.reset();
    unanswered = 0;
    retryObstacle = engine::Reason::None;
}

void ChainRequest::bufferBody(size_t limit, std::function<void()> done, std::function<void()> tooLarge) {
    if (body() == nullptr) {
        collectBody(limit, std::move(done), std::move(tooLarge));
    } else {
        (body()->size() <= limit ? done : tooLarge)();
    }
}

void ChainRequest::setHeader(std::string_view name, std::string value) {
    unsetHeader(name);
    m_setHeaders.emplace_back(name, std::move(value));
}

void ChainRequest::unsetHeader(std::string_view name) {
    std::erase_if(m_setHeaders, [&](const auto& header) { return equalsIgnoringCase(header.first, name); });
}

void ChainRequest::release(Stage& stage) {
    const auto place = std::ranges::find(m_adopted, &stage, &std::unique_ptr<Stage>::get);
    loop().dispose(std::move(*place));
    m_adopted.erase(place);
    wakeWaiter();
    endIfIdle();
}

size_t ChainRequest::openSpan(engine::Span::Kind kind, std::string_view place) {
    m_attempts += kind == engine::Span::Kind::Attempt ? 1 : 0;
    m_trace.push_back({.kind = kind, .start = loop().now(), .place = place});
    return m_trace.size() - 1;
}

void ChainRequest::noteLocalAnswer(std::string_view name, engine::Reason why, int status) {
    engine::Span& answer = span(openSpan(engine::Span::Kind::LocalAnswer, name));
    answer.end = answer.start;
    answer.status = status;
    answer.choice = why;
}

void ChainRequest::explain(engine::Reason reason) {
    const auto last = std::find_if(m_trace.rbegin(), m_trace.rend(), [](const engine::Span& span) {
        return span.kind == engine::Span::Kind::Attempt || span.kind == engine::Span::Kind::LocalAnswer;
    });
    if (last != m_trace.rend()) {
        last->reason = reason;
    }
}

void ChainRequest::wakeWaiter() {
    if (m_onRelease) {
        std::exchange(m_onRelease, {})();
    }
}

void ChainRequest::endIfIdle() {
    if (!m_hasCaller && m_adopted.empty()) {
        onIdle();
    }
}

} // namespace spillway::gateway
