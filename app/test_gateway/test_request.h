#pragma once

#include "test_gateway/setup.h"

namespace spillway::lab {

/// A small chat call, as the window sends it and as the snippets spell it.
struct TestRequest {
    Destination to;
    std::string method = "POST";
    bool streams = false;
    /// Each request gets an Idempotency-Key of its own.
    bool isKeyed = false;
    /// The environment variable with the caller's key, if one is needed.
    std::string keyVariable;

    [[nodiscard]] bool isAnthropic() const { return to.path.ends_with("/messages"); }
    /// Empty for a method that takes none.
    [[nodiscard]] std::string body() const;
    /// All but the two keys.
    [[nodiscard]] http::Headers plainHeaders() const;
    /// The name of the header that carries the caller's key, and what stands before the key in it.
    [[nodiscard]] std::pair<std::string_view, std::string_view> keyHeader() const;
};

/// A path as typed, with a slash in front and with what a URL cannot hold percent-encoded.
std::string requestTarget(std::string_view typed);

} // namespace spillway::lab
