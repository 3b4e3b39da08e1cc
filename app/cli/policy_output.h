#pragma once

#include "base/document.h"
#include "deployment/history/history.h"

#include <QJsonArray>
#include <QJsonObject>

namespace spillway::cli {

QJsonArray toJson(const Diagnostics& diagnostics);
QJsonArray toJson(const policy::Changes& changes);
QJsonArray toJson(const std::vector<deployment::Version>& versions);
QJsonArray toJson(const std::vector<deployment::GatewayNode>& gateways);
QJsonObject toJson(const deployment::StoredPolicy& stored);

/// Such as "queue_workers: 8 → 16", with the names that files use.
QString toLines(const policy::Changes& changes, const QString& separator = "\n");

void printVersions(const deployment::History& history);
void printGateways(const deployment::Fleet& fleet);

} // namespace spillway::cli
