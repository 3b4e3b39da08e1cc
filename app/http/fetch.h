#pragma once

#include "base/units.h"
#include "http/client.h"

namespace spillway::http {

struct Request {
    std::string method = "GET";
    std::string target = "/"; ///< Path and query; the upstream's own path is not put before it.
    Headers headers;          ///< Host and Content-Length are added unless given.
    std::string body;
};

struct Response {
    int status = 0;
    Headers headers;
    std::string body;
};

/// A call whose request and response are whole, for traffic off the hot path. Destroying it cancels it.
class Fetch final : private Call::Listener {
public:
    using Outcome = tl::expected<Response, CallError>;
    /// Runs later, never inside start(). It may restart or destroy the fetch.
    using Handler = std::function<void(Outcome)>;

    static constexpr size_t maxBodyBytes = 64 * mebibyte;

    explicit Fetch(EventLoop& loop);

    /// `timeout` covers the whole response; zero means none.
    void start(std::shared_ptr<Upstream> upstream, Request request, Duration timeout, Handler handler);
    void cancel();
    [[nodiscard]] bool isActive() const { return m_call.isActive(); }

private:
    void writeRequest() override;
    void onResponse(const ResponseHead& head) override;
    void onResponseData(std::string_view data) override;
    void onResponseEnd(const Headers& trailers) override;
    void onCallError(const CallError& error) override;
    void finish(Outcome outcome);

    Call m_call;
    Timer m_timer;
    Request m_request;
    Response m_response;
    Handler m_handler;
};

} // namespace spillway::http
