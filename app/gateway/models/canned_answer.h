#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spillway::gateway {

/// A made-up answer in the shape that the official SDKs expect, for fake-llm and for scripted providers.
struct CannedAnswer {
    std::string_view contentType = "application/json";
    /// The events of a stream, or else the whole body.
    std::vector<std::string> pieces;
    bool isStream = false;
};

/// The answer of the API that `path` ends in. Any other path gets a small JSON object.
CannedAnswer cannedAnswer(std::string_view path, std::string_view model, bool streams, size_t inputs = 1);

} // namespace spillway::gateway
