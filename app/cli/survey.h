#pragma once

#include "cli/session.h"
#include "twin/observation.h"

namespace spillway::cli {

struct Survey {
    /// How long to read the gateways' metrics for.
    Duration watch{};
    /// How much longer a slow server may take. What it has not told by then stays unknown.
    Duration patience{};
    /// Stops watching at once if no gateway has ever had a request.
    bool skipsUnused = false;
};

/// Reads the deployment's config, gateways, release and role at once, and watches its traffic. It never fails.
deployment::Observation observe(Session& session, const Survey& survey);

} // namespace spillway::cli
