#include "base/strings.h"
#include "gateway/chains/chain_request.h"

namespace spillway::gateway {
namespace {

bool replacesHeader(const HeadersConfig::Edits& edits, std::string_view name) {
    return std::ranges::any_of(edits.replaced, [&](const auto& edit) { return equalsIgnoringCase(edit.first, name); });
}

http::Headers editedHeaders(const http::Headers& headers, const HeadersConfig::Edits& edits) {
    http::Headers edited;
    for (const http::Header header : headers) {
        // Connection goes here, with what it names, or else a peer could name a header that is set below.
        const bool travels = headers.isEndToEnd(header) || header.field == http::Field::Upgrade;
        if (travels && !replacesHeader(edits, header.name)) {
            edited.addChecked(header.name, header.value);
        }
    }
    for (const auto& [name, value] : edits.replaced) {
        if (!value.empty()) {
            edited.add(name, value);
        }
    }
    for (const auto& [name, value] : edits.appended) {
        edited.add(name, value);
    }
    return edited;
}

class HeadersStage final : public Stage {
public:
    using Shared = HeadersConfig;

    HeadersStage(const Link& link, const HeadersConfig& config) : Stage(link), m_config(config) {}

    void start() override {
        if (m_config.request != HeadersConfig::Edits()) {
            http::RequestHead head = requestHead();
            head.headers = editedHeaders(head.headers, m_config.request);
            rewriteRequest(std::move(head));
            for (const auto& edit : m_config.request.replaced) {
                request().unsetHeader(edit.first);
            }
        }
        if (replacesHeader(m_config.response, "server")) {
            request().addsServerHeader = false;
        }
        startInner();
    }

private:
    void onHead(const http::ResponseHead& head) override {
        http::ResponseHead edited = head;
        edited.headers = editedHeaders(head.headers, m_config.response);
        Stage::onHead(edited);
    }

    void onError(const ChainError& error) override {
        ChainError edited = error;
        edited.headers = std::make_shared<http::Headers>(
            editedHeaders(error.headers ? *error.headers : http::Headers(), m_config.response));
        Stage::onError(edited);
    }

    const HeadersConfig& m_config;
};

} // namespace

MadeMiddleware makeMiddleware(const HeadersConfig& config, const MiddlewareOrigin& /*origin*/) {
    return std::make_shared<MiddlewareOf<HeadersStage>>(config);
}

} // namespace spillway::gateway
