#include "test_gateway/test_request.h"

#include "base/json.h"
#include "base/strings.h"

#include <fmt/format.h>

namespace spillway::lab {

std::string TestRequest::body() const {
    if (method != "POST" && method != "PUT" && method != "PATCH") {
        return {};
    }
    // The limit keeps a real provider's bill small.
    Json json{{"model", to.model}, {"max_tokens", 16}};
    if (streams) {
        json["stream"] = true;
    }
    json["messages"].push_back({{"role", "user"}, {"content", "Say hello."}});
    return jsonText(json);
}

http::Headers TestRequest::plainHeaders() const {
    http::Headers headers;
    if (!to.host.empty()) {
        headers.add("Host", to.host);
    }
    if (!body().empty()) {
        headers.add("Content-Type", "application/json");
    }
    if (isAnthropic()) {
        headers.add("anthropic-version", gateway::ModelConfig().anthropicVersion);
    }
    return headers;
}

std::pair<std::string_view, std::string_view> TestRequest::keyHeader() const {
    if (isAnthropic()) {
        return {"x-api-key", ""};
    }
    return {"Authorization", "Bearer "};
}

std::string requestTarget(std::string_view typed) {
    typed = trimmed(typed);
    std::string target = typed.starts_with('/') ? "" : "/";
    for (const char letter : typed) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte <= ' ' || byte > '~' || std::string_view("\"#<>[\\]^`{|}").find(letter) != std::string_view::npos) {
            target += fmt::format("%{:02X}", byte);
        } else {
            target += letter;
        }
    }
    return target;
}

} // namespace spillway::lab
