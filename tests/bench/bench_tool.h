#pragma once

#include <cstdint>

namespace spillway::bench {

/// Copies bytes between each client and a connection of its own to the upstream: the floor under every proxy.
int runByteRelay(uint16_t port, uint16_t upstreamPort);

/// Answers every request with an endless stream of events, ten a second, each holding the time it was sent.
int runEventSource(uint16_t port);

/// Holds that many streams open for that long, and prints how late their events were.
int runEventSink(uint16_t port, int streams, int seconds);

/// Prints what one request costs the engine while a queue of that capacity stays full.
int runQueueCost(int capacity);

} // namespace spillway::bench
