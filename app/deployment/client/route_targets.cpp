#include "deployment/client/route_targets.h"

#include "deployment/client/wording.h"

#include <set>

namespace spillway::deployment {
namespace {

std::string nameIn(const JsonView& object, const char* key) {
    return outsideText(object[key].text()).toStdString();
}

std::multiset<std::string> namesIn(const JsonView& rows, const char* key) {
    std::multiset<std::string> names;
    for (const JsonView& row : rows.items()) {
        names.insert(nameIn(row, key));
    }
    return names;
}

/// A route with variants calls only theirs.
std::vector<JsonView> calledTargets(const JsonView& route) {
    std::vector<JsonView> targets;
    const auto add = [&](const JsonView& owner) {
        for (const JsonView& target : owner["targets"].items()) {
            targets.push_back(target);
        }
    };
    for (const JsonView& variant : route["variants"].items()) {
        add(variant);
    }
    if (targets.empty()) {
        add(route);
    }
    return targets;
}

} // namespace

std::vector<RouteTarget> routeTargetsIn(const JsonView& config) {
    const auto providers = namesIn(config["providers"], "name");
    const auto models = namesIn(config["routes"], "model");
    std::vector<RouteTarget> targets;
    for (const JsonView& route : config["routes"].items()) {
        const std::string model = nameIn(route, "model");
        for (const JsonView& target : calledTargets(route)) {
            const std::string provider = nameIn(target, "provider");
            const std::string renamed = nameIn(target, "model");
            targets.push_back({.organisation = nameIn(route["tenancy"], "org_id"),
                               .model = model,
                               .provider = provider,
                               .upstreamModel = renamed.empty() ? model : renamed,
                               .isModelAmbiguous = models.count(model) > 1,
                               .isProviderAmbiguous = providers.count(provider) > 1,
                               .isStandby = !target["takes_over"].items().empty()});
        }
    }
    return targets;
}

std::optional<std::vector<TrippedBreaker>> trippedBreakersIn(const JsonView& state) {
    if (!state["targets"].isList()) {
        return std::nullopt;
    }
    std::vector<TrippedBreaker> tripped;
    for (const JsonView& row : state["targets"].items()) {
        const std::string model = nameIn(row, "model");
        const std::string renamed = nameIn(row, "upstream_model");
        if (const std::string word = nameIn(row, "state"); word != "closed") {
            tripped.push_back({.target = {.organisation = nameIn(row, "org_id"),
                                          .model = model,
                                          .provider = nameIn(row, "provider"),
                                          .upstreamModel = renamed.empty() ? model : renamed},
                               .isOpen = word != "half_open"});
        }
    }
    return tripped;
}

} // namespace spillway::deployment
