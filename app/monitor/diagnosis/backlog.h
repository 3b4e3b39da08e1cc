#pragma once

#include "monitor/diagnosis/usual.h"

namespace spillway::monitor {

struct Backlog {
    double growth = 0;
    /// Otherwise a busy queue that keeps up may look the same.
    bool isCertain = false;
};

/// By how many requests a backlog grew over these readings, or 0 unless it did beyond chance and still does. More
/// traffic alone is no backlog, nor is one burst. Requests that stand still count too, though no new ones come.
/// `all` is the readings joined.
Backlog backlogIn(ReadingsView readings, const Reading& all, const Usual& usual);

/// How many requests are open, if for most of the look far more were than its ended requests or the usual ones
/// account for; else 0. A fixed pool of callers that hangs leaves no other trace.
double stuckIn(const Reading& all, const Usual& usual);

} // namespace spillway::monitor
