#pragma once

#include <cstdint>

namespace spillway::bench {

/// Tunes that many generated tasks, checks each proposal on fresh seeds, and sets it against a random search that may
/// simulate `budget` times as many requests. It prints a Markdown table.
void holdContest(uint64_t first, uint64_t count, double budget);

} // namespace spillway::bench
