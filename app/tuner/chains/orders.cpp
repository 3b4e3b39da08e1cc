#include "tuner/chains/orders.h"

#include <algorithm>

namespace spillway::lab {
namespace {

template <typename Settings>
bool isOfType(const gateway::ChainConfig& config, size_t middleware) {
    return std::holds_alternative<Settings>(config.middlewares[middleware].settings);
}

/// A breaker judges whole requests, a key guards every try, and each try has its own deadline.
int usualPlaceOf(const gateway::ChainConfig& config, size_t middleware) {
    if (isOfType<gateway::BreakerConfig>(config, middleware)) {
        return 0;
    }
    if (isOfType<gateway::RetryConfig>(config, middleware)) {
        return 1;
    }
    return isOfType<gateway::IdempotencyConfig>(config, middleware) ? 2 : 3;
}

/// How many pairs of the list are the wrong way round by `rank`.
int inversionsOf(const std::vector<size_t>& order, const auto& rank) {
    int count = 0;
    for (auto first = order.begin(); first != order.end(); ++first) {
        count += static_cast<int>(
            std::count_if(first, order.end(), [&](size_t later) { return rank(later) < rank(*first); }));
    }
    return count;
}

bool mayMove(const gateway::MiddlewareSettings& settings) {
    return std::holds_alternative<gateway::RetryConfig>(settings) ||
           std::holds_alternative<gateway::TimeoutConfig>(settings) ||
           std::holds_alternative<gateway::BreakerConfig>(settings) ||
           std::holds_alternative<gateway::IdempotencyConfig>(settings);
}

} // namespace

std::vector<std::vector<size_t>> otherOrdersOf(const gateway::ChainConfig& config,
                                               const gateway::RouterConfig& router) {
    // All orders of five. A longer list gets those that change its end.
    constexpr size_t mostOfARun = 119;
    const std::vector<size_t>& listed = router.middlewares;
    const auto moves = [&](size_t index) { return mayMove(config.middlewares[index].settings); };
    const auto service = std::ranges::find_if(listed, [&](size_t index) {
        return std::holds_alternative<gateway::ServiceConfig>(config.middlewares[index].settings);
    });
    std::vector<std::vector<size_t>> orders;
    for (auto run = std::find_if(listed.begin(), service, moves); run != service;) {
        const auto end = std::find_if_not(run, service, moves);
        std::vector<size_t> order = listed;
        for (size_t count = 0; count < mostOfARun; ++count) {
            std::next_permutation(order.begin() + (run - listed.begin()), order.begin() + (end - listed.begin()));
            if (order == listed) {
                break;
            }
            orders.push_back(order);
        }
        run = std::find_if(end, service, moves);
    }
    return orders;
}

int swapsBetween(const std::vector<size_t>& order, const std::vector<size_t>& other) {
    return inversionsOf(order, [&](size_t index) { return std::ranges::find(other, index); });
}

int swapsFromUsual(const gateway::ChainConfig& config, const std::vector<size_t>& order) {
    return inversionsOf(order, [&](size_t each) { return usualPlaceOf(config, each); });
}

} // namespace spillway::lab
