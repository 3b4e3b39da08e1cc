#pragma once

#include "monitor/diagnosis/diagnosis.h"
#include "scenario/scenario.h"

#include <functional>

namespace spillway::test {

/// A scenario played in virtual time and read every 5 s, through the text of each gateway's metrics page.
struct Watch {
    lab::Scenario scenario;
    engine::Release release = engine::Release::Documented;
    policy::Policy policy;
    uint64_t seed = 1;
    /// Nothing is read before this.
    Duration from{};
    /// The account may not see the routes.
    bool seesConfig = true;
    /// May change what a gateway shows, or return false for one that cannot be read.
    std::function<bool(Duration time, size_t gateway, metrics::Counts& counts)> tamper;

    struct Moment {
        Duration time;
        monitor::Diagnosis diagnosis;
        /// In the latest reading.
        double lost = 0;
    };

    /// One for each read but the first.
    [[nodiscard]] std::vector<Moment> play() const;
};

/// For a failed check.
std::string describe(const Watch::Moment& moment);

} // namespace spillway::test
