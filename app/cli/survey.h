#pragma once

#include "cli/session.h"
#include "monitor/sources/source.h"

namespace spillway::cli {

inline constexpr std::chrono::minutes longestWatch{15};

struct Survey {
    /// How long to read the gateways' metrics for.
    Duration watch{};
    /// How much longer a slow server may take. What it has not told by then stays unknown.
    Duration patience{};
    /// Stops watching at once if no gateway has ever had a request.
    bool skipsUnused = false;
};

/// Reads the deployment's config, gateways, release and role at once, and watches its traffic. It never fails.
/// It gives the source that watched, if any did.
std::unique_ptr<monitor::Source> survey(Session& session, const Survey& plan);

} // namespace spillway::cli
