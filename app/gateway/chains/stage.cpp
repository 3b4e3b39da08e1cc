#include "gateway/chains/stage.h"

#include "gateway/chains/chain_request.h"

namespace spillway::gateway {

ChainError deadlineError() {
    constexpr int grpcDeadlineExceeded = 4;
    return {.status = 504,
            .code = "timeout",
            .message = "request timeout",
            .fault = engine::Fault::HeaderTimeout,
            .grpcStatus = grpcDeadlineExceeded};
}

ChainError badGatewayError(engine::Fault fault, std::string cause) {
    return {.status = 502, .code = "bad_gateway", .message = "Bad Gateway", .cause = std::move(cause), .fault = fault};
}

void Stage::setPaused(bool paused) {
    if (m_inner) {
        m_inner->setPaused(paused);
    }
}

bool Stage::onStop(Stop why) {
    stopInner(why);
    return false;
}

const http::RequestHead& Stage::requestHead() const {
    return m_rewritten ? *m_rewritten : m_request.head();
}

void Stage::startInner() {
    const std::vector<Middleware*>& chain = m_request.chain();
    if (m_next == chain.size()) {
        onHead({.status = 204});
        onEnd({});
        return;
    }
    m_inner = chain[m_next]->makeStage({m_request, *this, m_next + 1, m_rewritten});
    m_inner->start();
}

void Stage::stopInner(Stop why) {
    static ResponseSink nobody;
    std::unique_ptr<Stage> inner = std::move(m_inner);
    if (!inner) {
        return;
    }
    inner->m_outer = &nobody;
    if (inner->onStop(why)) {
        m_request.adopt(std::move(inner));
    } else {
        m_request.loop().dispose(std::move(inner));
    }
}

void Stage::answerLocally(std::string_view name, engine::Reason why, const ChainError& error) {
    m_request.noteLocalAnswer(name, why, error.status);
    m_outer->onError(error);
}

engine::Reason Stage::reasonFor(Stop why) {
    return why == Stop::Deadline ? engine::Reason::DeadlinePassed : engine::Reason::CallerLeft;
}

} // namespace spillway::gateway
