#pragma once

#include "gateway/models/model_gateway.h"

namespace spillway::gateway {

/// Carries out the engine's steps for one request, with sockets and timers.
class ModelRequest final : public engine::Request, private http::Exchange::Listener, private http::Call::Listener {
public:
    explicit ModelRequest(ModelGateway& gateway);

    void start(RequestPool<ModelRequest>::Place place, http::Exchange& exchange, const Routing::Route& route,
               http::Body body, const ModelField& field);
    /// Calls the target that the engine chose.
    void call();
    /// Lets go of the configuration, once the request has ended.
    void clear() { m_routing.reset(); }

private:
    void onGone() override;
    void onDrained() override { m_call.resume(); }

    void writeRequest() override;
    void onResponse(const http::ResponseHead& head) override;
    void onResponseData(std::string_view data) override;
    void onResponseEnd(const http::Headers& trailers) override;
    void onCallError(const http::CallError& error) override;

    void keepPassedHeaders(const http::Headers& headers);
    /// The engine's next step, after it has heard how the call ended.
    engine::Step report(const engine::CallResult& result);
    void follow(const engine::Step& step);
    void wake();
    void startRelay(const http::ResponseHead& head);
    void endRelay(bool cut);
    void refuse(engine::Refusal refusal);
    /// It fills in the times.
    void count(metrics::Ending ending);
    void end(RequestRecord::Ending ending);
    [[nodiscard]] const Routing::Target& chosen() const { return m_route->targets[target()]; }

    ModelGateway& m_gateway;
    RequestPool<ModelRequest>::Place m_place;
    std::shared_ptr<const Routing> m_routing;
    const Routing::Route* m_route = nullptr;
    http::Exchange* m_exchange = nullptr; ///< Null once the caller has left.
    http::Call m_call;
    http::Timer m_timer;
    http::Body m_body;
    std::string_view m_writtenModel; ///< Within m_body.
    std::string m_directModel;       ///< The part after "slug/", when a provider is addressed directly.
    std::string m_passedLines;
    std::string m_lastFailure;
    Duration m_headerTimeout{};
    TimePoint m_firstByteAt = never;
    size_t m_drained = 0;
    bool m_hasAnthropicVersion = false;
    bool m_isDraining = false;
    RequestRecord m_record;
};

} // namespace spillway::gateway
