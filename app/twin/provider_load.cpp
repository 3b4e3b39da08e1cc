#include "twin/provider_load.h"

#include <algorithm>
#include <cmath>

namespace spillway::deployment {
namespace {

/// Enough calls for a mean time, and for a rate that chance moves by about a tenth. The queue model needs both.
constexpr double callsForMean = 30;
constexpr double callsForRate = 100;

Duration fromMilliseconds(double milliseconds) {
    return scaled(std::chrono::milliseconds(1), std::clamp(milliseconds, 0.0, 3'600'000.0));
}

/// Joins neighbours until each has `least` of `count`. Idle time at either end is left out.
std::vector<Stretch> joinedUpTo(const Stretches& gateways, double Stretch::* count, double least) {
    std::vector<Stretch> all;
    for (const std::vector<Stretch>& stretches : gateways) {
        const auto isUsed = [&](const Stretch& each) { return each.*count > 0; };
        const auto end = std::find_if(stretches.rbegin(), stretches.rend(), isUsed).base();
        const size_t first = all.size();
        for (auto each = std::find_if(stretches.begin(), end, isUsed); each != end; ++each) {
            if (all.size() == first || all.back().*count >= least) {
                all.push_back(*each);
            } else {
                all.back() += *each;
            }
        }
        if (all.size() > first + 1 && all.back().*count < least && all.back().workers == all[all.size() - 2].workers) {
            all[all.size() - 2] += all.back();
            all.pop_back();
        }
    }
    return all;
}

/// How much the counts of calls vary from one stretch to the next: 1 as by pure chance, and 0 for even traffic.
/// Taking turns among a route's targets lies between.
double burstinessOf(const Stretches& gateways) {
    // Chance is the guess to start from.
    double sum = 1;
    double pairs = 1;
    for (const std::vector<Stretch>& stretches : gateways) {
        for (size_t index = 1; index < stretches.size(); ++index) {
            const Stretch& first = stretches[index - 1];
            const Stretch& second = stretches[index];
            if (const double calls = first.timed + second.timed; calls > 0) {
                const double excess = first.timed * second.seconds - second.timed * first.seconds;
                sum += excess * excess / (first.seconds * second.seconds * calls);
                ++pairs;
            }
        }
    }
    return std::min(sum / pairs, 1.0);
}

/// The range that the slowest `count` calls reach down into, and how many of them are in it. There must be one.
std::pair<TimeRanges::const_reverse_iterator, double> rangeOfSlowest(const TimeRanges& ranges, double count) {
    auto range = ranges.rbegin();
    for (; range->second < count && std::next(range) != ranges.rend(); ++range) {
        count -= range->second;
    }
    return {range, count};
}

/// A queue that is often empty makes a few calls wait far longer than most, so times that lie close together prove
/// that the mean wait is short.
double longestMeanWaitMs(const Stretch& stretch, double busy) {
    if (stretch.firstByte.empty() || busy >= 1) {
        return HUGE_VAL;
    }
    const double p98Ms = rangeOfSlowest(stretch.firstByte, stretch.timed / 50).first->first.second;
    // Random arrivals put the p98 further above the mean than this many mean waits.
    return std::max(p98Ms - stretch.firstByteMs / stretch.timed, 0.0) / (6 * (1 - busy));
}

/// The mean length of a call at which this stretch's queue would show its mean time to the first byte.
double modelledCallMs(const Stretch& stretch, double burstiness) {
    const double seenMs = stretch.firstByteMs / stretch.timed;
    if (!stretch.workers) {
        return seenMs;
    }
    const auto workers = static_cast<double>(*stretch.workers);
    const double saturatingMs = 1000 * workers * stretch.seconds / stretch.calls;
    const double longestMs = std::min(seenMs, saturatingMs);
    double low = 0;
    double high = longestMs;
    // A queue that sheds this much leaves no worker idle.
    if (stretch.shed > stretch.calls / 10) {
        return high;
    }
    for (int step = 0; step < 30; ++step) {
        const double callMs = (low + high) / 2;
        const double busy = callMs / saturatingMs;
        // Sakasegawa's approximation. A third is the squared variation of calls whose p99 is three times their mean.
        const double waitMs = (burstiness + 1.0 / 3) / 2 * callMs * std::pow(busy, std::sqrt(2 * (workers + 1)) - 1) /
                              (workers * (1 - busy));
        (callMs + waitMs > seenMs ? high : low) = callMs;
    }
    return std::max(high, std::min(seenMs - longestMeanWaitMs(stretch, high / saturatingMs), longestMs));
}

double modelledCallMs(const std::vector<Stretch>& stretches, double burstiness) {
    std::vector<std::pair<double, double>> estimates;
    double half = 0;
    for (const Stretch& each : stretches) {
        estimates.emplace_back(modelledCallMs(each, burstiness), each.timed);
        half += each.timed / 2;
    }
    std::ranges::sort(estimates);
    const double median =
        std::ranges::find_if(estimates, [&](const auto& each) { return (half -= each.second) <= 0; })->first;
    // The model takes a backlog that drains into idle time for very slow calls. The median finds those out.
    double sum = 0;
    double count = 0;
    for (const auto& [callMs, timed] : estimates) {
        sum += callMs <= 3 * median ? callMs * timed : 0;
        count += callMs <= 3 * median ? timed : 0;
    }
    return sum / count;
}

bool isCalm(const Stretch& stretch, double burstiness) {
    const double waitMs =
        stretch.waitMs.value_or(stretch.firstByteMs - modelledCallMs(stretch, burstiness) * stretch.timed);
    return waitMs <= stretch.firstByteMs / 20 && stretch.troubles + stretch.shed <= stretch.timed / 200;
}

void estimateTail(const std::vector<Stretch>& stretches, double burstiness, ProviderLoad& load) {
    Stretch calm;
    for (const Stretch& each : stretches) {
        if (isCalm(each, burstiness)) {
            calm += each;
        }
    }
    if (calm.timed < ProviderLoad::enoughCalls || calm.firstByte.empty()) {
        return;
    }
    double slowestMs = calm.firstByteMs / calm.timed;
    const auto [range, left] = rangeOfSlowest(calm.firstByte, calm.timed / 100);
    const auto [lower, upper] = range->first;
    if (std::isinf(upper)) {
        // The last bucket has no end, but the sum shows how much time at least went into it.
        double restMs = calm.firstByteMs;
        std::for_each(std::next(range), calm.firstByte.crend(),
                      [&](const auto& each) { restMs -= each.first.second * each.second; });
        slowestMs = std::max(slowestMs, restMs / range->second);
    } else {
        load.p99 = fromMilliseconds(std::lerp(upper, lower, std::min(left / range->second, 1.0)));
    }
    load.slowest = fromMilliseconds(std::max(slowestMs, lower));
}

/// The provider's own time, if its busy workers show beyond chance that it is not its routes' `sharedMs`.
std::optional<double> ownCallMs(const Stretch& total, double sharedMs) {
    if (!total.sharesTimes || total.reads <= 0) {
        return std::nullopt;
    }
    const double busyPerMs = total.reads * total.calls / (1000 * total.seconds);
    const double expected = sharedMs * busyPerMs;
    const double larger = std::max(expected, total.busy);
    const bool differs = std::abs(total.busy - expected) > std::max(4 * std::sqrt(larger), larger / 3);
    return differs ? std::optional(std::max(total.busy, 1.0) / busyPerMs) : std::nullopt;
}

} // namespace

Stretch& Stretch::operator+=(const Stretch& later) {
    if (later.waitMs) {
        waitMs = waitMs.value_or(0) + *later.waitMs;
    }
    workers = later.calls > calls ? later.workers : workers;
    sharesTimes = sharesTimes || later.sharesTimes;
    for (const auto sum : {&Stretch::seconds, &Stretch::offered, &Stretch::shed, &Stretch::calls, &Stretch::failed,
                           &Stretch::timed, &Stretch::firstByteMs, &Stretch::bodyMs, &Stretch::troubles,
                           &Stretch::backlogMs, &Stretch::backlogCalls, &Stretch::reads, &Stretch::busy}) {
        this->*sum += later.*sum;
    }
    addRanges(firstByte, later.firstByte);
    return *this;
}

std::optional<ProviderLoad> estimateLoad(const Stretches& stretches) {
    const std::vector<Stretch> timed = joinedUpTo(stretches, &Stretch::timed, callsForMean);
    if (timed.empty()) {
        return std::nullopt;
    }
    Stretch total;
    for (const std::vector<Stretch>& gateway : stretches) {
        for (const Stretch& each : gateway) {
            total += each;
        }
    }
    ProviderLoad load{.calls = total.calls,
                      .timed = total.timed,
                      .failedShare = total.failed / total.calls,
                      .body = fromMilliseconds(total.bodyMs / total.timed)};
    for (const Stretch& each : joinedUpTo(stretches, &Stretch::offered, callsForRate)) {
        load.peakRate = std::max(load.peakRate, each.offered / each.seconds);
    }
    const double burstiness = burstinessOf(stretches);
    const bool knowsWaits =
        std::ranges::all_of(timed, [](const Stretch& each) { return each.waitMs || !each.workers; });
    double callMs = (total.firstByteMs - total.waitMs.value_or(0)) / total.timed;
    if (total.backlogCalls >= ProviderLoad::enoughCalls) {
        // A wait is counted when it ends and a latency later, so a growing queue spoils their difference.
        load.basis = ProviderLoad::Basis::BusyWorkers;
        callMs = total.backlogMs / total.backlogCalls;
    } else if (!knowsWaits || callMs <= 0) {
        load.basis = ProviderLoad::Basis::QueueModel;
        callMs = modelledCallMs(joinedUpTo(stretches, &Stretch::timed, callsForRate), burstiness);
    }
    load.sharesTimes = total.sharesTimes && load.basis != ProviderLoad::Basis::BusyWorkers;
    load.headers = fromMilliseconds(callMs);
    load.wait = fromMilliseconds(total.firstByteMs / total.timed - callMs);
    estimateTail(timed, burstiness, load);
    if (const auto ownMs = load.sharesTimes ? ownCallMs(total, callMs) : std::nullopt) {
        load.basis = ProviderLoad::Basis::BusyWorkers;
        load.sharesTimes = false;
        load.headers = fromMilliseconds(*ownMs);
        load.p99.reset();
        load.slowest = *ownMs > callMs ? load.slowest : std::nullopt;
    }
    return load;
}

} // namespace spillway::deployment
