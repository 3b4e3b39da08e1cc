#pragma once

#include "base/time.h"
#include "monitor/sources/source.h"
#include "policy/policy.h"

#include <map>

namespace spillway::deployment {

using monitor::WallTime;

/// Requests by the lower and upper end, in milliseconds, of the range that their time fell in.
using TimeRanges = std::map<std::pair<double, double>, double>;

void addRanges(TimeRanges& total, const TimeRanges& part, double share = 1);

/// What one gateway did for each model and provider in [from, to].
struct Usage {
    /// Over requests that have ended. The sums hold queue waits, retries and sheds.
    struct Model {
        double ended = 0;
        double latencyMs = 0;
        double firstByteMs = 0;
        TimeRanges firstByte;
    };

    struct Provider {
        double succeeded = 0;
        /// Sheds too.
        double failed = 0;
        /// Calls that got a worker, and how long they had waited for it.
        double waits = 0;
        double waitMs = 0;
        /// Requests waiting; over a span, by how many they grew.
        double depth = 0;
        /// Calls awaiting headers; over a span, summed over its reads.
        double busy = 0;
        /// While requests were waiting all along: the workers' time, and the calls that it went into.
        double backlogMs = 0;
        double backlogCalls = 0;
    };

    WallTime from;
    WallTime to;
    /// The one that was stored at the time.
    policy::Policy policy;
    /// Rolter 0.1.0 does not.
    bool timesWaits = false;

    double reads = 1;
    /// Without those that were denied or served from the cache.
    double arrived = 0;
    double retries = 0;
    double shed = 0;
    double shedAfterWaiting = 0;
    std::map<QString, Model> models;
    std::map<QString, Provider> providers;

    [[nodiscard]] double seconds() const { return toSeconds(to - from); }
};

/// One gateway's, oldest first.
using UsageSpans = std::vector<std::shared_ptr<const Usage>>;

/// How far back a UsageLog goes.
inline constexpr std::chrono::minutes usageKept{15};

/// Adds one gateway's reading. Older spans are joined, so that few are kept.
void recordUsage(UsageSpans& spans, const monitor::Reading& reading, const policy::Policy& policy);

/// Each gateway's usage, for as long as this exists. Its source owns it.
class UsageLog : public QObject {
public:
    UsageLog(const Connection& connection, monitor::Source& source);

    /// Of the gateways that have any.
    [[nodiscard]] std::vector<UsageSpans> spans() const;

private:
    std::map<std::string, UsageSpans> m_gateways;
};

} // namespace spillway::deployment
