#include "deployment/fleet.h"

#include "deployment/stored_policy.h"
#include "deployment/wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace spillway::deployment {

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
    return Tr::tr("running on %1 of %2 gateways").arg(convergedGateways()).arg(liveGateways());
}

void Fleet::setGateways(const Outcome<std::vector<GatewayNode>>& nodes) {
    gateways = nodes.value_or(std::vector<GatewayNode>());
    lack = nodes ? QString() : nodes.error().message;
    if (!nodes) {
        rollout = Rollout::Unavailable;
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
        if (const QJsonValue node = entry; node["role"] == "gateway") {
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
    if (!answer["providers"].isArray()) {
        return failed(Error::Kind::NotRolter, Tr::tr("The server's config cannot be read."));
    }
    Topology topology;
    for (const auto& provider : answer["providers"].toArray()) {
        topology.providers << outsideText(provider.toObject().value("name").toString());
    }
    for (const auto& entry : answer["routes"].toArray()) {
        const QJsonValue route = entry;
        RouteSummary summary{.model = outsideText(route["model"].toString())};
        for (const auto& target : route["targets"].toArray()) {
            summary.providers << outsideText(target.toObject().value("provider").toString());
        }
        topology.routes.push_back(std::move(summary));
    }
    return topology;
}

} // namespace spillway::deployment
