#pragma once

#include "monitor/sources/source.h"
#include "twin/evidence.h"

// Reading a deployment for its twin. Its policy, fleet and release should have been read; the config is read here.
namespace spillway::twin {

struct Range {
    monitor::WallTime from;
    monitor::WallTime to;

    static Range last(Duration span);
};

/// Both end when `reply`'s receiver or the connection is destroyed. The source must outlive that.
void gatherFromMetrics(deployment::Connection& connection, monitor::Source& source, Range range, QObject* owner,
                       const deployment::Reply<Evidence>& reply);

/// `progress` is given the rows so far.
void gatherFromLog(deployment::Connection& connection, Range range, QObject* owner,
                   const deployment::Reply<Evidence>& reply, const std::function<void(size_t)>& progress = {});

} // namespace spillway::twin
