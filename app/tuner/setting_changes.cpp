#include "tuner/setting_changes.h"

#include "base/strings.h"
#include "base/translate.h"
#include "gateway/chains/editing/chain_document.h"
#include "policy/changes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

namespace spillway::lab {
namespace {

using gateway::ChainDocument;

std::string purposeOf(policy::Field field) {
    const std::array<std::string, policy::fields.size()> purposes{
        translate("Report", "How many other providers a failed request is sent to."),
        translate("Report", "The pause before the first retry."),
        translate("Report", "The longest pause before a retry."),
        translate("Report", "How long to wait for a connection to a provider."),
        translate("Report", "How long a provider may take to begin its answer."),
        translate("Report", "Whether calls to a provider are limited, and the rest wait their turn."),
        translate("Report", "How many requests may wait for each provider, on each gateway."),
        translate("Report", "How many calls each gateway sends a provider at a time."),
        translate("Report", "What happens to a request that finds the queue full."),
        translate("Report", "How long a request may wait for a place in the queue.")};
    return purposes.at(static_cast<size_t>(field));
}

/// A field's hint makes sense only under its box, so those that are tuned have a sentence.
std::string purposeOf(const ChainDocument::Setting& setting) {
    const std::map<std::string_view, std::string> purposes{
        {"attempts", translate("Report", "How often a failed request is sent again.")},
        {"initial_interval", purposeOf(policy::Field::BaseBackoff)},
        {"max_interval", purposeOf(policy::Field::BackoffCap)},
        {"duration", translate("Report", "How long all that follows may take, with the whole response.")},
        {"failure_ratio", translate("Report", "The share of failures at which the breaker opens.")},
        {"min_requests", translate("Report", "How many results the breaker needs before it can open.")},
        {"window", translate("Report", "How far back the breaker counts.")},
        {"open_duration", translate("Report", "How long the open breaker rejects every request.")},
        {"half_open_requests", translate("Report", "How many requests must succeed before the breaker closes.")},
        {"timeouts.dial", purposeOf(policy::Field::ConnectTimeout)},
        {"timeouts.response_header", purposeOf(policy::Field::HeaderTimeout)}};
    const auto found = purposes.find(setting.key);
    return found != purposes.end() ? found->second : setting.hint;
}

std::string shownSetting(const ChainDocument::Setting& setting) {
    return setting.text.empty() ? std::string(translate("Tuner", "none")) : setting.text;
}

bool holdsNoSecret(gateway::FieldKind kind) {
    using enum gateway::FieldKind;
    return kind == Amount || kind == Switch || kind == Section || kind == Choice || kind == Words;
}

void addChangedSettings(const ChainDocument::Middleware& before, const ChainDocument::Middleware& after,
                        std::vector<SettingChange>& changes) {
    for (size_t index = 0; before.type == after.type && index < after.settings.size(); ++index) {
        const ChainDocument::Setting& setting = after.settings[index];
        if (holdsNoSecret(setting.kind) && setting.text != before.settings[index].text) {
            changes.push_back({fmt::format("{}.{}", after.name, setting.key),
                               translate("Tuner", "{0} ({1})").with(setting.label, printable(after.name)),
                               purposeOf(setting), shownSetting(before.settings[index]), shownSetting(setting)});
        }
    }
}

std::vector<SettingChange> changesOfChain(const std::string& from, const std::string& to) {
    const Parsed<ChainDocument> before = ChainDocument::parse(from);
    const Parsed<ChainDocument> after = ChainDocument::parse(to);
    std::vector<SettingChange> changes;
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
            changes.push_back({router.name + ".order", translate("Tuner", "Order ({0})").with(printable(router.name)),
                               translate("Tuner", "A request passes these from left to right."), listOf(*old),
                               listOf(router)});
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

} // namespace

std::vector<SettingChange> changesBetween(const Contender& from, const Contender& to) {
    std::vector<SettingChange> changes;
    if (from.chain || to.chain) {
        return from.chain && to.chain ? changesOfChain(*from.chain, *to.chain) : changes;
    }
    for (const auto& [field, before, after] : diff(from.policy, to.policy)) {
        changes.push_back({std::string(spec(field).key), policy::label(field), purposeOf(field),
                           policy::shown(field, before), policy::shown(field, after)});
    }
    return changes;
}

std::string describe(const SettingChange& change) {
    return translate("Report", "{0}: {1} → {2}").with(change.label, change.from, change.to);
}

std::string describe(const std::vector<SettingChange>& changes) {
    std::string text;
    for (const SettingChange& change : changes) {
        text += (text.empty() ? "" : "; ") + describe(change);
    }
    return text;
}

} // namespace spillway::lab
