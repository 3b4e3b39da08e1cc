#pragma once

#include "gateway/chains/middleware_types.h"

#include <functional>

namespace spillway::lab {

/// A setting of a middleware that the tuner may turn. Times are in nanoseconds, and a ratio in millionths.
struct Knob {
    enum class Kind {
        Plain,
        Attempts,
        // Timeouts, for which 0 means none.
        Deadline,
        HeaderTimeout,
        DialTimeout,
    };

    /// Its position among the file's middlewares.
    size_t middleware;
    /// As in the file, such as timeouts.dial.
    std::string_view key;
    Kind kind;
    /// Rising: those that a person would type.
    std::vector<int64_t> values;
    std::function<int64_t(gateway::MiddlewareSettings)> read;
    std::function<void(gateway::MiddlewareSettings&, int64_t)> write;

    [[nodiscard]] bool isTimeout() const { return kind >= Kind::Deadline; }
};

/// Those of the middleware at that position, the most telling first.
std::vector<Knob> knobsOf(const gateway::ChainConfig& config, size_t middleware);

} // namespace spillway::lab
