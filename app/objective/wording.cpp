#include "objective/wording.h"

#include "base/amounts.h"
#include "base/translate.h"

#include <algorithm>
#include <cmath>

namespace spillway::objective {
namespace {

/// Keeps a round number round, although binary fractions are not exact.
constexpr double roundingSlack = 1e-9;

} // namespace

std::string measuredShare(double share) {
    const int decimals = share > 0.999 || share < 0.01 ? 2 : 1;
    const double steps = std::pow(10, decimals + 2);
    return localPercent(std::floor(share * steps + roundingSlack) / steps, decimals);
}

std::string measuredTime(double seconds) {
    const double magnitude = seconds > 0 ? std::floor(std::log10(seconds)) : 0;
    const double steps = std::pow(10, std::clamp(2 - magnitude, 0.0, 6.0));
    return exactTime(std::max(0.0, std::ceil(seconds * steps - roundingSlack)) / steps);
}

std::string exactShare(double share) {
    return localPercent(share, 6);
}

std::string exactTime(double seconds) {
    return seconds > 0 && seconds < 1 ? translate("Units", "{0} ms").with(localDecimal(seconds * 1000, 3))
                                      : translate("Units", "{0} s").with(localDecimal(seconds, 6));
}

} // namespace spillway::objective
