#include "engine/release.h"

#include "base/strings.h"

namespace spillway::engine {

std::vector<std::string> releaseNames() {
    std::vector<std::string> names(releases.size());
    std::ranges::transform(releaseTable, names.begin(), &ReleaseSpec::name);
    return names;
}

std::optional<Release> releaseNamed(std::string_view name) {
    for (const Release release : releases) {
        if (equalsIgnoringCase(name, engine::name(release))) {
            return release;
        }
    }
    return std::nullopt;
}

std::vector<Release> releasesWhere(Capability capability, bool isPresent) {
    std::vector<Release> found(releases.rbegin(), releases.rend());
    std::erase_if(found, [&](Release release) { return profileOf(release).*capability != isPresent; });
    return found;
}

} // namespace spillway::engine
