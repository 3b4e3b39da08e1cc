#include "twin/usage.h"

#include <algorithm>
#include <cmath>

namespace spillway::deployment {
namespace {

constexpr size_t mostUsageSpans = 60;

void addUsage(Usage& total, const Usage& part) {
    for (const auto count : {&Usage::arrived, &Usage::retries, &Usage::shed, &Usage::shedAfterWaiting}) {
        total.*count += part.*count;
    }
    for (const auto& [name, model] : part.models) {
        Usage::Model& sum = total.models[name];
        for (const auto count : {&Usage::Model::ended, &Usage::Model::latencyMs, &Usage::Model::firstByteMs}) {
            sum.*count += model.*count;
        }
        addRanges(sum.firstByte, model.firstByte);
    }
    using Provider = Usage::Provider;
    for (const auto& [name, provider] : part.providers) {
        for (const auto count : {&Provider::succeeded, &Provider::failed, &Provider::waits, &Provider::waitMs,
                                 &Provider::depth, &Provider::backlogMs, &Provider::backlogCalls}) {
            total.providers[name].*count += provider.*count;
        }
        total.providers[name].busy += provider.busy;
    }
}

TimeRanges rangesOf(const metrics::Histogram& times) {
    const auto& bounds = metrics::Histogram::boundsMs;
    TimeRanges ranges;
    for (size_t bucket = 0; bucket < times.counts.size(); ++bucket) {
        if (times.counts[bucket] > 0) {
            ranges[{bucket > 0 ? bounds[bucket - 1] : 0, bucket < bounds.size() ? bounds[bucket] : HUGE_VAL}] =
                times.counts[bucket];
        }
    }
    return ranges;
}

Usage usageOf(const monitor::Reading& reading, const policy::Policy& policy) {
    const metrics::Counts& counts = reading.counts;
    // A request can be denied just after a read that counted its arrival.
    Usage usage{.from = reading.from,
                .to = reading.to,
                .policy = policy,
                .timesWaits = counts.showsQueues,
                .arrived = std::max(counts.requests - counts.denials - counts.cacheHits, 0.0),
                .retries = counts.retries,
                .shed = counts.shed(),
                .shedAfterWaiting = counts.queueTimeouts};
    for (const auto& [model, route] : counts.routes) {
        usage.models[QString::fromStdString(model)] = {route.latency.count(), route.latency.sumMs,
                                                       route.firstByte.sumMs, rangesOf(route.firstByte)};
    }
    for (const auto& [name, target] : counts.targets) {
        Usage::Provider& use = usage.providers[QString::fromStdString(name.provider)];
        use.succeeded += target.ok;
        use.failed += target.errors;
    }
    for (const auto& [provider, queue] : counts.queues) {
        Usage::Provider& use = usage.providers[QString::fromStdString(provider)];
        use.waits = queue.waits.count();
        use.waitMs = queue.waits.sumMs;
        use.depth = queue.waiting.rise;
        use.busy = queue.busy.last;
        // Two reads can meet a short queue by chance. One as long as the workers are many does not empty in between.
        if (queue.waiting.last > std::max(queue.waiting.rise, 0.0) && use.waitMs >= 1000 * queue.busy.seconds) {
            use.backlogMs = 1000 * queue.busy.seconds;
            use.backlogCalls = use.waits;
        }
    }
    return usage;
}

/// A span can lie ahead if the clock was set back.
void forgetStale(UsageSpans& spans, WallTime now) {
    std::erase_if(spans, [&](const auto& span) { return span->from < now - usageKept || span->to > now; });
}

void joinShortestSpans(UsageSpans& spans) {
    size_t best = 0;
    auto shortest = std::chrono::milliseconds::max();
    for (size_t index = 0; index + 1 < spans.size(); ++index) {
        const Usage& first = *spans[index];
        const Usage& second = *spans[index + 1];
        if (first.to == second.from && first.policy == second.policy && second.to - first.from < shortest) {
            shortest = second.to - first.from;
            best = index + 1;
        }
    }
    if (best > 0) {
        auto joined = std::make_shared<Usage>(*spans[best - 1]);
        addUsage(*joined, *spans[best]);
        joined->to = spans[best]->to;
        joined->reads += spans[best]->reads;
        spans[best - 1] = std::move(joined);
    }
    spans.erase(spans.begin() + static_cast<ptrdiff_t>(best));
}

} // namespace

void addRanges(TimeRanges& total, const TimeRanges& part, double share) {
    for (const auto& [range, count] : part) {
        const double sum = total[range] += share * count;
        if (sum <= 0) {
            total.erase(range);
        }
    }
}

void recordUsage(UsageSpans& spans, const monitor::Reading& reading, const policy::Policy& policy) {
    forgetStale(spans, reading.to);
    spans.push_back(std::make_shared<Usage>(usageOf(reading, policy)));
    if (spans.size() > mostUsageSpans) {
        joinShortestSpans(spans);
    }
}

UsageLog::UsageLog(const Connection& connection, monitor::Source& source) : QObject(&source) {
    connect(&source, &monitor::Source::updated, this, [this, &connection, &source] {
        const WallTime now = source.present().now;
        for (auto& [name, spans] : m_gateways) {
            forgetStale(spans, now);
        }
        std::erase_if(m_gateways, [](const auto& gateway) { return gateway.second.empty(); });
        for (const monitor::Gateway& gateway : source.present().gateways) {
            UsageSpans& spans = m_gateways[gateway.name];
            if (gateway.latest && (spans.empty() || spans.back()->to < gateway.latest->to)) {
                recordUsage(spans, *gateway.latest,
                            connection.policy() ? connection.policy()->values : policy::Policy());
            }
        }
    });
}

std::vector<UsageSpans> UsageLog::spans() const {
    std::vector<UsageSpans> all;
    for (const auto& [name, spans] : m_gateways) {
        if (!spans.empty()) {
            all.push_back(spans);
        }
    }
    return all;
}

} // namespace spillway::deployment
