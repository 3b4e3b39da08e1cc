#pragma once

#include "deployment/client/outcome.h"
#include "deployment/client/route_targets.h"
#include "engine/target_health.h"

#include <QDateTime>
#include <QStringList>

#include <vector>

namespace spillway::deployment {

/// What the credentials may do.
struct Access {
    enum class Role { Unknown, OpenMode, Superadmin, Operator, Auditor, Other };

    Role role = Role::Unknown;
    /// True unless the server says otherwise.
    bool mayUpdate = true;
    /// Of a sign-in; empty for a token.
    QString email;
    QString userId;

    /// Translated, such as "Operator"; empty if unknown.
    [[nodiscard]] QString roleName() const;

    bool operator==(const Access&) const = default;
};

struct GatewayNode {
    QString id;
    QString build;
    int64_t configVersion = 0;
    /// It has polled within the last minute.
    bool live = false;
    /// It runs the control plane's current version.
    bool converged = false;
    bool draining = false;
    QDateTime lastSeen;
    /// It was live at the save, and fell silent or left the list without confirming the policy.
    bool lost = false;

    bool operator==(const GatewayNode&) const = default;
};

struct RouteSummary {
    QString model;
    /// One for each target that is called: of a route with variants, those of the variants.
    QStringList providers;
    QList<int64_t> weights;
    QString strategy;
    /// It has variants, or a provider with several keys, so its targets do not bound its attempts.
    bool hasMoreAttempts = false;
    /// A target is used only after another has failed.
    bool hasStandby = false;
    /// Its own, in place of the policy's.
    std::optional<int64_t> retries;
    std::optional<std::chrono::seconds> timeout;
    /// The most requests that each gateway has open for it.
    std::optional<int64_t> concurrency;

    bool operator==(const RouteSummary&) const = default;
};

/// The names and numbers in a deployment's config. The config itself can hold keys, so it is not kept.
struct Topology {
    QStringList providers;
    /// One for each provider.
    QStringList slugs;
    std::vector<RouteSummary> routes;
    engine::CooldownSettings cooldown;
    engine::BreakerSettings breaker;
    engine::HealthCheckSettings healthChecks;
    /// The share of requests that is logged.
    std::optional<double> sampleRate;
    std::vector<RouteTarget> targets;
    /// Provider groups, which are addressed as slug/model. Each has its slug for a model.
    std::vector<RouteSummary> groups;

    bool operator==(const Topology&) const = default;
};

struct Fleet {
    enum class Rollout { Checking, Unavailable, NoGateways, Lagging, Converged };

    Rollout rollout = Rollout::Checking;
    /// Why the rollout is Unavailable.
    QString caveat;
    /// Silent ones too, by name.
    std::vector<GatewayNode> gateways;
    std::optional<int64_t> configVersion;
    std::optional<Topology> topology;

    [[nodiscard]] int liveGateways() const;
    /// Among the live ones.
    [[nodiscard]] int convergedGateways() const;
    /// Live gateways × providers, by which workers and capacity multiply. Nothing if either is unknown or zero.
    [[nodiscard]] std::optional<int64_t> queueCount() const;
    /// Translated, to follow "Last saved 14:02 · ", such as "running on 2 of 3 gateways".
    [[nodiscard]] QString rolloutText() const;

    /// Takes in the answer of /cluster/nodes.
    void setGateways(const Outcome<std::vector<GatewayNode>>& nodes);

    bool operator==(const Fleet&) const = default;
};

Access parseAccess(const QByteArray& effective, bool hasToken);
Outcome<std::vector<GatewayNode>> parseGateways(const QByteArray& nodes);
Outcome<Topology> parseTopology(const QByteArray& config);

} // namespace spillway::deployment
