#pragma once

#include "http/server.h"

#include <deque>

namespace spillway::test {

/// Real sockets on loopback under virtual time: the clock moves only when nothing is left to read or write.
class Network {
public:
    /// Handles all that the sockets have, without moving the clock.
    void settle();
    void pass(Duration time);
    /// Lets time pass until `done` holds, up to `limit`.
    bool until(const std::function<bool()>& done, Duration limit = std::chrono::hours(1));

    [[nodiscard]] TimePoint now() const { return loop.now(); }

    http::EventLoop loop{http::EventLoop::manualTime};
};

/// An address on loopback where nothing listens.
http::Address closedPort(Network& network);

/// A response as a client saw it.
struct Reply {
    int status = 0;
    http::Headers headers;
    std::string body;
    http::Headers trailers;
    std::vector<int> interim;
    bool complete = false;
    TimePoint endedAt = never;
};

/// A client that sends any bytes, and reads the responses.
class Client final : private http::Stream::Listener {
public:
    Client(Network& network, const http::Address& server);

    /// Sends and settles.
    Client& send(std::string_view bytes);
    /// Lets time pass until the next response has ended, whole or not.
    Reply await();
    Reply ask(std::string_view request) { return send(request).await(); }

    /// The response that await() would give next, as far as it has come.
    [[nodiscard]] const Reply& reply() const { return m_replies.front(); }
    [[nodiscard]] http::Stream& stream() { return *m_stream; }
    void leave();

    /// The next response answers a HEAD request.
    void expectNoBody() { m_parser.reset(true); }

    std::optional<http::Stream::End> end;

private:
    size_t onData(std::string_view data) override;
    void onEnd(http::Stream::End how) override;

    Network& m_network;
    std::unique_ptr<http::Stream> m_stream;
    http::Parser<http::ResponseHead> m_parser;
    std::deque<Reply> m_replies{1};
};

/// A request's bytes. `headers` are whole lines; Host and Content-Length are added where they are missing.
std::string request(std::string_view method, std::string_view target, std::string_view headers = {},
                    std::string_view body = {});

/// An upstream that answers with any bytes, and remembers what it got.
class FakeUpstream {
public:
    /// One request that the upstream has received in full.
    struct Hit {
        TimePoint at;
        http::RequestHead head;
        std::string body;
        http::Headers trailers;
        http::Stream* stream = nullptr;
        TimePoint closedAt = never; ///< When the peer closed its connection.

        void send(std::string_view bytes) const { stream->write({bytes}); }
    };
    using Act = std::function<void(FakeUpstream&, Hit&)>;

    /// Plays the acts in order, and the last one ever after. After a 101 it echoes.
    FakeUpstream(Network& network, std::vector<Act> script);
    ~FakeUpstream();

    static std::string response(int status, std::string_view body = {}, std::string_view headers = {});
    static Act answer(int status, std::string_view body = {}, std::string_view headers = {});
    static Act send(std::string_view bytes);
    static Act hang();
    static Act close();
    static Act reset();
    static Act after(Duration delay, Act act);
    static Act both(Act first, Act second);

    [[nodiscard]] http::Address address() const { return m_acceptor->address(); }
    [[nodiscard]] std::string url() const { return "http://" + address().toString(); }
    [[nodiscard]] size_t connections() const { return m_connections.size(); }
    /// From hit `index - 1` to hit `index`.
    [[nodiscard]] Duration gap(size_t index) const { return hits.at(index).at - hits.at(index - 1).at; }

    std::vector<Act> acts;
    std::deque<Hit> hits;
    /// Stops new connections from being read, until listen().
    bool deaf = false;
    void listen();

private:
    class Connection;

    Network& m_network;
    std::list<Connection> m_connections;
    std::list<http::Timer> m_timers;
    std::unique_ptr<http::Acceptor> m_acceptor;
};

} // namespace spillway::test
