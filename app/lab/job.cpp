#include "lab/job.h"

#include "base/translate.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace spillway::lab {

Job Job::part(double from, double to) const {
    return {stop, [whole = *this, from, to](double share) { whole.report(from + (to - from) * share); }};
}

Job Job::step(size_t index, size_t count) const {
    const double share = 1 / static_cast<double>(count);
    return part(static_cast<double>(index) * share, static_cast<double>(index + 1) * share);
}

tl::unexpected<std::string> cancelled() {
    return failure(translate("Lab", "The run was cancelled."));
}

Result<> inParallel(size_t count, const Job& job, const std::function<Result<>(size_t, const Job&)>& work) {
    std::stop_source stop;
    const std::stop_callback passOn(job.stop, [&] { stop.request_stop(); });
    std::mutex guard;
    std::atomic<size_t> next = 0;
    double done = 0;
    Result<> result;

    const auto takeWork = [&] {
        for (size_t index = next++; index < count && !stop.stop_requested(); index = next++) {
            double reported = 0;
            const Job part{stop.get_token(), [&](double share) {
                               const std::scoped_lock lock(guard);
                               done += share - std::exchange(reported, share);
                               job.report(std::min(1.0, done / static_cast<double>(count)));
                           }};
            if (Result<> outcome = work(index, part); outcome) {
                part.report(1);
            } else if (stop.request_stop()) {
                result = std::move(outcome);
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < std::min<size_t>(count, std::thread::hardware_concurrency())) {
            helpers.emplace_back(takeWork);
        }
        takeWork();
    }
    return job.stop.stop_requested() ? cancelled() : result;
}

} // namespace spillway::lab
