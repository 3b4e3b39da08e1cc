#include "deployment/client/fleet.h"

#include "deployment/client/stored_policy.h"
#include "deployment/client/wording.h"
#include "engine/config.h"
#include "storage/json_view.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace spillway::deployment {
namespace {

void addTargets(const JsonView& targets, const QStringList& withSeveralKeys, RouteSummary& summary) {
    for (const JsonView& target : targets.items()) {
        summary.providers << outsideText(target["provider"].text());
        summary.weights << target["weight"].integer().value_or(1);
        summary.hasMoreAttempts = summary.hasMoreAttempts || withSeveralKeys.contains(summary.providers.last());
        summary.hasStandby = summary.hasStandby || !target["takes_over"].items().empty();
    }
}

/// As one weighted route, unless its strategy follows no fixed shares.
void addVariants(const JsonView& variants, const QStringList& withSeveralKeys, RouteSummary& summary) {
    const auto weightOf = [weighs = summary.strategy == "weighted"](int64_t weight) {
        return weighs ? static_cast<double>(std::max<int64_t>(weight, 1)) : 1;
    };
    for (const JsonView& variant : variants.items()) {
        const qsizetype first = summary.weights.size();
        addTargets(variant["targets"], withSeveralKeys, summary);
        const auto begin = summary.weights.begin() + first;
        const double whole = std::transform_reduce(begin, summary.weights.end(), 0.0, std::plus(), weightOf);
        const int64_t ofVariant = std::clamp<int64_t>(variant["weight"].integer().value_or(1), 0, INT32_MAX);
        std::transform(begin, summary.weights.end(), begin, [&](int64_t weight) {
            return engine::weightAmongVariants(ofVariant, weightOf(weight) / whole);
        });
    }
    const int64_t divisor =
        std::accumulate(summary.weights.begin(), summary.weights.end(), int64_t{0}, std::gcd<int64_t, int64_t>);
    for (int64_t& weight : summary.weights) {
        weight /= divisor;
    }
    if (QStringList{"", "round_robin", "random"}.contains(summary.strategy)) {
        summary.strategy = "weighted";
    }
    summary.hasMoreAttempts = true;
}

RouteSummary summaryOf(const JsonView& route, const QStringList& withSeveralKeys) {
    RouteSummary summary{.model = outsideText(route["model"].text()),
                         .strategy = outsideText(route["strategy"].text())};
    if (route["variants"].items().empty()) {
        addTargets(route["targets"], withSeveralKeys, summary);
    } else {
        addVariants(route["variants"], withSeveralKeys, summary);
    }
    const JsonView limits = route["advanced"]["limits"];
    if (const int64_t retries = limits["retries"].integer().value_or(-1); retries >= 0 && std::in_range<int>(retries)) {
        summary.retries = static_cast<int>(retries);
    }
    if (const int64_t seconds = limits["timeout_secs"].integer().value_or(-1);
        seconds >= 0 && std::in_range<int>(seconds)) {
        summary.timeout = std::chrono::seconds(seconds);
    }
    if (const auto cap = limits["concurrency"].integer(); cap > 0) {
        summary.concurrency = cap;
    }
    return summary;
}

void readSafeguards(const JsonView& config, Topology& topology) {
    const auto seconds = [](const JsonView& value, int least, Duration& into) {
        if (value.number()) {
            into = std::chrono::seconds(std::clamp<int64_t>(value.integer().value_or(0), least, 86'400));
        }
    };
    const auto count = [](const JsonView& value, int& into) {
        into = static_cast<int>(std::clamp<int64_t>(value.integer().value_or(into), 1, INT32_MAX));
    };
    seconds(config["cooldown"]["base_secs"], 0, topology.cooldown.base);
    seconds(config["cooldown"]["max_secs"], 0, topology.cooldown.max);
    const JsonView breaker = config["breaker"];
    topology.breaker.enabled = breaker["enabled"].boolean();
    count(breaker["failure_threshold"], topology.breaker.failureThreshold);
    seconds(breaker["open_secs"], 1, topology.breaker.openFor);
    const JsonView health = config["health"];
    topology.healthChecks.enabled = health["enabled"].boolean();
    seconds(health["interval_secs"], 1, topology.healthChecks.interval);
    seconds(health["timeout_secs"], 1, topology.healthChecks.timeout);
    count(health["consecutive_failure_threshold"], topology.healthChecks.downAfter);
    count(health["recovery_success_threshold"], topology.healthChecks.upAfter);
}

} // namespace

QString Access::roleName() const {
    switch (role) {
    case Role::OpenMode:
        return Tr::tr("Open mode");
    case Role::Superadmin:
        return Tr::tr("Superadmin");
    case Role::Operator:
        return Tr::tr("Operator");
    case Role::Auditor:
        return Tr::tr("Security auditor");
    case Role::Other:
        return Tr::tr("Member");
    case Role::Unknown:
        break;
    }
    return {};
}

int Fleet::liveGateways() const {
    return static_cast<int>(std::ranges::count_if(gateways, &GatewayNode::live));
}

int Fleet::convergedGateways() const {
    return static_cast<int>(
        std::ranges::count_if(gateways, [](const GatewayNode& node) { return node.live && node.converged; }));
}

std::optional<int64_t> Fleet::queueCount() const {
    const int64_t count = topology ? topology->providers.size() * liveGateways() : 0;
    return count > 0 ? std::optional(count) : std::nullopt;
}

QString Fleet::rolloutText() const {
    switch (rollout) {
    case Rollout::Checking:
        return Tr::tr("checking the gateways…");
    case Rollout::Unavailable:
        return Tr::tr("the gateways' versions are unavailable");
    case Rollout::NoGateways:
        return Tr::tr("no live gateway is registered");
    case Rollout::Lagging:
    case Rollout::Converged:
        break;
    }
    const int expected = liveGateways() + static_cast<int>(std::ranges::count_if(gateways, &GatewayNode::lost));
    return Tr::tr("running on %L1 of %Ln gateways", nullptr, expected).arg(convergedGateways());
}

void Fleet::setGateways(const Outcome<std::vector<GatewayNode>>& nodes) {
    gateways = nodes.value_or(std::vector<GatewayNode>());
    caveat = nodes ? QString() : nodes.error().message;
    if (!nodes) {
        rollout = Rollout::Unavailable;
    } else if (std::ranges::any_of(gateways, &GatewayNode::lost)) {
        rollout = Rollout::Lagging;
    } else if (liveGateways() == 0) {
        rollout = Rollout::NoGateways;
    } else {
        rollout = convergedGateways() == liveGateways() ? Rollout::Converged : Rollout::Lagging;
    }
    // Rolter 0.1.0 shows its version only through the gateways that have reached it.
    const auto current = std::ranges::find_if(gateways, &GatewayNode::converged);
    configVersion = current != gateways.end() ? std::optional(current->configVersion) : std::nullopt;
}

Access parseAccess(const QByteArray& effective, bool hasToken) {
    const JsonView answer = JsonView::parse(effective);
    Access access;
    if (!answer["allowed"].isList()) {
        return access;
    }
    access.mayUpdate = std::ranges::any_of(answer["allowed"].items(),
                                           [](const JsonView& right) { return right == "runtime_policy:update"; });
    if (!hasToken) {
        access.role = Access::Role::OpenMode;
    } else if (answer["superadmin"].boolean()) {
        access.role = Access::Role::Superadmin;
    } else if (answer["deployment_role"] == "operator") {
        access.role = Access::Role::Operator;
    } else {
        access.role = answer["deployment_role"] == "security_auditor" ? Access::Role::Auditor : Access::Role::Other;
    }
    return access;
}

Outcome<std::vector<GatewayNode>> parseGateways(const QByteArray& nodes) {
    const JsonView answer = JsonView::parse(nodes);
    if (!answer.isList()) {
        return failed(Error::Kind::NotRolter, Tr::tr("The server's list of gateways cannot be read."));
    }
    std::vector<GatewayNode> gateways;
    for (const JsonView& node : answer.items()) {
        const bool isWhole = node["id"].isText() && node["live"].isBoolean() && node["converged"].isBoolean();
        if (!node["role"].isText() || (node["role"] == "gateway" && !isWhole)) {
            return failed(Error::Kind::NotRolter, Tr::tr("A row of the server's list of gateways cannot be read."));
        }
        if (node["role"] == "gateway") {
            gateways.push_back({.id = outsideText(node["id"].text()),
                                .build = outsideText(node["build_version"].text()),
                                .configVersion = node["config_version"].integer().value_or(0),
                                .live = node["live"].boolean(),
                                .converged = node["converged"].boolean(),
                                .draining = node["desired_state"] == "draining",
                                .lastSeen = parseTime(node["last_seen_at"].text())});
        }
    }
    std::ranges::sort(gateways, std::less(), &GatewayNode::id);
    return gateways;
}

Outcome<Topology> parseTopology(const QByteArray& config) {
    const JsonView answer = JsonView::parse(config);
    const auto allHave = [&](const char* list, const char* key) {
        return std::ranges::all_of(answer[list].items(), [&](const JsonView& row) { return row[key].isText(); });
    };
    if (!answer["providers"].isList() || !allHave("providers", "name") || !allHave("routes", "model")) {
        return failed(Error::Kind::NotRolter, Tr::tr("The server's config cannot be read."));
    }
    Topology topology{.targets = routeTargetsIn(answer)};
    QStringList withSeveralKeys;
    for (const JsonView& provider : answer["providers"].items()) {
        topology.providers << outsideText(provider["name"].text());
        topology.slugs << outsideText(provider["slug"].text(provider["name"].text()));
        if (provider["api_keys"].items().size() > 1) {
            withSeveralKeys << topology.providers.last();
        }
    }
    for (const auto& route : answer["routes"].items()) {
        topology.routes.push_back(summaryOf(route, withSeveralKeys));
    }
    for (const JsonView& group : answer["provider_groups"].items()) {
        RouteSummary summary{.model = outsideText(group["slug"].text(group["name"].text())),
                             .strategy = outsideText(group["strategy"].text())};
        addTargets(group["members"], withSeveralKeys, summary);
        if (!summary.providers.isEmpty()) {
            topology.groups.push_back(std::move(summary));
        }
    }
    readSafeguards(answer, topology);
    if (const double rate = answer["logging"]["sample_rate"].number().value_or(0); rate > 0) {
        topology.sampleRate = rate;
    }
    return topology;
}

} // namespace spillway::deployment
