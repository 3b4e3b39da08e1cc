#pragma once

#include "engine/engine.h"
#include "gateway/models/routing.h"
#include "http/fetch.h"

#include <map>

namespace spillway::gateway {

/// Sends the health checks that the engine asks for.
class Prober {
public:
    Prober(http::EventLoop& loop, engine::Engine& engine);

    /// Call it after each configuration of the engine.
    void use(std::shared_ptr<const Routing> routing);

private:
    void sendDue();

    http::EventLoop& m_loop;
    engine::Engine& m_engine;
    std::shared_ptr<const Routing> m_routing;
    std::map<const engine::Provider*, http::Fetch> m_underWay;
    http::Timer m_timer;
};

} // namespace spillway::gateway
