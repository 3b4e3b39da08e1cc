#include "deployment/client/usage.h"

#include <algorithm>

namespace spillway::deployment {
namespace {

constexpr size_t mostUsageSpans = 60;

/// With a sign of -1 it subtracts. Whatever then shows no use is left out.
void addUsage(Usage& total, const Usage& part, double sign) {
    for (const auto count : {&Usage::arrived, &Usage::retries, &Usage::shed, &Usage::shedAfterWaiting}) {
        total.*count += sign * part.*count;
    }
    for (const auto& [name, model] : part.models) {
        Usage::Model& sum = total.models[name];
        for (const auto count : {&Usage::Model::ended, &Usage::Model::latencyMs, &Usage::Model::firstByteMs}) {
            sum.*count += sign * model.*count;
        }
        addRanges(sum.firstByte, model.firstByte, sign);
    }
    using Provider = Usage::Provider;
    for (const auto& [name, provider] : part.providers) {
        for (const auto count : {&Provider::succeeded, &Provider::failed, &Provider::waits, &Provider::waitMs,
                                 &Provider::depth, &Provider::backlogMs, &Provider::backlogCalls}) {
            total.providers[name].*count += sign * provider.*count;
        }
        total.providers[name].busy += sign > 0 ? provider.busy : 0;
    }
    std::erase_if(total.models, [](const auto& entry) { return entry.second.ended <= 0; });
    std::erase_if(total.providers, [](const auto& entry) {
        const Provider& use = entry.second;
        return use.succeeded < 0 || use.failed < 0 ||
               (use.succeeded + use.failed + use.waits + use.busy <= 0 && use.depth == 0);
    });
}

void noteBacklogs(Usage& span, const Usage& before, const Usage& after) {
    for (auto& [name, use] : span.providers) {
        const auto first = before.providers.find(name);
        const auto last = after.providers.find(name);
        if (first == before.providers.end() || last == after.providers.end()) {
            continue;
        }
        const double busyMs = (first->second.busy + last->second.busy) / 2 * toMilliseconds(span.to - span.from);
        // Two reads can meet a short queue by chance. One as long as the workers are many does not empty in between.
        if (first->second.depth > 0 && last->second.depth > 0 && use.waitMs >= busyMs) {
            use.backlogMs = busyMs;
            use.backlogCalls = use.waits;
        }
    }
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
        addUsage(*joined, *spans[best], 1);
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

void recordUsage(UsageSpans& spans, const Usage& before, const Usage& after, WallTime from, WallTime to,
                 const policy::Policy& policy) {
    // A span can lie ahead if the clock was set back.
    std::erase_if(spans, [&](const auto& span) { return span->from < to - usageKept || span->to > to; });
    if (to <= from || from < to - usageKept || after.retries < before.retries || after.shed < before.shed) {
        return;
    }
    auto span = std::make_shared<Usage>(after);
    span->from = from;
    span->to = to;
    span->policy = policy;
    addUsage(*span, before, -1);
    // A request can be denied just after a read that counted its arrival.
    span->arrived = std::max(span->arrived, 0.0);
    noteBacklogs(*span, before, after);
    spans.push_back(std::move(span));
    if (spans.size() > mostUsageSpans) {
        joinShortestSpans(spans);
    }
}

} // namespace spillway::deployment
