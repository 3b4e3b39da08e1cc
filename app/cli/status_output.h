#pragma once

#include "cli/console.h"
#include "monitor/sources/monitor.h"

namespace spillway::cli {

/// The verdict in a sentence, its causes, and then the evidence. `source` is a Source's title.
void printStatus(const monitor::Status& status, const QString& source);
Json statusJson(const monitor::Status& status);

} // namespace spillway::cli
