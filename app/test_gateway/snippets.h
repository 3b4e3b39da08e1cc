#pragma once

#include "test_gateway/test_request.h"

namespace spillway::lab {

enum class SnippetKind { Curl, OpenAiPython, AnthropicPython };

/// Code that sends the request to the gateway at `url`. It names a key's variable, and never holds the key.
/// The SDKs always POST to their own path, under whatever stands before the request's /v1.
std::string snippetFor(SnippetKind kind, const std::string& url, const TestRequest& request);

} // namespace spillway::lab
