#include "gateway/request_log.h"

#include "engine/status_rules.h"

#include <algorithm>

namespace spillway::gateway {

int RequestRecord::attempts() const {
    return static_cast<int>(std::ranges::count(trace, engine::Span::Kind::Attempt, &engine::Span::kind));
}

bool RequestRecord::succeeded() const {
    return (ending == Ending::Relayed || ending == Ending::Answered) && engine::isSuccess(status);
}

void RequestRecord::describe(const http::RequestHead& request) {
    method = std::string_view(request.method).substr(0, 32);
    path = request.path().substr(0, 256);
    requestId = request.headers[http::Field::XRequestId].substr(0, 64);
}

void RequestLog::add(RequestRecord& record) {
    record.number = ++m_total;
    if (m_observer) {
        m_observer(record);
    }
    Ring& ring = record.isPlain() ? m_plain : m_notable;
    if (ring.records.size() < keptOfEachKind) {
        ring.records.emplace_back();
    }
    ring.records[ring.next] = record;
    ring.next = (ring.next + 1) % keptOfEachKind;
}

void RequestLog::addAnswer(const http::RequestHead& request, int status, std::string_view code, TimePoint now) {
    RequestRecord record{
        .start = now, .end = now, .status = status, .code = code, .ending = RequestRecord::Ending::Answered};
    record.describe(request);
    add(record);
}

std::vector<RequestRecord> RequestLog::since(uint64_t after) const {
    std::vector<RequestRecord> newer;
    for (const Ring* ring : {&m_plain, &m_notable}) {
        std::ranges::copy_if(ring->records, std::back_inserter(newer),
                             [&](const RequestRecord& record) { return record.number > after; });
    }
    std::ranges::sort(newer, {}, &RequestRecord::number);
    return newer;
}

} // namespace spillway::gateway
