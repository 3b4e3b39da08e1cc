#include "policy/policy_file.h"

#include "base/files.h"
#include "base/translate.h"

#include <algorithm>
#include <limits>

namespace spillway::policy {
namespace {

std::optional<Value> readValue(const Reader& value, Kind kind) {
    if (value.written()) {
        value.required();
    }
    switch (kind) {
    case Kind::Switch:
        return value.boolean();
    case Kind::Choice:
        return value.choice({backpressureWords.begin(), backpressureWords.end()});
    case Kind::Number:
        break;
    }
    // The API's numbers are 32-bit.
    return value.integer(std::numeric_limits<int32_t>::min(), std::numeric_limits<int32_t>::max());
}

void readField(const Reader& value, const FieldSpec& field, PolicyFile& file) {
    file.patch[field.field] = readValue(value, field.kind);
    if (value.written()) {
        file.places[field.field] = value.note({});
    }
}

/// Rolter ignores unknown keys, so a slip would silently change nothing. Keys of later releases are only noted.
void checkUnknownKey(const Reader& map, const Reader& entry, PolicyFile& file) {
    if (const auto nearest = map.nearestKey(entry.key(), 2)) {
        entry.fail(translate("PolicyFile", "Unknown key. Did you mean “{0}”?").with(*nearest));
    } else if (const auto field = fieldWithKey(entry.key())) {
        entry.fail(translate("PolicyFile", "In rolter.toml this is “{0}” under [{1}].")
                       .with(spec(*field).tomlKey, tomlSection(spec(*field).panel)));
    } else {
        file.notices.push_back(entry.note(translate("PolicyFile", "Not a policy field, so it is ignored.")));
    }
}

bool looksLikeJson(std::string_view text) {
    // A TOML file cannot start with a brace or a slash. The byte-order mark is the parsers' to skip.
    const size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return first != std::string_view::npos && (text[first] == '{' || text[first] == '/');
}

PolicyFile readJsonFile(Reader root) {
    PolicyFile file = readApiFields(root);
    for (const Reader& entry : root.unknownEntries()) {
        if (entry.key() != "updated_at") {
            checkUnknownKey(root, entry, file);
        }
    }
    return file;
}

PolicyFile readTomlFile(Reader root) {
    PolicyFile file = readSections(root);
    for (const Reader& entry : root.unknownEntries()) {
        if (root.nearestKey(entry.key(), 2) || fieldWithKey(entry.key())) {
            checkUnknownKey(root, entry, file);
        } else if (entry.key() == "retries") {
            entry.fail(translate("PolicyFile", "Unknown key. Did you mean “{0}”?").with(tomlSection(Panel::Retries)));
        }
    }
    return file;
}

} // namespace

Diagnostics PolicyFile::locate(const Problems& violations, const Policy& policy) const {
    Diagnostics located;
    for (const Problem& violation : violations) {
        const Diagnostic& place = places[violation.field];
        located.push_back({.line = place.line,
                           .key = place.key.empty() ? std::string(spec(violation.field).key) : place.key,
                           .message = describe(violation, policy)});
    }
    return located;
}

PolicyFile readApiFields(Reader& object) {
    PolicyFile file;
    for (const FieldSpec& field : fields) {
        readField(object[field.key], field, file);
    }
    return file;
}

PolicyFile readSections(Reader& config) {
    PolicyFile file;
    for (const Panel panel : panels) {
        Reader section = config[tomlSection(panel)];
        if (section.written()) {
            section.required();
        }
        for (const FieldSpec& field : fields) {
            if (field.panel == panel) {
                readField(section[field.tomlKey], field, file);
            }
        }
        for (const Reader& entry : section.unknownEntries()) {
            checkUnknownKey(section, entry, file);
        }
    }
    return file;
}

Parsed<PolicyFile> parsePolicyFile(std::string_view text) {
    const bool json = looksLikeJson(text);
    const Parsed<Node> document = json ? parseJson(text) : parseToml(text);
    if (!document) {
        return tl::unexpected(document.error());
    }
    // Rolter reads rolter.toml itself and minds its letter case. JSON reaches it only as Spillway spells it.
    Diagnostics problems;
    const Reader root(*document, problems, json ? Reader::Keys::Relaxed : Reader::Keys::Exact);
    PolicyFile file = json ? readJsonFile(root) : readTomlFile(root);
    if (file.patch == Patch{} && problems.empty()) {
        const auto isGatewayKey = [](const Node& entry) { return entry.key == "providers" || entry.key == "server"; };
        Diagnostic nothing{.message = translate("PolicyFile", "The file sets none of the policy's fields.")};
        if (json || std::ranges::none_of(document->children, isGatewayKey)) {
            return tl::unexpected(Diagnostics{nothing});
        }
        file.notices.push_back(std::move(nothing));
    }
    sortByLine(problems);
    file.problems = std::move(problems);
    return file;
}

Parsed<PolicyFile> loadPolicyFile(const std::filesystem::path& path) {
    const Result<std::string> text = readFile(path, maxDocumentBytes);
    return text ? parsePolicyFile(*text) : rejected(0, text.error());
}

std::string toJson(const Policy& policy) {
    std::string text;
    for (const FieldSpec& field : fields) {
        text += fmt::format("{}\n  \"{}\": {}", text.empty() ? '{' : ',', field.key,
                            literal(field.field, policy[field.field]));
    }
    return text + "\n}\n";
}

std::string toToml(const Policy& policy) {
    std::string text;
    for (const Panel panel : panels) {
        text += fmt::format("{}[{}]\n", text.empty() ? "" : "\n", tomlSection(panel));
        for (const FieldSpec& field : fields) {
            if (field.panel == panel) {
                text += fmt::format("{} = {}\n", field.tomlKey, literal(field.field, policy[field.field]));
            }
        }
    }
    return text;
}

} // namespace spillway::policy
