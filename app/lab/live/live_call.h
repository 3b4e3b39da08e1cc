#pragma once

#include "http/client.h"
#include "lab/chain_plan.h"
#include "scripted/caller_model.h"

namespace spillway::lab {

/// Names one send of one request. It travels in headers that gateways pass on, so that a provider finds its random
/// stream.
struct TryTag {
    uint64_t request = 0;
    int tryNumber = 0;

    /// Sent upstream by model routes.
    static constexpr std::string_view header = "x-b3-traceid";

    [[nodiscard]] std::string toString() const;
    static std::optional<TryTag> parse(std::string_view text);
};

/// A caller's request to a gateway, one send at a time.
class LiveCall final : private http::Call::Listener {
public:
    /// May start the next send, or dispose of this object.
    using Handler = std::function<void(const TryResult& result, TimePoint firstByte)>;

    LiveCall(http::EventLoop& loop, const Caller& caller, RequestForm form, Handler handler);

    void send(std::shared_ptr<http::Upstream> gateway, TryTag tag);
    /// A scripted body comes in a few pieces however long it takes, where a real one keeps flowing. So the caller's
    /// timeout runs in mid-body only if the provider says that it has gone silent.
    void expectSilence(bool isSilent) { m_expectsSilence = isSilent; }

private:
    void writeRequest() override;
    void onResponse(const http::ResponseHead& head) override;
    void onResponseData(std::string_view data) override;
    void onResponseEnd(const http::Headers& trailers) override;
    void onCallError(const http::CallError& error) override;

    http::EventLoop& m_loop;
    const Caller& m_caller;
    RequestForm m_form;
    Handler m_handler;
    http::Call m_call;
    std::string m_host;
    TryTag m_tag;
    TryResult m_result;
    TimePoint m_firstByte;
    std::string m_error;
    bool m_expectsSilence = false;
    http::Timer m_readTimeout;
};

} // namespace spillway::lab
