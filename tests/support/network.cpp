#include "tests/support/network.h"

#include "http/dialer.h"

#include <fmt/format.h>

#include <algorithm>

namespace spillway::test {

void Network::settle() {
    // Loopback delivers within the sender's system call, so the short wait is only a margin.
    while (loop.poll(std::chrono::microseconds(200))) {
    }
}

void Network::pass(Duration time) {
    until([] { return false; }, time);
}

bool Network::until(const std::function<bool()>& done, Duration limit) {
    const TimePoint end = now() + limit;
    bool fired = true;
    for (settle(); !done() && (fired || now() < end); settle()) {
        fired = loop.advance(end);
    }
    return done();
}

http::Address closedPort(Network& network) {
    return http::Acceptor::open(network.loop, {}, {}).value()->address();
}

Client::Client(Network& network, const http::Address& server) : m_network(network) {
    http::Dialer dialer(network.loop, server);
    const auto ticket = dialer.dial([this](auto stream) { m_stream = std::move(stream.value()); });
    while (!m_stream) {
        network.loop.poll(std::chrono::seconds(1));
    }
    m_stream->start(*this);
    network.settle();
}

Client& Client::send(std::string_view bytes) {
    m_stream->write({bytes});
    m_network.settle();
    return *this;
}

Reply Client::await() {
    m_network.until([this] { return m_replies.size() > 1 || end; });
    Reply next = m_replies.front();
    if (m_replies.size() > 1) {
        m_replies.pop_front();
    }
    return next;
}

void Client::leave() {
    m_stream->close();
    m_network.settle();
}

size_t Client::onData(std::string_view data) {
    for (std::string_view rest = data;;) {
        Reply& reply = m_replies.back();
        if (reply.status == 101) {
            reply.body += rest;
            return data.size();
        }
        const http::Token token = m_parser.next(rest);
        rest.remove_prefix(token.used);
        reply.body += token.data;
        if (token.kind == http::Token::Kind::Head) {
            reply.status = m_parser.head().status;
            reply.headers = m_parser.head().headers;
        } else if (token.kind != http::Token::Kind::Body) {
            return data.size() - rest.size();
        }
        if (m_parser.isDone() && reply.status != 101) {
            if (reply.status < 200) {
                reply.interim.push_back(std::exchange(reply.status, 0));
            } else {
                reply.trailers = m_parser.trailers();
                reply.complete = true;
                reply.endedAt = m_network.now();
                m_replies.emplace_back();
            }
            m_parser.reset();
        }
    }
}

void Client::onEnd(http::Stream::End how) {
    end = how;
    Reply& reply = m_replies.back();
    reply.endedAt = m_network.now();
    reply.complete = reply.status != 0 && how == http::Stream::End::Closed && m_parser.runsToClose();
}

std::string request(std::string_view method, std::string_view target, std::string_view headers, std::string_view body) {
    const auto lacks = [&](std::string_view name) { return headers.find(name) == std::string_view::npos; };
    const bool needsLength = !body.empty() && lacks("Content-Length:") && lacks("Transfer-Encoding:");
    return fmt::format("{} {} HTTP/1.1\r\n{}{}{}\r\n{}", method, target, lacks("Host:") ? "Host: localhost\r\n" : "",
                       headers, needsLength ? fmt::format("Content-Length: {}\r\n", body.size()) : "", body);
}

class FakeUpstream::Connection final : private http::Stream::Listener {
public:
    Connection(FakeUpstream& upstream, std::unique_ptr<http::Stream> stream)
        : m_upstream(upstream), m_stream(std::move(stream)) {
        m_stream->start(*this);
        if (upstream.deaf) {
            m_stream->pause();
        }
    }

    void listen() { m_stream->resume(); }

private:
    size_t onData(std::string_view data) override {
        if (m_last != nullptr && m_last->head.isWebSocket() && m_parser.head().method.empty() &&
            !data.starts_with("GET")) {
            m_stream->write({data});
            return data.size();
        }
        for (std::string_view rest = data;;) {
            const http::Token token = m_parser.next(rest);
            rest.remove_prefix(token.used);
            m_body += token.data;
            if (token.kind != http::Token::Kind::Head && token.kind != http::Token::Kind::Body) {
                return data.size() - rest.size();
            }
            if (m_parser.isDone()) {
                play();
            }
        }
    }

    void play() {
        m_last = &m_upstream.hits.emplace_back(Hit{.at = m_upstream.m_network.now(),
                                                   .head = m_parser.head(),
                                                   .body = std::exchange(m_body, {}),
                                                   .trailers = m_parser.trailers(),
                                                   .stream = m_stream.get()});
        m_parser.reset();
        m_upstream.acts.at(std::min(m_upstream.hits.size(), m_upstream.acts.size()) - 1)(m_upstream, *m_last);
    }

    void onEnd(http::Stream::End /*end*/) override {
        if (m_last != nullptr) {
            m_last->closedAt = m_upstream.m_network.now();
        }
        m_stream->close();
    }

    FakeUpstream& m_upstream;
    std::unique_ptr<http::Stream> m_stream;
    http::Parser<http::RequestHead> m_parser;
    std::string m_body;
    Hit* m_last = nullptr;
};

FakeUpstream::FakeUpstream(Network& network, std::vector<Act> script) : acts(std::move(script)), m_network(network) {
    const auto accept = [this](auto stream, const std::string& /*peer*/) {
        m_connections.emplace_back(*this, std::move(stream));
    };
    m_acceptor = std::move(http::Acceptor::open(network.loop, {}, accept).value());
}

FakeUpstream::~FakeUpstream() = default;

void FakeUpstream::listen() {
    deaf = false;
    std::ranges::for_each(m_connections, &Connection::listen);
}

std::string FakeUpstream::response(int status, std::string_view body, std::string_view headers) {
    return fmt::format("HTTP/1.1 {} Scripted\r\n{}Content-Length: {}\r\n\r\n{}", status, headers, body.size(), body);
}

FakeUpstream::Act FakeUpstream::answer(int status, std::string_view body, std::string_view headers) {
    return send(response(status, body, headers));
}

FakeUpstream::Act FakeUpstream::send(std::string_view bytes) {
    return [bytes = std::string(bytes)](FakeUpstream& /*upstream*/, Hit& hit) { hit.send(bytes); };
}

FakeUpstream::Act FakeUpstream::hang() {
    return [](FakeUpstream& /*upstream*/, Hit& /*hit*/) {};
}

FakeUpstream::Act FakeUpstream::close() {
    // Posted, so that what was sent before goes out first.
    return [](FakeUpstream& upstream, Hit& hit) { upstream.m_network.loop.post([&hit] { hit.stream->close(); }); };
}

FakeUpstream::Act FakeUpstream::reset() {
    return [](FakeUpstream& upstream, Hit& hit) { upstream.m_network.loop.post([&hit] { hit.stream->reset(); }); };
}

FakeUpstream::Act FakeUpstream::after(Duration delay, Act act) {
    return [delay, act = std::move(act)](FakeUpstream& upstream, Hit& hit) {
        upstream.m_timers.emplace_back(upstream.m_network.loop, [&upstream, &hit, act] { act(upstream, hit); })
            .startAfter(delay);
    };
}

FakeUpstream::Act FakeUpstream::both(Act first, Act second) {
    return [first = std::move(first), second = std::move(second)](FakeUpstream& upstream, Hit& hit) {
        first(upstream, hit);
        second(upstream, hit);
    };
}

} // namespace spillway::test
