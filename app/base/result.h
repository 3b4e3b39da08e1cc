#pragma once

#include <tl/expected.hpp>

#include <string>

namespace spillway {

/// A value, or a translated sentence that tells the user why there is none.
template <typename T = void>
using Result = tl::expected<T, std::string>;

inline tl::unexpected<std::string> failure(std::string message) {
    return tl::unexpected(std::move(message));
}

} // namespace spillway
