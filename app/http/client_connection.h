#pragma once

#include "http/client.h"
#include "http/parser.h"

namespace spillway::http {

/// A connection to an upstream. Its call owns it, or between calls the upstream does.
class ClientConnection final : private Stream::Listener {
public:
    explicit ClientConnection(Upstream& upstream);

    void begin(Call& call, std::shared_ptr<Upstream> upstream, const CallLimits& limits, Call::Listener& listener,
               bool isHead);
    /// The call no longer wants its response.
    void abandon();
    /// Closes the socket. No callback follows.
    void shut();

    [[nodiscard]] Stream& stream() const { return *m_stream; }
    void write(Stream::Parts parts);
    void endRequest();
    void setPaused(bool paused);

private:
    enum class State { Idle, Connecting, AwaitingHead, ReadingBody, Tunnel, Shut };

    size_t onData(std::string_view data) override;
    void onEnd(Stream::End end) override;
    void onDrained() override;
    void onSecured() override;

    void dial();
    void onDialed(Result<std::unique_ptr<Stream>> stream);
    void sendRequest();
    /// Takes from `data`, and returns false when it can go no further.
    bool readResponse(std::string_view& data);
    void takeHead();
    void complete();
    void fail(CallError::Kind kind, std::string detail);
    void watchUpload();
    void onTimeout();
    Call::Listener* leaveCall();
    void retire(bool reusable);

    EventLoop& m_loop;
    Upstream& m_upstream;
    std::shared_ptr<Upstream> m_upstreamInUse;
    /// Holds the connection between leaving its call and retiring.
    std::unique_ptr<ClientConnection> m_self;
    Call* m_call = nullptr;
    Call::Listener* m_listener = nullptr;
    Dialer::Ticket m_dialing;
    std::unique_ptr<Stream> m_stream;
    Parser<ResponseHead> m_parser;
    Timer m_timer;
    CallLimits m_limits;
    TimePoint m_headerDeadline = never;
    uint64_t m_sentBeforeRequest = 0;
    /// While an upload waits for the upstream, what had been sent when it was last checked.
    std::optional<uint64_t> m_sentAtStall;
    State m_state = State::Idle;
    bool m_isHead = false;
    bool m_requestEnded = false;
    /// The connection has served before, and has said nothing since.
    bool m_mayRedial = false;
    bool m_isReading = false;
    bool m_paused = false;
};

} // namespace spillway::http
