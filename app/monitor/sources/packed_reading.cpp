#include "monitor/sources/packed_reading.h"

#include <nlohmann/json.hpp>

namespace spillway::metrics {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Level, last, rise, seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Histogram, counts, sumMs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RouteCounts, latency, firstByte)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TargetName, provider, upstreamModel)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TargetCounts, ok, errors)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(QueueCounts, waits, waiting, busy)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Counts, requests, denials, cacheHits, retries, rejections, queueTimeouts,
                                   upstreamErrors, connectErrors, disconnects, cooldowns, breakersOpened,
                                   breakersClosed, providersDown, providersRecovered, reloads, open, routes, targets,
                                   queues, showsQueues, hidesQueues)

} // namespace spillway::metrics

namespace spillway::monitor {

QByteArray packed(const Reading& reading) {
    const std::vector<uint8_t> cbor =
        nlohmann::json::to_cbor({{"from_ms", reading.from.time_since_epoch().count()},
                                 {"to_ms", reading.to.time_since_epoch().count()},
                                 {"unread_ms", std::chrono::round<std::chrono::milliseconds>(reading.unread).count()},
                                 {"gateways", reading.gateways},
                                 {"partial", reading.partial},
                                 {"restarts", reading.restarts},
                                 {"counts", reading.counts}});
    return qCompress(cbor.data(), std::ssize(cbor));
}

std::optional<Reading> unpacked(const QByteArray& bytes) {
    const QByteArray cbor = qUncompress(bytes);
    try {
        const auto stored = nlohmann::json::from_cbor(cbor.begin(), cbor.end());
        const auto time = [&](const char* key) { return std::chrono::milliseconds(stored.at(key).get<int64_t>()); };
        return Reading{.from = WallTime(time("from_ms")),
                       .to = WallTime(time("to_ms")),
                       .counts = stored.at("counts").get<metrics::Counts>(),
                       .gateways = stored.at("gateways").get<int>(),
                       .partial = stored.at("partial").get<bool>(),
                       .restarts = stored.at("restarts").get<int>(),
                       .unread = time("unread_ms")};
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

} // namespace spillway::monitor
