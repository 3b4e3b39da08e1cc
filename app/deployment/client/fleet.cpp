#include "deployment/client/fleet.h"

#include "deployment/client/stored_policy.h"
#include "deployment/client/wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace spillway::deployment {
namespace {

RouteSummary summaryOf(const QJsonValue& route, const QStringList& withSeveralKeys) {
    RouteSummary summary{.model = outsideText(route["model"].toString()),
                         .strategy = outsideText(route["strategy"].toString()),
                         .hasMoreAttempts = !route["variants"].toArray().isEmpty()};
    for (const auto& entry : route["targets"].toArray()) {
        const QJsonValue target = entry;
        summary.providers << outsideText(target["provider"].toString());
        summary.weights << target["weight"].toInteger(1);
        summary.hasMoreAttempts = summary.hasMoreAttempts || withSeveralKeys.contains(summary.providers.last());
        summary.hasStandby = summary.hasStandby || !target["takes_over"].toArray().isEmpty();
    }
    const QJsonValue limits = route["advanced"]["limits"];
    if (const int retries = limits["retries"].toInt(-1); retries >= 0) {
        summary.retries = retries;
    }
    if (const int seconds = limits["timeout_secs"].toInt(-1); seconds >= 0) {
        summary.timeout = std::chrono::seconds(seconds);
    }
    return summary;
}

void readSafeguards(const QJsonValue& config, Topology& topology) {
    const auto seconds = [](const QJsonValue& value, int least, Duration& into) {
        if (value.isDouble()) {
            into = std::chrono::seconds(std::clamp(value.toInt(), least, 86'400));
        }
    };
    const auto count = [](const QJsonValue& value, int& into) { into = std::max(value.toInt(into), 1); };
    seconds(config["cooldown"]["base_secs"], 0, topology.cooldown.base);
    seconds(config["cooldown"]["max_secs"], 0, topology.cooldown.max);
    const QJsonValue breaker = config["breaker"];
    topology.breaker.enabled = breaker["enabled"].toBool();
    count(breaker["failure_threshold"], topology.breaker.failureThreshold);
    seconds(breaker["open_secs"], 1, topology.breaker.openFor);
    const QJsonValue health = config["health"];
    topology.healthChecks.enabled = health["enabled"].toBool();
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
    const QJsonValue answer = QJsonDocument::fromJson(effective).object();
    Access access;
    if (!answer["allowed"].isArray()) {
        return access;
    }
    access.mayUpdate = answer["allowed"].toArray().contains("runtime_policy:update");
    if (!hasToken) {
        access.role = Access::Role::OpenMode;
    } else if (answer["superadmin"].toBool()) {
        access.role = Access::Role::Superadmin;
    } else if (answer["deployment_role"] == "operator") {
        access.role = Access::Role::Operator;
    } else {
        access.role = answer["deployment_role"] == "security_auditor" ? Access::Role::Auditor : Access::Role::Other;
    }
    return access;
}

Outcome<std::vector<GatewayNode>> parseGateways(const QByteArray& nodes) {
    const QJsonDocument answer = QJsonDocument::fromJson(nodes);
    if (!answer.isArray()) {
        return failed(Error::Kind::NotRolter, Tr::tr("The server's list of gateways cannot be read."));
    }
    std::vector<GatewayNode> gateways;
    for (const auto& entry : answer.array()) {
        const QJsonValue node = entry;
        const bool isWhole = node["id"].isString() && node["live"].isBool() && node["converged"].isBool();
        if (!node["role"].isString() || (node["role"] == "gateway" && !isWhole)) {
            return failed(Error::Kind::NotRolter, Tr::tr("A row of the server's list of gateways cannot be read."));
        }
        if (node["role"] == "gateway") {
            gateways.push_back({.id = outsideText(node["id"].toString()),
                                .build = outsideText(node["build_version"].toString()),
                                .configVersion = node["config_version"].toInteger(),
                                .live = node["live"].toBool(),
                                .converged = node["converged"].toBool(),
                                .draining = node["desired_state"] == "draining",
                                .lastSeen = parseTime(node["last_seen_at"].toString())});
        }
    }
    std::ranges::sort(gateways, std::less(), &GatewayNode::id);
    return gateways;
}

Outcome<Topology> parseTopology(const QByteArray& config) {
    const QJsonDocument answer = QJsonDocument::fromJson(config);
    const auto allHave = [&](const char* list, const char* key) {
        const QJsonArray rows = answer[list].toArray();
        return std::all_of(rows.begin(), rows.end(), [&](const QJsonValue& row) { return row[key].isString(); });
    };
    if (!answer["providers"].isArray() || !allHave("providers", "name") || !allHave("routes", "model")) {
        return failed(Error::Kind::NotRolter, Tr::tr("The server's config cannot be read."));
    }
    Topology topology;
    QStringList withSeveralKeys;
    for (const auto& entry : answer["providers"].toArray()) {
        const QJsonValue provider = entry;
        topology.providers << outsideText(provider["name"].toString());
        topology.slugs << outsideText(provider["slug"].toString(provider["name"].toString()));
        if (provider["api_keys"].toArray().size() > 1) {
            withSeveralKeys << topology.providers.last();
        }
    }
    for (const auto& route : answer["routes"].toArray()) {
        topology.routes.push_back(summaryOf(route, withSeveralKeys));
    }
    readSafeguards(answer.object(), topology);
    if (const double rate = answer["logging"]["sample_rate"].toDouble(); rate > 0) {
        topology.sampleRate = rate;
    }
    return topology;
}

} // namespace spillway::deployment
