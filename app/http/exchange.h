#pragma once

#include "http/body.h"
#include "http/parser.h"
#include "http/stream.h"

#include <list>

namespace spillway::http {

class Server;

/// Why the server refuses a request by itself. The texts are wire values.
struct Rejection {
    int status;
    std::string_view code;
    std::string_view message;
};

/// A client's connection, seen as its current request and the response to it. A service may keep the reference until
/// it calls respond(), finish() or abort(), or until its listener hears onGone(). No method calls back by itself.
class Exchange final : private Stream::Listener {
public:
    class Listener {
    public:
        /// The client left, stalled or sent a broken body. The exchange is over.
        virtual void onGone() = 0;
        /// The response is no longer congested.
        virtual void onDrained() {}
        /// These two follow streamBody() or a 101 response.
        virtual void onBodyData(std::string_view /*data*/) {}
        virtual void onBodyEnd(const Headers& /*trailers*/) {}

    protected:
        ~Listener() = default;
    };

    Exchange(Server& server, std::unique_ptr<Stream> stream, std::string peer);

    [[nodiscard]] const RequestHead& request() const { return m_parser.head(); }
    /// The client's IP address.
    [[nodiscard]] const std::string& peer() const { return m_peer; }

    /// Needed by a service that answers later than in its own call or in collectBody()'s.
    void listen(Listener& listener) { m_listener = &listener; }

    /// Reads the whole body, then calls `done`. A longer one calls `tooLarge`, or by default gets the service's 413.
    /// Neither is called once the exchange is over or its response has started.
    void collectBody(size_t limit, std::function<void(Body)> done, std::function<void()> tooLarge = {});
    /// Hands the body to the listener as it arrives.
    void streamBody();
    void pauseBody();
    void resumeBody();
    /// Takes back collectBody() or streamBody(). What is left of the body is never read.
    void dropBody();

    /// A whole response.
    void respond(int status, std::string_view contentType, std::string_view body, const Headers& extra = {});

    /// A response in steps: startHead(), its headers, endHead(), write()…, finish().
    /// A status below 200 is an interim response that ends with its head, but 101 opens a tunnel.
    void startHead(int status, std::string_view reason = {});
    void addHeader(std::string_view name, std::string_view value);
    /// Ready-made lines, none of them framing or a Date.
    void addHeaderLines(std::string_view lines);
    /// The fields that a proxy passes on.
    void addEndToEndHeaders(const Headers& headers, std::optional<Field> except = {});
    /// Without a length the body is chunked.
    void endHead(std::optional<uint64_t> length);
    void write(std::string_view data);
    void finish(const Headers& trailers = {});

    /// The writer should wait for onDrained().
    [[nodiscard]] bool isCongested() const { return m_stream->isCongested(); }
    [[nodiscard]] bool hasResponded() const { return m_framing != Framing::Undecided; }

    /// Sends what was written, then closes so that the client sees an incomplete response.
    void abort();
    /// Closes at once with a TCP reset.
    void reset();

private:
    friend class Server;
    enum class State { AwaitingHead, Serving, Closing, Closed };
    enum class BodyMode { Unclaimed, Collecting, Streaming, Discarding, Tunnel, Dropped, Ended };
    enum class Framing { Undecided, NoBody, Plain, Chunked, UntilClose };

    size_t onData(std::string_view data) override;
    void onEnd(Stream::End end) override;
    void onDrained() override;

    /// Each takes from `data` and returns false when it can go no further.
    bool readHead(std::string_view& data);
    bool readBody(std::string_view& data);
    void beginRequest();
    void takeBodyPiece(std::string_view piece);
    void endBody();
    void claimBody(BodyMode mode);
    void restartBodyTimer();
    void refuseLargeBody();
    void settleUnreadBody();
    void finishExchange();
    void awaitNextRequest();
    void watchBacklog();
    void onReadTimeout();
    void onWriteTimeout();
    void reject(const Rejection& rejection);
    void dismissListener();
    void closeAfterResponse();
    void closeGracefully();
    void close();

    Server& m_server;
    std::list<std::unique_ptr<Exchange>>::iterator m_place;
    std::unique_ptr<Stream> m_stream;
    std::string m_peer;
    Parser<RequestHead> m_parser;
    Listener* m_listener = nullptr;
    Timer m_readTimer;
    Timer m_writeTimer;
    uint64_t m_sentAtLastCheck = 0;

    Body m_body;
    size_t m_bodyLimit = 0;
    TimePoint m_bodyStarted;
    std::function<void(Body)> m_onBody;
    std::function<void()> m_onTooLarge;

    State m_state = State::AwaitingHead;
    BodyMode m_bodyMode = BodyMode::Unclaimed;
    Framing m_framing = Framing::Undecided;
    int m_status = 0;
    bool m_headStarted = false;
    bool m_isReading = false;
    bool m_bodyPaused = false;
    bool m_isHeadRequest = false;
    bool m_hasDate = false;
    bool m_responseFinished = false;
    bool m_keepAlive = true;
    bool m_inputLeft = false;
    bool m_peerClosed = false;
    bool m_resetWhenDrained = false;
};

} // namespace spillway::http
