#pragma once

#include "lab/simulator/earliest_first.h"
#include "scripted/provider_model.h"

namespace spillway::lab {

struct SimulatedProvider {
    ProviderModel model;
    int64_t open = 0;
    /// Of bodies under way. They need no event, since only the next call asks how many have ended.
    EarliestFirst<TimePoint> bodyEnds;

    int64_t openAt(TimePoint now) {
        for (; !bodyEnds.empty() && bodyEnds.top() <= now; bodyEnds.pop()) {
        }
        return open + static_cast<int64_t>(bodyEnds.size());
    }
};

} // namespace spillway::lab
