#include "twin/sources/gather.h"

#include "base/amounts.h"
#include "deployment/client/background.h"
#include "deployment/client/metrics_page.h"
#include "deployment/client/wording.h"
#include "monitor/readings/ledger.h"
#include "twin/sources/configured.h"
#include "twin/sources/traffic_log.h"

#include <algorithm>

namespace spillway::twin {
namespace {

using namespace std::chrono_literals;
using deployment::Connection;
using deployment::Outcome;
using deployment::Reply;
using deployment::Tr;

/// The p95.
Duration slowTimeOf(const TrafficLog& log) {
    std::vector<Duration> latencies;
    std::ranges::transform(log.requests, std::back_inserter(latencies), &LoggedTry::latency);
    std::ranges::sort(latencies);
    return latencies[latencies.size() * 95 / 100];
}

/// A row is written when its request ends, so an edge of the log lacks the slow ones.
Range wholePartOf(const TrafficLog& log, Range range, Duration slowTime) {
    range.from = std::max(range.from, log.since);
    const auto margin = std::min(std::chrono::ceil<std::chrono::milliseconds>(slowTime), (range.to - range.from) / 3);
    const auto endOf = [](const LoggedTry& row) {
        return row.arrived + std::chrono::ceil<std::chrono::milliseconds>(row.latency);
    };
    const monitor::WallTime firstArrival = log.requests.front().arrived;
    const monitor::WallTime lastEnd = endOf(std::ranges::max(log.requests, {}, endOf));
    const monitor::WallTime firstEnd = endOf(std::ranges::min(log.requests, {}, endOf));
    return {std::max(range.from, log.isStampedWhenStored ? firstEnd : firstArrival + margin),
            std::min({range.to, lastEnd - margin, log.requests.back().arrived + 1ms})};
}

Outcome<Evidence> evidenceOfLog(const Configured& configured, TrafficLog log, Range range,
                                const Outcome<metrics::Page>& page) {
    const Duration slowTime = log.requests.empty() ? Duration() : slowTimeOf(log);
    const Duration offered = range.to - std::max(range.from, log.since);
    if (!log.requests.empty()) {
        range = wholePartOf(log, range, slowTime);
    }
    if (log.requests.empty() || range.to <= range.from) {
        return deployment::failed(deployment::Error::Kind::Missing,
                                  Tr::tr("The request log shows this account no request for a route in that time."));
    }
    Evidence evidence = configured.evidence(
        readingsOf(log.requests, range.from, range.to, static_cast<int>(configured.gateways())), {});
    evidence.readingsAreLogged = true;
    evidence.logHasExactStamps = !log.isStampedWhenStored;
    if (log.requests.front().weight > 1) {
        evidence.measured.push_back(Tr::tr("The log keeps %1 of the requests.")
                                        .arg(QString::fromStdString(localPercent(1 / log.requests.front().weight, 2)))
                                        .toStdString());
    } else if (!log.knowsSampleRate) {
        evidence.assumed.push_back(
            Tr::tr("The log keeps every request. The server does not tell this account its sample rate.")
                .toStdString());
    }
    if (log.isStampedWhenStored) {
        evidence.assumed.push_back(
            Tr::tr("Each request arrived its latency before it was logged, which is right to within a second.")
                .toStdString());
    }
    if (log.mayBePartial) {
        evidence.assumed.push_back(
            Tr::tr("The log shows all traffic, although it lists only what this account has a role in.").toStdString());
    }
    if (slowTime > offered / 3) {
        evidence.blindSpot =
            Tr::tr("Requests take up to %1, so this short stretch of the log lacks the slow ones. Read "
                   "a longer one, or build the twin from the metrics.")
                .arg(QString::fromStdString(localSpan(slowTime)))
                .toStdString();
    }
    if (!engine::profileOf(configured.facts.release.assumed()).hasFullMetrics) {
        metrics::Counts sinceStart = page ? page->counts : metrics::Counts();
        sinceStart.open.rise = sinceStart.open.last;
        if (!page || monitor::Ledger::of(sinceStart).noTarget > 0.002 * sinceStart.requests + 2) {
            evidence.blindSpot = Tr::tr("This release does not log requests that run out of targets, and its metrics "
                                        "do not rule them out. Build the twin from the metrics.")
                                     .toStdString();
        }
    }
    evidence.log = std::move(log.requests);
    return evidence;
}

} // namespace

Range Range::last(Duration span) {
    const monitor::WallTime now = monitor::wallClock();
    return {now - std::chrono::ceil<std::chrono::milliseconds>(span), now};
}

void gatherFromMetrics(Connection& connection, monitor::Source& source, Range range, QObject* owner,
                       const Reply<Evidence>& reply) {
    const auto take = [&connection, &source, range, owner, reply](const monitor::Readings& readings) {
        // Their totals say nothing of a time long past.
        const bool isRecent = source.present().now - range.to < 5min;
        deployment::inBackground(
            owner,
            [configured = Configured::of(connection), readings,
             gateways = isRecent ? source.present().gateways : std::vector<monitor::Gateway>()]() -> Outcome<Evidence> {
                return configured.evidence(readings, gateways);
            },
            reply);
    };
    // Routes that the config does not give are worked out from the metrics' labels.
    connection.readTopology(
        {owner, [&source, range, owner, reply, take](const auto&) {
             const auto resolution = std::max<std::chrono::milliseconds>((range.to - range.from) / 720, 1ms);
             source.read(range.from, range.to, resolution, reply.after<monitor::Readings>(owner, take));
         }});
}

void gatherFromLog(Connection& connection, Range range, QObject* owner, const Reply<Evidence>& reply,
                   const std::function<void(size_t)>& progress) {
    const auto take = [&connection, range, owner, reply](const TrafficLog& log) {
        const Reply<metrics::Page> finish{owner,
                                          [&connection, range, owner, reply, log](const Outcome<metrics::Page>& page) {
                                              deployment::inBackground(
                                                  owner,
                                                  [configured = Configured::of(connection), log, range, page] {
                                                      return evidenceOfLog(configured, log, range, page);
                                                  },
                                                  reply);
                                          }};
        if (engine::profileOf(connection.release().assumed()).hasFullMetrics) {
            finish(metrics::Page());
        } else {
            deployment::fetchMetricsPage(connection.api(), deployment::metricsPages(connection.api()).front(), finish);
        }
    };
    // With the requests that were open at either end.
    constexpr auto margin = 2min;
    connection.readTopology({owner, [&connection, range, owner, reply, take, progress, margin](const auto&) {
                                 readTrafficLog(connection, range.from - margin, range.to + margin, owner,
                                                reply.after<TrafficLog>(owner, take), progress);
                             }});
}

} // namespace spillway::twin
