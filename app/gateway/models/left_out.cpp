#include "gateway/models/left_out.h"

#include "base/strings.h"
#include "base/translate.h"

namespace spillway::gateway {
namespace {

struct LeftOutFeature {
    ConfigPart part;
    std::string_view paths; ///< Separated by spaces.
    std::string name;
};

std::vector<LeftOutFeature> leftOutFeatures() {
    return {
        {ConfigPart::Root, "budgets", translate("ModelConfig", "budgets")},
        {ConfigPart::Root, "rate_limits", translate("ModelConfig", "rate limits")},
        {ConfigPart::Root, "db_virtual_keys", translate("ModelConfig", "keys stored in the database")},
        {ConfigPart::Root, "mcp_servers", translate("ModelConfig", "MCP servers")},
        {ConfigPart::Root, "plugins.instances guardrails.rules guardrail_webhook.enabled pii_sanitizer.enabled",
         translate("ModelConfig", "plugins and guardrails")},
        {ConfigPart::Root, "model_defaults.enabled prompt_templates.enabled",
         translate("ModelConfig", "changes to the request's body")},
        {ConfigPart::Provider, "egress_proxy egress_proxies", translate("ModelConfig", "egress proxies")},
        {ConfigPart::Route, "advanced.limits.rpm advanced.limits.tpm",
         translate("ModelConfig", "route caps by the minute")},
        {ConfigPart::Route, "params advanced.additional_fields",
         translate("ModelConfig", "changes to the request's body")},
        {ConfigPart::Route, "cache.enabled", translate("ModelConfig", "response caching")},
        {ConfigPart::Route, "advanced.base_url", translate("ModelConfig", "a route's own base URL")},
        {ConfigPart::Route, "advanced.insecure_tls", translate("ModelConfig", "unverified TLS")},
        {ConfigPart::Target, "takes_over", "takes_over"},
        {ConfigPart::Key, "providers", translate("ModelConfig", "limiting a key to some providers")},
    };
}

bool isInUse(const Reader& value) {
    const bool isEmpty = (value.isMap() || value.isList()) && value.node().children.empty();
    return value.present() && !isEmpty && value.node().text != "false";
}

bool looksLikeVariable(std::string_view text) {
    const size_t start = text.find("${");
    return (start != std::string_view::npos && text.find('}', start) != std::string_view::npos) ||
           (text.size() > 1 && text[0] == '$' && text[1] >= 'A' &&
            text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789", 1) == std::string_view::npos);
}

/// The text is never repeated, since it may be a key after all.
std::string unexpandedNotice(std::string_view path) {
    if (path.starts_with("virtual_keys") && path.ends_with(".key")) {
        return translate("ModelConfig", "As in Rolter, variables are not expanded here: anyone who sends this very "
                                        "text is let in. Write the key itself.");
    }
    if (path.ends_with(".api_key")) {
        return translate("ModelConfig", "As in Rolter, variables are not expanded here: this very text is sent as the "
                                        "key. Name the variable in api_key_env.");
    }
    return translate("ModelConfig", "As in Rolter, variables are not expanded here: the text is used as written.");
}

} // namespace

void noteUnexpandedVariables(const Reader& value, Diagnostics& notices) {
    if (value.isMap() || value.isList()) {
        for (const Reader& child : value.isMap() ? value.entries() : value.items()) {
            // Only in these does Rolter expand one.
            if (child.key() != "egress_proxy" && child.key() != "egress_proxies") {
                noteUnexpandedVariables(child, notices);
            }
        }
    } else if (value.present() && looksLikeVariable(value.node().text)) {
        Diagnostic& notice = notices.emplace_back(value.note({}));
        notice.message = unexpandedNotice(notice.key);
    }
}

void noteLeftOutFeatures(ConfigPart part, const Reader& map, Diagnostics& notices) {
    for (const LeftOutFeature& feature : leftOutFeatures()) {
        if (feature.part != part) {
            continue;
        }
        for (const std::string_view path : split(feature.paths, " ")) {
            Reader value = map;
            for (const std::string_view key : split(path, ".")) {
                value = value[key];
            }
            if (isInUse(value)) {
                notices.push_back(value.note(
                    translate("ModelConfig", "Ignored, because this gateway leaves it out: {0}.").with(feature.name)));
            }
        }
    }
}

} // namespace spillway::gateway
