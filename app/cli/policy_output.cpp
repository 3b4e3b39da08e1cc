#include "cli/policy_output.h"

#include "cli/console.h"
#include "storage/policy_json.h"

#include <fmt/core.h>

namespace spillway::cli {
namespace {

QJsonValue textOrNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : text;
}

} // namespace

QJsonArray toJson(const Diagnostics& diagnostics) {
    QJsonArray all;
    for (const Diagnostic& each : diagnostics) {
        all << QJsonObject{{"line", each.line},
                           {"key", QString::fromStdString(each.key)},
                           {"message", QString::fromStdString(each.message)}};
    }
    return all;
}

QJsonArray toJson(const policy::Changes& changes) {
    QJsonArray all;
    for (const policy::Change& change : changes) {
        all << QJsonObject{{"field", storage::keyOf(change.field)},
                           {"from", storage::toJsonValue(change.field, change.from)},
                           {"to", storage::toJsonValue(change.field, change.to)}};
    }
    return all;
}

QJsonArray toJson(const std::vector<deployment::Version>& versions) {
    QJsonArray all;
    for (const deployment::Version& version : versions) {
        all << QJsonObject{{"id", version.id},
                           {"at", textOrNull(version.at.toUTC().toString(Qt::ISODateWithMs))},
                           {"actor", textOrNull(version.actor)},
                           {"source", deployment::sourceName(version.source)},
                           {"changes", toJson(version.changes())},
                           {"policy", storage::toJsonObject(version.policy)}};
    }
    return all;
}

QJsonArray toJson(const std::vector<deployment::GatewayNode>& gateways) {
    QJsonArray all;
    for (const deployment::GatewayNode& node : gateways) {
        all << QJsonObject{{"id", node.id},
                           {"config_version", qint64{node.configVersion}},
                           {"live", node.live},
                           {"converged", node.converged}};
    }
    return all;
}

QJsonObject toJson(const deployment::StoredPolicy& stored) {
    QJsonObject object = storage::toJsonObject(stored.values);
    object["updated_at"] = textOrNull(stored.stamp);
    return object;
}

QString toLines(const policy::Changes& changes, const QString& separator) {
    QStringList lines;
    for (const policy::Change& change : changes) {
        lines << QString::fromStdString(fmt::format("{}: {} → {}", policy::spec(change.field).key,
                                                    policy::literal(change.field, change.from),
                                                    policy::literal(change.field, change.to)));
    }
    return lines.join(separator);
}

void printVersions(const deployment::History& history) {
    constexpr qsizetype uuidLength = 36;
    QHash<QString, int> starts;
    for (const deployment::Version& version : history.versions) {
        ++starts[version.id.left(8)];
    }
    std::vector<QStringList> rows{{Tr::tr("ID"), Tr::tr("When"), Tr::tr("Who"), Tr::tr("Changes")}};
    for (const deployment::Version& version : history.versions) {
        const bool shortened = version.id.size() == uuidLength && starts[version.id.left(8)] == 1;
        const QString changes = version.before == version.policy ? Tr::tr("none") : toLines(version.changes(), ", ");
        rows.push_back({shortened ? version.id.left(8) : version.id, version.at.toString("yyyy-MM-dd HH:mm:ss"),
                        deployment::describeActor(version), changes});
    }
    printTable(rows);
}

void printGateways(const deployment::Fleet& fleet) {
    std::vector<QStringList> rows;
    for (const deployment::GatewayNode& node : fleet.gateways) {
        const QString state = node.converged ? Tr::tr("up to date") : Tr::tr("lagging");
        const QString silence = node.lost ? Tr::tr("gone without confirming") : Tr::tr("silent");
        rows.push_back({"  " + node.id, Tr::tr("version %1").arg(node.configVersion), node.live ? state : silence});
    }
    printTable(rows);
}

} // namespace spillway::cli
