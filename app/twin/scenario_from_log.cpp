#include "deployment/client/wording.h"
#include "twin/scenario_assembly.h"

#include <cmath>

namespace spillway::deployment {
namespace {

/// How often Rolter 0.1.0 stores a batch of rows.
constexpr std::chrono::milliseconds logBatchPeriod{1000};
constexpr int64_t mostLogStretches = 240;

struct LoggedArrival {
    WallTime at;
    double weight;
    const LoggedRequest* request;
};

std::chrono::milliseconds loggedTime(double milliseconds) {
    return std::chrono::milliseconds(std::llround(milliseconds));
}

/// In order of time.
std::vector<LoggedArrival> arrivalsOf(const TrafficLog& log) {
    std::map<WallTime, std::pair<int64_t, int64_t>> batches;
    for (const LoggedRequest& request : log.requests) {
        ++batches[request.stamp].second;
    }
    std::vector<LoggedArrival> arrivals;
    for (const LoggedRequest& request : log.requests) {
        WallTime at = request.stamp;
        if (log.isStampedWhenStored) {
            // A batch's rows ended at different times. With its one stamp they would come back as a burst.
            auto& [taken, size] = batches[request.stamp];
            at -= logBatchPeriod * taken++ / size + loggedTime(request.latencyMs);
        }
        // Of what arrived earlier, only the slow requests were read.
        if (at >= log.since) {
            arrivals.push_back({at, request.weight.value_or(1 / log.sampleRate.value_or(1)), &request});
        }
    }
    std::ranges::stable_sort(arrivals, {}, &LoggedArrival::at);
    return arrivals;
}

policy::Policy policyAt(const TrafficLog& log, WallTime time) {
    policy::Policy policy = log.policy;
    for (const Version& version : log.versions) {
        if (version.before && version.at.toMSecsSinceEpoch() > time.time_since_epoch().count()) {
            policy = *version.before;
        }
    }
    return policy;
}

void addToStretch(Stretch& stretch, const LoggedRequest& request, double perGateway) {
    stretch.offered += perGateway;
    (request.ending == LoggedRequest::Ending::Shed ? stretch.shed : stretch.calls) += perGateway;
    stretch.failed += request.ending == LoggedRequest::Ending::Failed ? perGateway : 0;
    if (request.ending == LoggedRequest::Ending::Answered && !request.wasRetried) {
        const double firstByteMs = request.firstByteMs > 0 ? request.firstByteMs : request.latencyMs;
        ++stretch.timed;
        stretch.firstByteMs += firstByteMs;
        stretch.bodyMs += std::max(request.latencyMs - firstByteMs, 0.0);
        ++stretch.firstByte[{firstByteMs, firstByteMs}];
    }
}

/// The log names no gateway, so these stand for an average one.
std::map<QString, ProviderLoad> loadsOf(const std::vector<LoggedArrival>& arrivals, const Observation& seen,
                                        const TrafficLog& log) {
    const auto answeredAt = [](const LoggedArrival& each) { return each.at + loggedTime(each.request->firstByteMs); };
    const auto [first, last] = std::ranges::minmax(arrivals, {}, answeredAt);
    const WallTime from = answeredAt(first);
    const auto length = answeredAt(last) - from + std::chrono::milliseconds(1);
    const int64_t count = std::clamp<int64_t>(length / std::chrono::seconds(5), 1, mostLogStretches);
    std::vector<Stretch> idle;
    idle.reserve(count);
    for (int64_t index = 0; index < count; ++index) {
        idle.push_back({.seconds = std::max(toSeconds(length) / static_cast<double>(count), 1.0),
                        .workers = seen.workersUnder(policyAt(log, from + length * index / count))});
    }
    const auto gateways = static_cast<double>(seen.gateways());
    std::map<QString, std::vector<Stretch>> providers;
    for (const LoggedArrival& each : arrivals) {
        std::vector<Stretch>& stretches = providers.try_emplace(each.request->provider, idle).first->second;
        addToStretch(stretches[(answeredAt(each) - from) * count / length], *each.request, each.weight / gateways);
    }
    std::map<QString, ProviderLoad> loads;
    for (auto& [name, stretches] : providers) {
        if (const auto load = estimateLoad({std::move(stretches)})) {
            loads[name] = *load;
        }
    }
    return loads;
}

void describeLog(TrafficScenario& built, const TrafficLog& log, size_t rows, double requests) {
    const Duration length = built.scenario.length();
    built.measured << Tr::tr("%Ln arrivals over %1 of the request log, for %2 on average.", nullptr,
                             static_cast<int>(rows))
                          .arg(describeSpan(length), describeRate(requests / toSeconds(length)));
    if (log.isCut) {
        built.measured << Tr::tr("These are the newest rows. A scenario holds no more.");
    }
    const double share = static_cast<double>(rows) / requests;
    if (share < 0.999) {
        built.measured << Tr::tr("The log keeps %1 of the requests.").arg(describeShare(share));
        built.assumed << Tr::tr("The requests that the log left out are spread evenly between its rows.");
    } else if (!log.sampleRate && !log.requests.front().weight) {
        built.assumed << Tr::tr("The log keeps every request. The server does not tell this account its sample rate.");
    }
    if (log.isStampedWhenStored) {
        built.assumed << Tr::tr(
            "Each request arrived its latency before it was logged, which is right to within a second.");
    }
    if (log.mayBePartial) {
        built.assumed << Tr::tr("The log shows all traffic, although it lists only what this account has a role in.");
    }
}

} // namespace

Result<TrafficScenario> scenarioFromLog(const Observation& seen, const TrafficLog& log) {
    if (const Result<> known = checkRoutesKnown(seen); !known) {
        return failure(known.error());
    }
    const std::vector<LoggedArrival> arrivals = arrivalsOf(log);
    std::map<QString, std::vector<LoggedArrival>> models;
    for (const LoggedArrival& each : arrivals) {
        models[each.request->model].push_back(each);
    }
    std::erase_if(models, [&](const auto& model) { return !seen.routeOf(model.first); });
    if (models.empty()) {
        return failure(Tr::tr("The request log shows this account no request for a route in that time.").toStdString());
    }
    WallTime start = WallTime::max();
    for (const auto& [model, own] : models) {
        start = std::min(start, own.front().at);
    }
    TrafficScenario built;
    size_t rowCount = 0;
    double requests = 0;
    for (const auto& [model, own] : models) {
        auto rows = std::make_shared<lab::TraceRows>();
        double weight = 0;
        for (const LoggedArrival& each : own) {
            rows->push_back({each.at - start, each.request->inputTokens, each.request->outputTokens});
            weight += each.weight;
        }
        built.scenario.traffic.push_back({.model = model.toStdString(),
                                          .trace = lab::TrafficTrace{.rows = rows},
                                          .scale = std::round(weight / static_cast<double>(own.size()) * 1000) / 1000});
        rowCount += own.size();
        requests += weight;
    }
    describeLog(built, log, rowCount, requests);
    noteUnrouted(built, static_cast<double>(arrivals.size() - rowCount), static_cast<double>(arrivals.size()));
    return assembleScenario(std::move(built), seen, loadsOf(arrivals, seen, log));
}

} // namespace spillway::deployment
