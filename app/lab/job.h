#pragma once

#include "base/result.h"

#include <functional>
#include <stop_token>

namespace spillway::lab {

/// How a long piece of work is watched and cancelled. A cancelled one fails with cancelled().
struct Job {
    std::stop_token stop;
    /// The share that is done. It is called from any of the work's threads, but from one at a time.
    std::function<void(double)> progress;

    void report(double share) const {
        if (progress) {
            progress(share);
        }
    }

    /// The job of the part from `from` to `to` of this one.
    [[nodiscard]] Job part(double from, double to) const;
    /// The job of one of `count` equal parts.
    [[nodiscard]] Job step(size_t index, size_t count) const;
};

tl::unexpected<std::string> cancelled();

/// Runs work(0, …) to work(count - 1, …) on all cores, each with its part of `job`. The first failure ends it.
Result<> inParallel(size_t count, const Job& job, const std::function<Result<>(size_t index, const Job& part)>& work);

} // namespace spillway::lab
