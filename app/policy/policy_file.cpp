#include "policy/policy_file.h"

#include "base/files.h"
#include "base/json.h"
#include "base/strings.h"
#include "base/toml_edit.h"
#include "base/translate.h"
#include "policy/rolter_document.h"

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

/// The field that `key` names in either spelling. Many sections have an "enabled" of their own.
const FieldSpec* fieldCalled(std::string_view key) {
    const std::string name = foldedName(key);
    const auto* const found = std::ranges::find_if(fields, [&](const FieldSpec& field) {
        return name == foldedName(field.key) || (name == foldedName(field.tomlKey) && field.kind != Kind::Switch);
    });
    return found != fields.end() ? found : nullptr;
}

std::optional<std::string> sectionCalled(std::string_view key) {
    std::vector<std::string> sections;
    sections.reserve(panels.size());
    for (const Panel panel : panels) {
        sections.emplace_back(tomlSection(panel));
    }
    return nearestName(foldedName(key) == "retries" ? tomlSection(Panel::Retries) : key, sections, 1);
}

std::string placeInToml(const FieldSpec& field) {
    return translate("PolicyFile", "In rolter.toml this is “{0}” under [{1}].")
        .with(field.tomlKey, tomlSection(field.panel));
}

/// Rolter ignores unknown keys, so a slip would silently change nothing. Keys of later releases are only noted.
void checkUnknownKey(const Reader& map, const Reader& entry, PolicyFile& file) {
    const FieldSpec* field = fieldCalled(entry.key());
    if (const auto nearest = map.nearestKey(entry.key(), 2)) {
        entry.fail(translate("PolicyFile", "Unknown key. Did you mean “{0}”?").with(*nearest));
    } else if (field != nullptr && file.format == PolicyFile::Format::Json) {
        entry.fail(translate("PolicyFile", "Unknown key. Did you mean “{0}”?").with(field->key));
    } else if (field != nullptr && field->key == entry.key()) {
        entry.fail(placeInToml(*field));
    } else {
        file.notices.push_back(entry.note(field != nullptr
                                              ? translate("PolicyFile", "Ignored here. {0}").with(placeInToml(*field))
                                              : translate("PolicyFile", "Not a policy field, so it is ignored.")));
    }
}

/// Notes policy sections and keys that stand inside `other`, where Rolter does not look for them.
void noteMisplaced(const Reader& other, Diagnostics& notices) {
    if (!other.isList() && !other.isMap()) {
        return;
    }
    for (const Reader& entry : other.isList() ? other.items() : other.entries()) {
        const auto section = entry.isMap() ? sectionCalled(entry.key()) : std::nullopt;
        const FieldSpec* field = entry.isMap() || entry.isList() ? nullptr : fieldCalled(entry.key());
        if (section) {
            notices.push_back(entry.note(
                translate("PolicyFile", "Ignored here. Rolter reads [{0}] only at the top level.").with(*section)));
        } else if (field != nullptr) {
            notices.push_back(entry.note(translate("PolicyFile", "Ignored here. {0}").with(placeInToml(*field))));
        } else {
            noteMisplaced(entry, notices);
        }
    }
}

/// A Turna file has a [server] too, and may have providers.
bool isGatewayConfig(const Node& document) {
    return !isTurnaDocument(document) && std::ranges::any_of(document.children, [](const Node& entry) {
        return entry.key == "providers" || entry.key == "routes" || entry.key == "server";
    });
}

tl::unexpected<Diagnostics> refuseTurnaConfig() {
    return rejected(
        0, translate("PolicyFile", "This is a Turna config, not a policy: it sets none of the policy's fields."));
}

bool looksLikeJson(std::string_view text) {
    // A TOML file cannot start with a brace or a slash. The byte-order mark is the parsers' to skip.
    const size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return first != std::string_view::npos && (text[first] == '{' || text[first] == '/');
}

PolicyFile readJsonFile(Reader root) {
    PolicyFile file = readApiFields(root);
    file.format = PolicyFile::Format::Json;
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
        const auto isInside = [&](const Diagnostic& notice) { return notice.key.starts_with(entry.key() + '.'); };
        if (const auto section = sectionCalled(entry.key())) {
            entry.fail(translate("PolicyFile", "Unknown key. Did you mean “{0}”?").with(*section));
        } else if (root.nearestKey(entry.key(), 2) || fieldCalled(entry.key()) != nullptr ||
                   (!isGatewayConfig(root.node()) && std::ranges::none_of(file.notices, isInside))) {
            checkUnknownKey(root, entry, file);
        }
    }
    return file;
}

TomlSetting tomlSetting(const FieldSpec& field, Value value) {
    TomlSetting setting{tomlSection(field.panel), field.tomlKey, value};
    if (field.kind == Kind::Switch) {
        setting.value = value != 0;
    } else if (field.kind == Kind::Choice) {
        setting.value = std::string(backpressureWords.at(static_cast<size_t>(value)));
    }
    return setting;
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
    for (const Reader& other : config.unknownEntries()) {
        // Rolter's log writer has a queue of its own, and a misspelt section is named as a whole.
        if (other.key() != "logging" && !sectionCalled(other.key())) {
            noteMisplaced(other, file.notices);
        }
    }
    return file;
}

Parsed<PolicyFile> parsePolicyFile(std::string_view text) {
    const bool wrapped = wrapsRolterToml(text);
    const bool json = !wrapped && looksLikeJson(text);
    const Parsed<Node> document = json ? parseJson(text) : parseRolterDocument(text);
    if (!document) {
        const Parsed<Node> yaml = parseYaml(text);
        return yaml && isTurnaDocument(*yaml) ? refuseTurnaConfig() : tl::unexpected(document.error());
    }
    // Rolter reads rolter.toml itself and minds its letter case. JSON reaches it only as Spillway spells it.
    Diagnostics problems;
    const Reader root(*document, problems, json ? Reader::Keys::Relaxed : Reader::Keys::Exact);
    PolicyFile file = json ? readJsonFile(root) : readTomlFile(root);
    file.format = wrapped ? PolicyFile::Format::Wrapped : file.format;
    sortByLine(file.notices);
    if (file.patch == Patch{} && isTurnaDocument(*document)) {
        return refuseTurnaConfig();
    }
    if (file.patch == Patch{} && problems.empty()) {
        Diagnostic nothing{.message = translate("PolicyFile", "The file sets none of the policy's fields.")};
        file.notices.push_back(std::move(nothing));
        if (json || !isGatewayConfig(*document)) {
            return tl::unexpected(std::move(file.notices));
        }
    }
    sortByLine(problems);
    file.problems = std::move(problems);
    return file;
}

Parsed<PolicyFile> loadPolicyFile(const std::filesystem::path& path) {
    const Result<std::string> text = readFile(path, maxDocumentBytes);
    return text ? parsePolicyFile(*text) : rejected(0, text.error());
}

Json toJsonValue(Field field, Value value) {
    return std::visit([](const auto& typed) { return Json(typed); }, tomlSetting(spec(field), value).value);
}

Json toJsonObject(const Policy& policy) {
    Json object;
    for (const FieldSpec& field : fields) {
        object[field.key] = toJsonValue(field.field, policy[field.field]);
    }
    return object;
}

std::string toJson(const Policy& policy) {
    return jsonText(toJsonObject(policy), 2) + '\n';
}

std::string toToml(const Policy& policy) {
    return withPolicy("", policy).value();
}

std::optional<std::string> withPolicy(std::string_view toml, const Policy& policy) {
    std::vector<TomlSetting> settings;
    settings.reserve(fields.size());
    for (const FieldSpec& field : fields) {
        settings.push_back(tomlSetting(field, policy[field.field]));
    }
    return withTomlSettings(toml, settings);
}

} // namespace spillway::policy
