#pragma once

#include "deployment/client/connection.h"
#include "twin/evidence.h"

namespace spillway::twin {

/// Rolter's request log. Prompts, keys, ids and error texts are not kept.
struct TrafficLog {
    /// In order of arrival, without those that were denied, served from the cache or bypassed the queue.
    std::vector<LoggedTry> requests;
    /// No row before this was read. It is later than was asked for if there were more rows than a scenario holds.
    monitor::WallTime since;
    /// Rolter 0.1.0 stamps a row when its batch is stored. Later builds stamp the arrival.
    bool isStampedWhenStored = false;
    /// The account may be shown only its own organisations' rows.
    bool mayBePartial = false;
    /// Otherwise the log is taken to keep every request.
    bool knowsSampleRate = false;
};

/// Reads it page by page, until `owner` is destroyed. `progress` is given the rows so far.
void readTrafficLog(deployment::Connection& connection, monitor::WallTime from, monitor::WallTime to, QObject* owner,
                    const deployment::Reply<TrafficLog>& reply, const std::function<void(size_t)>& progress = {});

} // namespace spillway::twin
