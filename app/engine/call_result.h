#pragma once

#include "base/time.h"

#include <optional>

namespace spillway::engine {

/// Why an attempt got no response head.
enum class Fault {
    None,
    Unreachable,    ///< No such host, connection refused, or a failed TLS handshake. Nothing was sent.
    ConnectTimeout, ///< Nothing was sent.
    Closed,         ///< Closed, reset or malformed after the request began to go out.
    HeaderTimeout,
};

/// How one attempt ended: a response head, or a fault.
struct CallResult {
    int status = 0;
    Fault fault = Fault::None;
    std::optional<Duration> retryAfter;

    [[nodiscard]] constexpr bool responded() const { return fault == Fault::None; }
};

} // namespace spillway::engine
