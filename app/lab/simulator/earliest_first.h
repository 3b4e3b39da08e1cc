#pragma once

#include <functional>
#include <queue>
#include <vector>

namespace spillway::lab {

template <typename T>
using EarliestFirst = std::priority_queue<T, std::vector<T>, std::greater<>>;

} // namespace spillway::lab
