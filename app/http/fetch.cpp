#include "http/fetch.h"

#include <utility>

namespace spillway::http {

Fetch::Fetch(EventLoop& loop) : m_timer(loop, [this] { onCallError({CallError::Kind::HeaderTimeout, "timed out"}); }) {}

void Fetch::start(std::shared_ptr<Upstream> upstream, Request request, Duration timeout, Handler handler) {
    m_request = std::move(request);
    m_handler = std::move(handler);
    if (!m_request.headers.has(Field::Host)) {
        m_request.headers.add("Host", upstream->url().authority());
    }
    if (!m_request.headers.has(Field::ContentLength) && (m_request.method != "GET" || !m_request.body.empty())) {
        m_request.headers.add("Content-Length", std::to_string(m_request.body.size()));
    }
    m_timer.startAt(deadlineAfter(upstream->loop().now(), timeout));
    m_call.start(std::move(upstream), {}, *this, m_request.method == "HEAD");
}

void Fetch::cancel() {
    m_timer.stop();
    m_call.cancel();
}

void Fetch::writeRequest() {
    m_call.write(
        {m_request.method, " ", m_request.target, " HTTP/1.1\r\n", m_request.headers.lines(), "\r\n", m_request.body});
    m_call.endRequest();
}

void Fetch::onResponse(const ResponseHead& head) {
    m_response = {.status = head.status, .headers = head.headers};
}

void Fetch::onResponseData(std::string_view data) {
    if (m_response.body.size() + data.size() > maxBodyBytes) {
        onCallError({CallError::Kind::Closed, "the response is larger than " + formatSize(maxBodyBytes)});
    } else {
        m_response.body += data;
    }
}

void Fetch::onResponseEnd(const Headers& /*trailers*/) {
    finish(std::move(m_response));
}

void Fetch::onCallError(const CallError& error) {
    finish(tl::unexpected(error));
}

void Fetch::finish(Outcome outcome) {
    cancel();
    std::exchange(m_handler, {})(std::move(outcome));
}

} // namespace spillway::http
