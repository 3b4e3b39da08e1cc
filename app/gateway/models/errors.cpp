#include "gateway/models/errors.h"

#include "base/document.h"

#include <fmt/format.h>

namespace spillway::gateway {
namespace {

std::string_view errorType(int status) {
    switch (status) {
    case 401:
        return "authentication_error";
    case 403:
        return "permission_error";
    case 404:
        return "not_found_error";
    case 429:
        return "rate_limit_error";
    default:
        return status >= 502 ? "overloaded_error" : "invalid_request_error";
    }
}

} // namespace

std::string ApiError::toJson() const {
    const auto orNull = [](std::string_view text) { return text.empty() ? "null" : jsonString(text); };
    return fmt::format(R"({{"error":{{"code":{},"message":{},"param":{},"type":"{}"}}}})", orNull(code),
                       jsonString(message), orNull(param), errorType(status));
}

} // namespace spillway::gateway
