#pragma once

#include "lab/results/metrics.h"

namespace spillway::lab {

/// Outside text made safe in HTML, in attributes too.
std::string escapedHtml(std::string_view text);

/// These use the classes of the report's style sheet: run0 to run5 for the runs' lines.
std::string chartSvg(Curve curve, const Rehearsal& rehearsal);
std::string waterfallSvg(const Waterfall& waterfall);
std::string legendSvg(size_t run);

} // namespace spillway::lab
