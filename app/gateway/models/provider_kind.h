#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace spillway::gateway {

/// Rolter's kinds of provider, grouped by how they are called.
enum class ProviderKind {
    OpenAi,
    Anthropic,
    Tei,
    Hosted, ///< From here on, api_base has the API's version in it, and a request's /v1 is dropped.
    Azure,
    Bedrock,
    Vertex,
    GeminiNative, ///< Bodies are never translated, so it is called at Google's OpenAI-compatible path.
};

std::optional<ProviderKind> providerKindNamed(std::string_view name);

/// What takes the place of a request's /v1, given the path of api_base.
std::string apiRoot(ProviderKind kind, std::string_view basePath);

/// Where a health check goes unless health.path is set.
std::string probePath(ProviderKind kind, std::string_view basePath);

} // namespace spillway::gateway
