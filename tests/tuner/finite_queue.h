#pragma once

#include "scenario/scenario.h"

namespace spillway::test {

/// An M/M/c/K queue: callers who do not retry, one provider whose calls take a second on average, and one gateway.
struct FiniteQueue {
    int64_t workers;
    int64_t places;
    /// The share of requests that may be shed.
    double loss;

    [[nodiscard]] double lossAt(double rate) const {
        double lost = 1;
        for (int64_t held = 1; held <= workers + places; ++held) {
            lost = rate * lost / (static_cast<double>(std::min(held, workers)) + rate * lost);
        }
        return lost;
    }

    /// The requests a second at which just that share is shed.
    [[nodiscard]] double highestRate() const {
        double low = 0;
        double high = 2 * static_cast<double>(workers);
        while (high - low > 1e-6) {
            const double middle = (low + high) / 2;
            (lossAt(middle) < loss ? low : high) = middle;
        }
        return low;
    }

    [[nodiscard]] lab::Scenario scenarioAt(double rate) const {
        return {
            .duration = std::chrono::minutes(1),
            .traffic = {{.model = "m", .rate = {{.rate = rate}}, .caller = {.retries = 0}}},
            .routes = {{.model = "m", .targets = {{"a"}}}},
            .providers = {{.name = "a", .headersAfter = {lab::Timing::Shape::Exponential, std::chrono::seconds(1)}}},
            .objective = {.success = 1 - loss}};
    }

    [[nodiscard]] policy::Policy policy() const {
        return policy::Policy().with(policy::Field::Workers, workers).with(policy::Field::Capacity, places);
    }
};

} // namespace spillway::test
