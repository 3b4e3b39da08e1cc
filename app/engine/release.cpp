#include "engine/release.h"

#include "base/strings.h"

namespace spillway::engine {

std::string_view name(Release release) {
    return release == Release::V010 ? "0.1.0" : "documented";
}

std::optional<Release> releaseNamed(std::string_view name) {
    for (const Release release : releases) {
        if (equalsIgnoringCase(name, engine::name(release))) {
            return release;
        }
    }
    return std::nullopt;
}

Profile profileOf(Release release) {
    if (release == Release::Documented) {
        return {};
    }
    return {.honoursWorkers = false,
            .honoursRouteOverrides = false,
            .failsOverOnAuthErrors = false,
            .stopsWhenTargetsRunOut = false,
            .readsFailedBodies = false,
            .probesOneAtATime = false,
            .hasFullMetrics = false};
}

} // namespace spillway::engine
