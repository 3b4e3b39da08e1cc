#include "gateway/chains/editing/chain_document.h"

#include "base/strings.h"
#include "gateway/chains/editing/field_text.h"
#include "gateway/chains/middleware_reader.h"
#include "gateway/chains/turna_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace spillway::gateway {
namespace {

constexpr std::string_view middlewaresKey = "server.http.middlewares";
constexpr std::string_view routersKey = "server.http.routers";

const Node* nodeAt(const Node* map, std::string_view dottedKey) {
    for (const std::string_view key : split(dottedKey, ".")) {
        map = entryOf(map, key);
    }
    return map;
}

/// Makes what is missing on the way.
Node& madeAt(Node& map, std::string_view dottedKey) {
    Node* node = &map;
    for (const std::string_view key : split(dottedKey, ".")) {
        if (node->type != Node::Type::Map) {
            *node = {.type = Node::Type::Map, .key = node->key};
        }
        const Node* known = entryOf(node, key);
        node = known != nullptr ? &node->children[static_cast<size_t>(known - node->children.data())]
                                : &node->children.emplace_back(Node{.key = std::string(key)});
    }
    return *node;
}

void assignValue(Node& node, Node value) {
    value.key = std::move(node.key);
    node = std::move(value);
}

/// With the maps that it leaves empty, but for a section, which would be switched off by that.
void removeAt(Node& map, std::string_view dottedKey, const ChainDocument::Middleware& middleware) {
    const Node* node = nodeAt(&map, dottedKey);
    if (node == nullptr) {
        return;
    }
    const size_t dot = dottedKey.rfind('.');
    const std::string_view parentKey = dottedKey.substr(0, dot == std::string_view::npos ? 0 : dot);
    std::vector<Node>& siblings = madeAt(map, parentKey).children;
    siblings.erase(siblings.begin() + (node - siblings.data()));
    if (siblings.empty() && !parentKey.empty() &&
        std::ranges::count(middleware.settings, parentKey, &ChainDocument::Setting::key) == 0) {
        removeAt(map, parentKey, middleware);
    }
}

std::span<const Node> entriesAt(const Node& root, std::string_view dottedKey) {
    const Node* map = nodeAt(&root, dottedKey);
    return map != nullptr && map->type == Node::Type::Map ? std::span(map->children) : std::span<const Node>();
}

/// Names that the user chose are exact.
template <typename Nodes>
auto* namedAmong(Nodes&& nodes, const std::string& name) {
    const auto found = std::ranges::find(nodes, name, &Node::key);
    return found != nodes.end() ? &*found : nullptr;
}

tl::unexpected<std::string> undeclared(const std::string& name) {
    return failure(translate("ChainConfig", "“{0}” is not declared.").with(printable(name)));
}

MiddlewareSettings settingsIn(const Node& entry, const MiddlewareType& type) {
    Diagnostics problems;
    return readFields(type, {*entryOf(&entry, type.key), problems, Reader::Keys::Relaxed});
}

const MiddlewareType& typeOf(const MiddlewareSettings& settings) {
    const auto* path = std::get_if<PathConfig>(&settings);
    return *std::ranges::find_if(middlewareTypes(), [&](const MiddlewareType& type) {
        return type.defaults.index() == settings.index() &&
               (path == nullptr || path->added.empty() == (type.key == "strip_prefix"));
    });
}

int countChangesOf(const std::optional<ChainDocument::Middleware>& saved, const ChainDocument::Middleware& draft) {
    if (!saved || saved->typeKey != draft.typeKey) {
        return 1;
    }
    int count = 0;
    for (size_t index = 0; index < draft.settings.size(); ++index) {
        count += saved->settings[index].text != draft.settings[index].text ? 1 : 0;
    }
    return count;
}

} // namespace

Parsed<ChainDocument> ChainDocument::parse(std::string text) {
    return parseTurnaDocument(text).map([&](Node root) { return ChainDocument({std::move(text), std::move(root)}); });
}

std::vector<ChainDocument::Router> ChainDocument::routers() const {
    std::vector<Router> all;
    for (const Node& entry : entriesAt(root(), routersKey)) {
        const Node* paths = entryOf(&entry, "path");
        Router& router = all.emplace_back(Router{.name = entry.key,
                                                 .paths = paths ? textOfField(FieldKind::Words, *paths) : "",
                                                 .place = fmt::format("{}.{}", routersKey, printable(entry.key))});
        const Node* list = entryOf(&entry, "middlewares");
        const std::string items = list ? textOfField(FieldKind::Lines, *list) : "";
        for (const std::string_view item : split(items, "\n")) {
            const bool isName = item.find(',') == std::string_view::npos ||
                                namedAmong(entriesAt(root(), middlewaresKey), std::string(item)) != nullptr;
            const std::vector<std::string_view> names = split(item, isName ? "\n" : ",");
            router.middlewares.insert(router.middlewares.end(), names.begin(), names.end());
        }
    }
    return all;
}

std::vector<std::string> ChainDocument::middlewareNames() const {
    std::vector<std::string> names;
    std::ranges::transform(entriesAt(root(), middlewaresKey), std::back_inserter(names), &Node::key);
    return names;
}

std::optional<ChainDocument::Middleware> ChainDocument::middleware(const std::string& name) const {
    const Node* entry = namedAmong(entriesAt(root(), middlewaresKey), name);
    if (entry == nullptr) {
        return std::nullopt;
    }
    Middleware found{.name = name, .place = fmt::format("{}.{}", middlewaresKey, printable(name))};
    const auto type = std::ranges::find_if(
        middlewareTypes(), [entry](const MiddlewareType& each) { return entryOf(entry, each.key) != nullptr; });
    if (type == middlewareTypes().end()) {
        found.typeKey = entry->children.empty() ? "" : entry->children.front().key;
        return found;
    }
    found.typeKey = type->key;
    found.type = &*type;
    Diagnostics leftOut;
    MiddlewareSettings defaults = type->defaults;
    MiddlewareSettings settings = settingsIn(*entry, *type);
    const MiddlewareFields defaultFields = type->fields(defaults, leftOut);
    for (MiddlewareField& field : type->fields(settings, leftOut)) {
        const std::string& defaultText = defaultFields[found.settings.size()].value.text;
        const Node* value = nodeAt(entryOf(entry, type->key), field.key);
        const std::string written = value != nullptr ? textOfField(field.value.kind, *value) : "";
        const bool isSwitch = field.value.kind == FieldKind::Switch;
        found.settings.push_back(
            {field.key, field.value.kind, std::move(field.label), std::move(field.hint), std::move(field.value.choices),
             defaultText, isSwitch ? field.value.text : (written.empty() ? defaultText : written), value != nullptr,
             field.hasEffect, fmt::format("{}.{}.{}", found.place, type->key, field.key)});
    }
    return found;
}

Result<ChainDocument> ChainDocument::withRoot(const Node& wanted) const {
    return rewritten(m_file, wanted).map([](TurnaText file) { return ChainDocument(std::move(file)); });
}

Result<ChainDocument> ChainDocument::withValue(const std::string& name, std::string_view key,
                                               std::string_view typed) const {
    const Middleware edited = middleware(name).value_or(Middleware());
    const auto setting = std::ranges::find(edited.settings, key, &Setting::key);
    if (setting == edited.settings.end()) {
        return undeclared(fmt::format("{}.{}", name, key));
    }
    Node wanted = root();
    Node& map = madeAt(*namedAmong(madeAt(wanted, middlewaresKey).children, name), edited.typeKey);
    if (trimmed(typed).empty() || (setting->kind == FieldKind::Section && typed == "false")) {
        removeAt(map, key, edited);
    } else if (typed != setting->text || !setting->isWritten) {
        Node value = valueOfField(setting->kind, typed, nodeAt(&map, key));
        assignValue(madeAt(map, key), std::move(value));
    }
    return withRoot(wanted);
}

Result<ChainDocument> ChainDocument::withOrder(const std::string& router, const std::vector<std::string>& names) const {
    Node wanted = root();
    Node* entry = namedAmong(madeAt(wanted, routersKey).children, router);
    if (entry == nullptr) {
        return undeclared(router);
    }
    Node list = listLike(names, entryOf(entry, "middlewares"), Node::Type::Text);
    assignValue(madeAt(*entry, "middlewares"), std::move(list));
    return withRoot(wanted);
}

Result<ChainDocument> ChainDocument::withMiddleware(const std::string& name, const MiddlewareType& type) const {
    if (middleware(name)) {
        return failure(translate("Document", "The key “{0}” is given twice.").with(printable(name)));
    }
    Node wanted = root();
    Node& declared = madeAt(wanted, middlewaresKey);
    if (declared.type != Node::Type::Map) {
        assignValue(declared, {.type = Node::Type::Map});
    }
    declared.children.push_back(
        {.type = Node::Type::Map, .key = name, .children = {{.type = Node::Type::Map, .key = std::string(type.key)}}});
    return withRoot(wanted);
}

Result<ChainDocument> ChainDocument::withoutMiddleware(const std::string& name) const {
    Result<ChainDocument> edited = *this;
    for (Router& router : routers()) {
        if (std::erase(router.middlewares, name) > 0 && edited) {
            edited = edited->withOrder(router.name, router.middlewares);
        }
    }
    if (!edited || !middleware(name)) {
        return edited;
    }
    Node wanted = edited->root();
    std::erase_if(madeAt(wanted, middlewaresKey).children, [&](const Node& entry) { return entry.key == name; });
    return edited->withRoot(wanted);
}

Result<ChainDocument> ChainDocument::withSettings(const MiddlewareConfig& wanted) const {
    const std::optional<Middleware> declared = middleware(wanted.name);
    if (!declared) {
        return withMiddleware(wanted.name, typeOf(wanted.settings)).and_then([&](const ChainDocument& longer) {
            return longer.withSettings(wanted);
        });
    }
    const MiddlewareType* type = declared->type;
    // One that was left out stands in the configuration as headers that change nothing.
    if (type == nullptr || type->defaults.index() != wanted.settings.index()) {
        return *this;
    }
    const auto settingsOf = [&](const ChainDocument& document) {
        return settingsIn(*namedAmong(entriesAt(document.root(), middlewaresKey), wanted.name), *type);
    };
    Diagnostics leftOut;
    MiddlewareSettings before = settingsOf(*this);
    MiddlewareSettings after = wanted.settings;
    if (auto* retry = std::get_if<RetryConfig>(&after)) {
        retry->rule.hintCap = retry->rule.backoff.cap;
    }
    const MiddlewareFields old = type->fields(before, leftOut);
    Result<ChainDocument> edited = *this;
    for (size_t index = 0; const MiddlewareField& field : type->fields(after, leftOut)) {
        if (field.value.text != old[index++].value.text && edited) {
            edited = edited->withValue(wanted.name, field.key, field.value.text);
        }
    }
    if (edited && settingsOf(*edited) != after) {
        return failure(translate("ChainDocument", "The settings of “{0}” cannot be written to the file.")
                           .with(printable(wanted.name)));
    }
    return edited;
}

Result<ChainDocument> ChainDocument::withConfig(const ChainConfig& config) const {
    Result<ChainDocument> edited = *this;
    for (const MiddlewareConfig& wanted : config.middlewares) {
        edited = edited.and_then([&](const ChainDocument& document) { return document.withSettings(wanted); });
    }
    const std::vector<Router> written = routers();
    for (const RouterConfig& router : config.routers) {
        std::vector<std::string> names;
        std::ranges::transform(router.middlewares, std::back_inserter(names),
                               [&](size_t index) { return config.middlewares[index].name; });
        const auto old = std::ranges::find(written, router.name, &Router::name);
        if (edited && (old == written.end() || old->middlewares != names)) {
            edited = edited->withOrder(router.name, names);
        }
    }
    return edited;
}

std::string ChainDocument::freeName(const MiddlewareType& type) const {
    std::string name(type.key);
    for (int number = 2; namedAmong(entriesAt(root(), middlewaresKey), name) != nullptr; ++number) {
        name = fmt::format("{}_{}", type.key, number);
    }
    return name;
}

int countChanges(const ChainDocument& saved, const ChainDocument& draft) {
    int count = 0;
    const std::span<const Node> before = entriesAt(saved.root(), middlewaresKey);
    const std::span<const Node> after = entriesAt(draft.root(), middlewaresKey);
    for (const Node& entry : after) {
        if (const Node* old = namedAmong(before, entry.key); old == nullptr || !isSameValue(*old, entry)) {
            const auto edited = draft.middleware(entry.key).value_or(ChainDocument::Middleware());
            count += std::max(countChangesOf(saved.middleware(entry.key), edited), 1);
        }
    }
    for (const Node& entry : before) {
        count += namedAmong(after, entry.key) == nullptr ? 1 : 0;
    }
    for (const Node& router : entriesAt(draft.root(), routersKey)) {
        const Node* old = namedAmong(entriesAt(saved.root(), routersKey), router.key);
        count += old == nullptr || !isSameValue(*old, router) ? 1 : 0;
    }
    return std::max(count, saved.text() != draft.text() ? 1 : 0);
}

} // namespace spillway::gateway
