#include "cli/policy_output.h"

#include "base/json.h"
#include "cli/console.h"
#include "policy/policy_file.h"

#include <fmt/format.h>

namespace spillway::cli {

Json toJson(const Diagnostics& diagnostics) {
    Json all = Json::array();
    for (const Diagnostic& each : diagnostics) {
        all.push_back({{"line", each.line}, {"key", each.key}, {"message", each.message}});
    }
    return all;
}

Json toJson(const policy::Changes& changes) {
    Json all = Json::array();
    for (const policy::Change& change : changes) {
        all.push_back({{"field", policy::spec(change.field).key},
                       {"from", policy::toJsonValue(change.field, change.from)},
                       {"to", policy::toJsonValue(change.field, change.to)}});
    }
    return all;
}

Json toJson(const std::vector<deployment::Version>& versions) {
    Json all = Json::array();
    for (const deployment::Version& version : versions) {
        const deployment::Story story = version.story.value_or(deployment::Story());
        all.push_back({{"id", version.id},
                       {"at", textOrNull(version.at.toUTC().toString(Qt::ISODateWithMs).toStdString())},
                       {"actor", textOrNull(version.actor.toStdString())},
                       {"source", deployment::sourceName(version.source)},
                       {"changes", toJson(version.changes())},
                       {"reason", textOrNull(story.reason.toStdString())},
                       {"guard", story.verdict || story.isWatched || story.forecast.success ? toJson(story) : Json()},
                       {"policy", policy::toJsonObject(version.policy)}});
    }
    return all;
}

Json toJson(const std::vector<deployment::GatewayNode>& gateways) {
    Json all = Json::array();
    for (const deployment::GatewayNode& node : gateways) {
        all.push_back({{"id", node.id},
                       {"config_version", node.configVersion},
                       {"live", node.live},
                       {"converged", node.converged}});
    }
    return all;
}

Json toJson(const deployment::StoredPolicy& stored) {
    Json object = policy::toJsonObject(stored.values);
    object["updated_at"] = textOrNull(stored.stamp.toStdString());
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
    std::vector<QStringList> rows{
        {Tr::tr("ID"), Tr::tr("When"), Tr::tr("Who"), Tr::tr("Changes"), Tr::tr("Verdict"), Tr::tr("Reason")}};
    for (const deployment::Version& version : history.versions) {
        const bool shortened = version.id.size() == uuidLength && starts[version.id.left(8)] == 1;
        const QString changes = version.before == version.policy ? Tr::tr("none") : toLines(version.changes(), ", ");
        rows.push_back({shortened ? version.id.left(8) : version.id, version.at.toString("yyyy-MM-dd HH:mm:ss"),
                        deployment::describeActor(version), changes,
                        version.story ? describeVerdict(*version.story) : QString(),
                        version.story ? version.story->reason : QString()});
    }
    printTable(rows);
    if (const QString held = deployment::describeForecasts(history.versions); !held.isEmpty()) {
        note(held);
    }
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
