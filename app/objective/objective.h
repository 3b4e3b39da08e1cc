#pragma once

#include "base/time.h"

#include <optional>

namespace spillway::objective {

/// Latency is measured over the requests that succeed, so it proves nothing without a bound on those that fail.
inline constexpr double impliedSuccess = 0.99;

/// What callers are owed, by a whole deployment or by one route. Every part must hold.
struct Objective {
    std::optional<double> success; ///< A share of 1.
    std::optional<Duration> p99;
    std::optional<Duration> firstTokenP99;

    [[nodiscard]] bool empty() const { return !success && !p99 && !firstTokenP99; }
    [[nodiscard]] double requiredSuccess() const { return success.value_or(impliedSuccess); }
    /// What holds for a route with that objective of its own, which may be empty. It inherits success, never latency.
    [[nodiscard]] Objective forRoute(Objective own) const {
        own.success = own.success.value_or(requiredSuccess());
        return own;
    }
    bool operator==(const Objective&) const = default;
};

} // namespace spillway::objective
