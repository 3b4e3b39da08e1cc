#pragma once

#include <string>
#include <string_view>

namespace spillway::gateway {

/// An error in Rolter's shape. These are wire values, so not translated. An empty code or param is null.
struct ApiError {
    int status;
    std::string_view code;
    std::string_view message;
    std::string_view param;

    [[nodiscard]] std::string toJson() const;
};

} // namespace spillway::gateway
