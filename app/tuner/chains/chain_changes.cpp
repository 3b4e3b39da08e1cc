#include "tuner/chains/chain_changes.h"

#include "base/strings.h"
#include "base/translate.h"
#include "gateway/chains/editing/chain_document.h"

#include <fmt/format.h>

#include <algorithm>

namespace spillway::lab {
namespace {

using gateway::ChainDocument;

bool holdsNoSecret(gateway::FieldKind kind) {
    using enum gateway::FieldKind;
    return kind == Amount || kind == Switch || kind == Section || kind == Choice || kind == Words;
}

void addChangedSettings(const ChainDocument::Middleware& before, const ChainDocument::Middleware& after,
                        std::vector<ChainChange>& changes) {
    for (size_t index = 0; before.type == after.type && index < after.settings.size(); ++index) {
        const ChainDocument::Setting& setting = after.settings[index];
        if (holdsNoSecret(setting.kind) && setting.text != before.settings[index].text) {
            changes.push_back({fmt::format("{}.{}", after.name, setting.key),
                               translate("Tuner", "{0} of “{1}”").with(setting.label, printable(after.name)),
                               setting.hint, before.settings[index].text, setting.text});
        }
    }
}

} // namespace

std::vector<ChainChange> changesBetween(const std::string& from, const std::string& to) {
    const Parsed<ChainDocument> before = ChainDocument::parse(from);
    const Parsed<ChainDocument> after = ChainDocument::parse(to);
    std::vector<ChainChange> changes;
    if (!before || !after) {
        return changes;
    }
    const std::vector<ChainDocument::Router> routers = before->routers();
    const auto listOf = [](const ChainDocument::Router& router) {
        return fmt::to_string(fmt::join(router.middlewares, ", "));
    };
    for (const ChainDocument::Router& router : after->routers()) {
        const auto old = std::ranges::find(routers, router.name, &ChainDocument::Router::name);
        if (old != routers.end() && old->middlewares != router.middlewares) {
            changes.push_back(
                {router.name + ".order", translate("Tuner", "Order of “{0}”").with(printable(router.name)),
                 translate("Tuner", "A request passes these from left to right"), listOf(*old), listOf(router)});
        }
    }
    for (const std::string& name : after->middlewareNames()) {
        const auto old = before->middleware(name);
        if (const auto changed = after->middleware(name); old && changed) {
            addChangedSettings(*old, *changed, changes);
        }
    }
    return changes;
}

} // namespace spillway::lab
