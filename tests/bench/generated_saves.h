#pragma once

#include "tests/guard/played_save.h"

namespace spillway::bench {

/// What a save really does, by the same requests played with it and without it.
enum class Truth {
    /// It costs callers 20 points of success or more, over the watch.
    Gross,
    /// It costs them 5 to 20.
    Harmful,
    /// It costs the whole under 1 point and no route 2, whether callers' retries count or not, and adds under a third
    /// to any route's mean latency.
    Harmless,
    /// The same, while an outage or a surge costs 3 points or more.
    Coincident,
};

struct GeneratedSave {
    test::PlayedSave save;
    Truth truth = Truth::Harmless;
    double cost = 0;
    /// For a save that costs under 5 points until an incident: how long after it took effect that begins.
    Duration dormant{};
    std::string incident;
};

/// The same number always gives the same save. Numbers take turns in truth, release and how much was read before.
GeneratedSave generatedSave(uint64_t number);

} // namespace spillway::bench
