#pragma once

#include "base/time.h"

#include <ctime>

namespace spillway::bench {

class Stopwatch {
public:
    [[nodiscard]] double seconds() const { return toSeconds(std::chrono::steady_clock::now() - m_start); }
    [[nodiscard]] double cpuSeconds() const { return static_cast<double>(std::clock() - m_cpuStart) / CLOCKS_PER_SEC; }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::clock_t m_cpuStart = std::clock();
};

} // namespace spillway::bench
