#pragma once

#include "deployment/client/connection.h"
#include "deployment/history/version.h"
#include "twin/usage.h"

namespace spillway::deployment {

/// One row of Rolter's request log. Its prompt, key, ids and error text are not kept.
struct LoggedRequest {
    enum class Ending { Answered, Shed, Failed };

    WallTime stamp;
    QString model;
    QString provider;
    Ending ending = Ending::Answered;
    bool wasRetried = false;
    double latencyMs = 0;
    double firstByteMs = 0;
    int32_t inputTokens = 0;
    int32_t outputTokens = 0;
    /// How many requests it stands for, if the row says so.
    std::optional<double> weight;
};

struct TrafficLog {
    /// Newest first, without those that were denied or served from the cache.
    std::vector<LoggedRequest> requests;
    /// No row before this was read.
    WallTime since;
    /// There were more rows than a scenario holds, so `since` is later than was asked for.
    bool isCut = false;
    /// Rolter 0.1.0 stamps a row when its batch is stored. Later builds stamp the arrival.
    bool isStampedWhenStored = false;
    /// The account may be shown only its own organisations' rows.
    bool mayBePartial = false;
    /// The share of requests that is logged, if the server tells.
    std::optional<double> sampleRate;
    /// The policies that this machine knows of, newest first, and the one in force.
    std::vector<Version> versions;
    policy::Policy policy;
};

/// Reads the last `span` of the log, page by page, until `owner` is destroyed. `progress` is given the rows so far.
void readTrafficLog(Connection& connection, std::chrono::seconds span, QObject* owner, const Reply<TrafficLog>& reply,
                    const std::function<void(size_t)>& progress = {});

} // namespace spillway::deployment
