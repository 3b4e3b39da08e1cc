#pragma once

#include "base/time.h"

#include <optional>

namespace spillway::lab {

/// What a scripted provider does with one call.
struct Answer {
    enum class Kind {
        Respond,
        Hang,   ///< Never answers.
        Reset,  ///< Resets the connection instead of sending headers.
        Cut,    ///< Sends headers and half of the body, then closes.
        Silent, ///< Sends headers and the first token, and then nothing.
    };

    Kind kind = Kind::Respond;
    int status = 200;
    Duration headersAfter{};
    /// From the headers to the last byte.
    Duration bodyFor{};
    std::optional<Duration> retryAfter;

    bool operator==(const Answer&) const = default;
};

} // namespace spillway::lab
