#include "gateway/models/model_request.h"

#include "base/strings.h"
#include "gateway/call_fault.h"
#include "http/dates.h"

#include <fmt/format.h>

namespace spillway::gateway {
namespace {

using Ending = metrics::Ending::Kind;

bool isPassedUpstream(std::string_view name, const std::vector<std::string>& configured) {
    constexpr std::array<std::string_view, 8> tracing{"traceparent",  "tracestate",  "b3",
                                                      "x-b3-traceid", "x-b3-spanid", "x-b3-parentspanid",
                                                      "x-b3-sampled", "x-b3-flags"};
    constexpr std::string_view anthropic = "anthropic-";
    const auto isName = [&](std::string_view known) { return equalsIgnoringCase(known, name); };
    return std::ranges::any_of(tracing, isName) || equalsIgnoringCase(name.substr(0, anthropic.size()), anthropic) ||
           std::ranges::any_of(configured, isName);
}

ApiError errorOf(engine::Refusal refusal) {
    const engine::WireError wire = engine::wireError(refusal);
    return {wire.status, wire.code, wire.message};
}

/// Shedding happens under overload, so its bodies are made once.
const std::string& bodyOf(engine::Refusal refusal) {
    thread_local std::map<engine::Refusal, std::string> bodies;
    std::string& body = bodies[refusal];
    if (body.empty()) {
        body = errorOf(refusal).toJson();
    }
    return body;
}

} // namespace

ModelRequest::ModelRequest(ModelGateway& gateway) : m_gateway(gateway), m_timer(gateway.m_loop, [this] { wake(); }) {
    traceInto(&m_record.trace);
}

void ModelRequest::start(RequestPool<ModelRequest>::Place place, http::Exchange& exchange, const Routing::Route& route,
                         http::Body body, const ModelField& field) {
    m_place = place;
    m_routing = m_gateway.m_routing;
    m_route = &route;
    m_exchange = &exchange;
    m_body = std::move(body);
    m_writtenModel = field.written;
    m_directModel = route.slugPrefix > 0 ? std::string_view(field.model).substr(route.slugPrefix) : "";
    m_firstByteAt = never;
    keepPassedHeaders(exchange.request().headers);

    m_record.start = m_gateway.m_loop.now();
    m_record.describe(exchange.request());
    m_record.route = route.tracedModel;
    m_record.status = 0;
    m_record.code = {};
    m_record.trace.clear();

    exchange.listen(*this);
    follow(m_gateway.m_engine.arrive(*this, route.index, engine::Random(m_gateway.m_random()), m_record.start));
}

void ModelRequest::keepPassedHeaders(const http::Headers& headers) {
    // Copied, because a buffered request is sent even after its caller has left.
    m_passedLines.clear();
    for (const http::Header header : headers) {
        if (isPassedUpstream(header.name, m_routing->config().forwardedHeaders)) {
            m_passedLines += header.line;
        }
    }
    m_hasAnthropicVersion = !m_passedLines.empty() && !headers["anthropic-version"].empty();
}

void ModelRequest::call() {
    const Routing::Provider& provider = *chosen().provider;
    const engine::Engine::CallLimits limits = m_gateway.m_engine.limits(*this);
    m_timer.stop();
    m_headerTimeout = limits.headers;
    if (holdsWorker()) {
        provider.queueWaits->add(queueWait());
    }
    m_call.start(provider.upstream, {.connect = limits.connect, .headers = limits.headers}, *this);
}

void ModelRequest::writeRequest() {
    const Routing::Provider& provider = *chosen().provider;
    const std::string directModel = m_directModel.empty() ? "" : jsonString(m_directModel);
    const std::string_view model = chosen().quotedModel.empty() ? directModel : chosen().quotedModel;
    const std::string_view body = m_body.view();
    const std::string_view replaced = model.empty() ? body.substr(0, 0) : m_writtenModel;
    const auto before = static_cast<size_t>(replaced.data() - body.data());

    std::string& head = m_call.outbox();
    head.append("POST ").append(provider.apiRoot).append(std::string_view(m_record.path).substr(std::size("/v1") - 1));
    head.append(" HTTP/1.1\r\nContent-Type: application/json\r\nAccept: */*\r\n");
    head.append(provider.headers.lines()).append(m_route->requestLines).append(m_passedLines);
    if (provider.isAnthropic && !m_hasAnthropicVersion) {
        http::appendHeader(head, "anthropic-version", m_routing->config().anthropicVersion);
    }
    http::appendFraming(head, body.size() - replaced.size() + model.size());
    m_call.write({"\r\n", body.substr(0, before), model, body.substr(before + replaced.size())});
    m_call.endRequest();
}

void ModelRequest::onResponse(const http::ResponseHead& head) {
    const engine::Step step =
        report({.status = head.status, .retryAfter = http::parseDelaySeconds(head.headers[http::Field::RetryAfter])});
    if (step.action == engine::Step::Action::Relay) {
        startRelay(head);
    } else {
        follow(step);
    }
}

void ModelRequest::onResponseData(std::string_view data) {
    if (m_isDraining) {
        m_drained += data.size();
        if (m_drained >= engine::maxDrainBytes) {
            wake();
        }
        return;
    }
    if (m_firstByteAt == never) {
        m_firstByteAt = m_gateway.m_loop.now();
    }
    m_exchange->write(data);
    if (m_exchange->isCongested()) {
        m_call.pause();
    }
}

void ModelRequest::onResponseEnd(const http::Headers& /*trailers*/) {
    if (m_isDraining) {
        wake();
    } else {
        endRelay(false);
    }
}

void ModelRequest::onCallError(const http::CallError& error) {
    if (m_isDraining) {
        wake();
    } else if (m_record.status != 0) {
        endRelay(true);
    } else {
        m_lastFailure =
            error.kind == http::CallError::Kind::HeaderTimeout
                ? fmt::format("upstream error: upstream request timed out after {:g}s", toSeconds(m_headerTimeout))
                : fmt::format("upstream error: error sending request for url ({}{}): {}",
                              chosen().provider->upstream->url().origin(), m_record.path, error.detail);
        follow(report({.fault = faultOf(error.kind)}));
    }
}

void ModelRequest::onGone() {
    m_exchange = nullptr;
    count({m_record.status != 0 ? Ending::LeftMidBody : Ending::LeftEarly});
    follow(m_gateway.m_engine.callerLeft(*this, m_gateway.m_loop.now()));
}

engine::Step ModelRequest::report(const engine::CallResult& result) {
    const engine::Step step = m_gateway.m_engine.callEnded(*this, result, m_gateway.m_loop.now());
    if (step.action != engine::Step::Action::Relay && step.action != engine::Step::Action::Forget) {
        metrics::countFailedAttempt(m_gateway.m_engine.profile(), *chosen().counts);
    }
    m_gateway.startReadyCalls();
    return step;
}

void ModelRequest::follow(const engine::Step& step) {
    using Action = engine::Step::Action;
    if (step.action == Action::Continue) {
        return;
    }
    m_timer.startAt(step.wakeAt);
    m_isDraining = step.action == Action::Drain;
    m_drained = 0;
    if (!m_isDraining) {
        m_call.cancel();
    }
    if (step.action == Action::Call) {
        call();
    } else if (step.action == Action::Refuse) {
        refuse(step.refusal);
    } else if (step.action == Action::Forget) {
        end(RequestRecord::Ending::CallerLeft);
    }
}

void ModelRequest::wake() {
    follow(m_gateway.m_engine.wake(*this, m_gateway.m_loop.now()));
}

void ModelRequest::startRelay(const http::ResponseHead& head) {
    m_body = {};
    m_record.status = head.status;
    m_gateway.startHead(*m_exchange, head.status, head.headers[http::Field::ContentType]);
    m_exchange->addHeaderLines(chosen().responseLines);
    if (!m_directModel.empty() && chosen().quotedModel.empty()) {
        m_exchange->addHeader("x-rolter-target", m_directModel);
    }
    // We ask for no encoding, but a body that has one anyway would be unreadable without it.
    if (head.headers.has(http::Field::ContentEncoding)) {
        m_exchange->addHeader("content-encoding", head.headers[http::Field::ContentEncoding]);
    }
    m_exchange->endHead(head.contentLength);
}

void ModelRequest::endRelay(bool cut) {
    m_gateway.m_engine.relayEnded(*this, cut, m_gateway.m_loop.now());
    const Ending whole = m_record.status / 100 == 2 ? Ending::Succeeded : Ending::RelayedError;
    count({cut ? Ending::Cut : whole});
    if (cut) {
        ++m_gateway.m_metrics.cutResponses;
        m_exchange->abort();
    } else {
        m_exchange->finish();
    }
    end(cut ? RequestRecord::Ending::Cut : RequestRecord::Ending::Relayed);
}

void ModelRequest::refuse(engine::Refusal refusal) {
    ApiError error = errorOf(refusal);
    const bool shed = engine::isShed(refusal);
    const bool unanswered = refusal == engine::Refusal::NoResponse;
    count({Ending::Refused, refusal});
    m_record.status = error.status;
    m_record.code = error.code;

    std::string headerLines;
    if (const auto hint = retryAfterWith(refusal)) {
        http::appendHeader(headerLines, "retry-after", fmt::format("{:.0f}", toSeconds(*hint)));
    }
    error.message = m_lastFailure;
    m_gateway.answer(*m_exchange, error.status, "application/json", unanswered ? error.toJson() : bodyOf(refusal),
                     headerLines);
    end(shed ? RequestRecord::Ending::Shed : RequestRecord::Ending::Answered);
}

void ModelRequest::count(metrics::Ending ending) {
    ending.latency = m_gateway.m_loop.now() - m_record.start;
    if (m_firstByteAt != never) {
        ending.firstByte = m_firstByteAt - m_record.start;
    }
    metrics::countEnding(m_gateway.m_engine.profile(), ending, m_gateway.m_metrics.counts, *m_route->counts,
                         *chosen().counts);
}

void ModelRequest::end(RequestRecord::Ending ending) {
    m_body = {};
    m_record.end = m_gateway.m_loop.now();
    m_record.ending = ending;
    m_gateway.log().add(m_record);
    m_gateway.m_requests.release(m_place);
}

} // namespace spillway::gateway
