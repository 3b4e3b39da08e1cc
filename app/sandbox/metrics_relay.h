#pragma once

#include "http/fetch.h"
#include "http/server.h"

#include <list>

namespace spillway::sandbox {

/// Answers the control plane's /gw/metrics with the gateway's /metrics. It lives on the control plane's loop.
class MetricsRelay {
public:
    explicit MetricsRelay(http::EventLoop& loop);
    ~MetricsRelay();

    void setGateway(const http::Address& address);
    void answer(http::Exchange& exchange);

private:
    struct Relayed;

    http::EventLoop& m_loop;
    std::shared_ptr<http::Upstream> m_gateway;
    std::list<std::unique_ptr<Relayed>> m_open;
};

} // namespace spillway::sandbox
