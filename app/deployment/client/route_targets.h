#pragma once

#include "storage/json_view.h"

#include <optional>
#include <string>
#include <vector>

namespace spillway::deployment {

/// One target of one route. The names have passed through outsideText().
struct RouteTarget {
    /// The route's. Names are unique only within an organisation. Empty if it belongs to none.
    std::string organisation;
    std::string model;
    std::string provider;
    std::string upstreamModel;
    /// The config lists that name more than once.
    bool isModelAmbiguous = false;
    bool isProviderAmbiguous = false;
    /// It is used only after another has failed.
    bool isStandby = false;

    bool operator==(const RouteTarget&) const = default;
};

/// The targets that the routes of a deployment's config call.
std::vector<RouteTarget> routeTargetsIn(const JsonView& config);

struct TrippedBreaker {
    /// Only its names are set.
    RouteTarget target;
    /// Otherwise it is half open.
    bool isOpen = true;
};

/// From /breaker-state. A target that is not among them is closed.
std::optional<std::vector<TrippedBreaker>> trippedBreakersIn(const JsonView& state);

} // namespace spillway::deployment
