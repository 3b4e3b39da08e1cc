#pragma once

#include "base/document.h"
#include "base/json_fwd.h"
#include "deployment/history/history.h"

namespace spillway::cli {

Json toJson(const Diagnostics& diagnostics);
Json toJson(const policy::Changes& changes);
Json toJson(const std::vector<deployment::Version>& versions);
Json toJson(const std::vector<deployment::GatewayNode>& gateways);
Json toJson(const deployment::StoredPolicy& stored);

/// Such as "queue_workers: 8 → 16", with the names that files use.
QString toLines(const policy::Changes& changes, const QString& separator = "\n");

void printVersions(const deployment::History& history);
void printGateways(const deployment::Fleet& fleet);

} // namespace spillway::cli
