#pragma once

#include "http/event_loop.h"

#include <functional>

namespace spillway::cli {

/// From here on, the first SIGINT or SIGTERM only asks the command to stop. A second one ends the program at once.
void catchStopSignals();

/// Any thread may ask.
bool stopRequested();

/// Runs `loop` until a stop, then starts `drain` and runs on until that calls its argument, from any thread.
void serveUntilStopped(http::EventLoop& loop, const std::function<void(std::function<void()>)>& drain);

} // namespace spillway::cli
