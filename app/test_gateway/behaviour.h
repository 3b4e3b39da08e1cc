#pragma once

#include "base/result.h"
#include "scripted/answer.h"

#include <vector>

namespace spillway::lab {

/// How a scripted provider can be told to act while it runs.
enum class Behaviour { Healthy, Slow, Hanging, RateLimited, Unavailable, Reset, CutStream, Sequence };

/// What the user may type beside a behaviour: a delay, a Retry-After or a sequence. Empty if it takes nothing.
std::string_view defaultDetailOf(Behaviour behaviour);

/// The answers that the provider gives in turn. A sequence is such as "503, 503, 200" or "hang reset cut 200".
Result<std::vector<Answer>> answersFor(Behaviour behaviour, std::string_view detail);

} // namespace spillway::lab
