#include "gateway/chains/turna_file.h"

#include "base/strings.h"
#include "base/switch_word.h"
#include "base/translate.h"
#include "policy/rolter_document.h"

namespace spillway::gateway {
namespace {

void forgetScalarTypes(Node& node) {
    if (node.type != Node::Type::Null && node.type != Node::Type::List && node.type != Node::Type::Map) {
        node.type = Node::Type::Plain;
    }
    std::ranges::for_each(node.children, forgetScalarTypes);
}

std::string_view firstStatement(std::string_view text) {
    while (!text.empty()) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n\xEF\xBB\xBF"), text.size()));
        const std::string_view line = text.substr(0, text.find('\n'));
        if (!line.starts_with('#')) {
            return line;
        }
        text.remove_prefix(line.size());
    }
    return {};
}

/// The editor and a rehearsal have text without a file name, so the first statement names the format.
Parsed<Node> parseAsItStarts(std::string_view text) {
    if (startsAsToml(text)) {
        return parseToml(text);
    }
    const std::string_view first = firstStatement(text);
    if (!first.starts_with('{') && !first.starts_with('/')) {
        return parseYaml(text);
    }
    Parsed<Node> json = parseJson(text);
    // YAML may start with a brace too.
    return json || firstStatement(text.substr(text.find_first_of("{/") + 1)).starts_with('"') ? json : parseYaml(text);
}

bool isSwitchedOff(const Node& node) {
    return (node.text.empty() || node.text == "0" || parseSwitch(node.text) == false) &&
           std::ranges::all_of(node.children, isSwitchedOff);
}

} // namespace

Parsed<Node> parseTurnaDocument(std::string_view text) {
    Parsed<Node> document = parseAsItStarts(text);
    if (document) {
        forgetScalarTypes(*document);
    }
    return document;
}

bool isTurnaConfig(std::string_view text) {
    const Parsed<Node> document = parseAsItStarts(text);
    return document && policy::isTurnaDocument(*document);
}

bool startsAsToml(std::string_view text) {
    const std::string_view first = firstStatement(text);
    return first.starts_with('[') || first.find('=') < first.find_first_of(":{#");
}

bool isUnsupportedMiddleware(std::string_view type) {
    constexpr std::string_view types =
        "access_log antibot auth bad_behavior basic_auth block blocklist body_limit cache canary compress "
        "concurrency_limit cors csrf decompress dns_path errors fault_injection file_manager folder forward "
        "forward_auth gateway gcp_token geoip grpcui gzip hello iam iam_check iam_forward_auth info inject ip_filter "
        "jwt ldap_view log login maintenance oauth2 oauth2_resource openfga openfga_check path print rate_limit "
        "real_ip rebac redirect_continue redirection regex_path reload request request_id role role_check role_data "
        "scope secure_headers session session_info set signed_url splitter telemetry template token_pass try url view "
        "waf webhook_signature whoami";
    return std::ranges::any_of(split(types, " "),
                               [name = foldedName(type)](std::string_view each) { return foldedName(each) == name; });
}

void noteIfPresent(const Reader& setting, Diagnostics& unsupported) {
    if (setting.present()) {
        unsupported.push_back(setting.note(translate("ChainConfig", "Spillway lacks this Turna setting.")));
    }
}

void noteIfOn(const Reader& setting, Diagnostics& unsupported) {
    if (!isSwitchedOff(setting.node())) {
        noteIfPresent(setting, unsupported);
    }
}

Result<> checkChainFileName(std::string_view name, std::string_view text) {
    const std::string_view ending = name.substr(std::min(name.rfind('.'), name.size()));
    const auto is = [&](std::string_view wanted) { return equalsIgnoringCase(ending, wanted); };
    const bool isToml = startsAsToml(text);
    if (is(".toml") ? isToml : is(".json") ? parseJson(text).has_value() : !isToml || !(is(".yaml") || is(".yml"))) {
        return {};
    }
    return failure(translate("ChainConfig", "This chain is written in {0}. Choose another ending than {1}.")
                       .with(isToml            ? "TOML"
                             : parseJson(text) ? "JSON"
                                               : "YAML",
                             ending));
}

} // namespace spillway::gateway
