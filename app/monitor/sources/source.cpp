#include "monitor/sources/source.h"

#include "monitor/sources/gateway_source.h"
#include "monitor/sources/prometheus/prometheus_source.h"

namespace spillway::monitor {

std::unique_ptr<Source> openSource(deployment::Connection& connection, const SourceOptions& options) {
    if (connection.deployment().hasPrometheus()) {
        return std::make_unique<PrometheusSource>(connection, options);
    }
    return std::make_unique<GatewaySource>(connection, options);
}

} // namespace spillway::monitor
