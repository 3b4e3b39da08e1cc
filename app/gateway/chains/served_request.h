#pragma once

#include "gateway/chains/chain_gateway.h"
#include "gateway/chains/chain_request.h"

namespace spillway::gateway {

/// A request in a chain whose caller is on a socket.
class ServedRequest final : public ChainRequest, private http::Exchange::Listener {
public:
    /// Takes a request body that is not buffered, or a tunnel's bytes.
    class BodySink {
    public:
        virtual void onBodyData(std::string_view data) = 0;
        virtual void onBodyEnd(const http::Headers& trailers) = 0;

    protected:
        ~BodySink() = default;
    };

    explicit ServedRequest(ChainGateway& gateway) : ChainRequest(gateway.m_loop), m_gateway(gateway) {}

    void begin(RequestPool<ServedRequest>::Place place, http::Exchange& exchange, std::shared_ptr<const Chains> chains,
               size_t router);
    /// Lets go of the configuration, once the request has ended.
    void clear();

    void streamBody(BodySink& sink);
    /// After a 101, the caller's bytes go to `sink`.
    void tunnelTo(BodySink& sink) { m_bodySink = &sink; }
    void setBodyPaused(bool paused);
    void dropBody() override;

private:
    void collectBody(size_t limit, std::function<void()>&& done, std::function<void()>&& tooLarge) override;
    void onOutlived() override;
    void onIdle() override;

    void onInterim(const http::ResponseHead& head) override;
    void onHead(const http::ResponseHead& head) override;
    void onData(std::string_view data) override;
    void onEnd(const http::Headers& trailers) override;
    void onBreak() override;
    void onError(const ChainError& error) override;

    void onGone() override;
    void onDrained() override { setPaused(false); }
    void onBodyData(std::string_view data) override;
    void onBodyEnd(const http::Headers& trailers) override;

    /// Stops the chain and lets go of the exchange, which is returned for its last word.
    http::Exchange& leaveCaller(Stop why, RequestRecord::Ending ending);

    ChainGateway& m_gateway;
    RequestPool<ServedRequest>::Place m_place;
    std::shared_ptr<const Chains> m_chains;
    http::Exchange* m_exchange = nullptr;
    /// For stages that run on after the caller.
    std::unique_ptr<http::RequestHead> m_keptHead;
    std::string m_peer;
    std::optional<http::Body> m_body;
    std::function<void()> m_onBuffered;
    BodySink* m_bodySink = nullptr;
    RequestRecord m_record;
};

/// Writes a gateway-made error as the whole response.
void respondWith(http::Exchange& exchange, const ChainError& error, bool addsServerHeader);

} // namespace spillway::gateway
