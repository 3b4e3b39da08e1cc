#include "tuner/chains/repeats.h"

#include "base/strings.h"

#include <algorithm>

namespace spillway::lab {
namespace {

Duration orEndless(Duration timeout) {
    return timeout > Duration::zero() ? timeout : Duration::max();
}

bool guards(const gateway::IdempotencyConfig& idempotency, Write write) {
    return write.isKeyed && equalsIgnoringCase(idempotency.header, "Idempotency-Key") &&
           std::ranges::count(idempotency.methods, name(write.method)) > 0;
}

bool resends(const gateway::RetryConfig& retry, Write write) {
    return retry.rule.maxRetries > 0 && (write.isKeyed || std::ranges::count(retry.methods, name(write.method)) > 0);
}

bool turnsARetryOn(const gateway::ChainConfig& saved, const gateway::ChainConfig& changed) {
    for (size_t index = 0; index < saved.middlewares.size(); ++index) {
        const auto* before = std::get_if<gateway::RetryConfig>(&saved.middlewares[index].settings);
        const auto* after = std::get_if<gateway::RetryConfig>(&changed.middlewares[index].settings);
        if (before != nullptr && after != nullptr && before->rule.maxRetries == 0 && after->rule.maxRetries > 0) {
            return true;
        }
    }
    return false;
}

bool isMoreExposed(const std::vector<Exposure>& before, const std::vector<Exposure>& after, bool mindsPatience) {
    return std::ranges::any_of(after, [&](const Exposure& exposure) {
        const auto old = std::ranges::find(before, exposure.retry, &Exposure::retry);
        return old == before.end() || (mindsPatience && exposure.patience < old->patience);
    });
}

} // namespace

std::vector<Exposure> exposuresOf(const gateway::ChainConfig& config, const gateway::RouterConfig& router,
                                  Write write) {
    std::vector<Exposure> exposures;
    const auto limit = [&](Duration timeout) {
        for (Exposure& exposure : exposures) {
            exposure.patience = std::min(exposure.patience, orEndless(timeout));
        }
    };
    for (const size_t index : router.middlewares) {
        const auto& settings = config.middlewares[index].settings;
        if (const auto* retry = std::get_if<gateway::RetryConfig>(&settings);
            retry != nullptr && resends(*retry, write)) {
            exposures.push_back({index, Duration::max()});
        } else if (const auto* timeout = std::get_if<gateway::TimeoutConfig>(&settings)) {
            limit(timeout->duration);
        } else if (const auto* keys = std::get_if<gateway::IdempotencyConfig>(&settings);
                   keys != nullptr && guards(*keys, write)) {
            exposures.clear();
        } else if (const auto* service = std::get_if<gateway::ServiceConfig>(&settings)) {
            limit(service->responseHeaderTimeout);
            break;
        }
    }
    return exposures;
}

bool repeatsMore(const gateway::ChainConfig& saved, const gateway::ChainConfig& changed,
                 const std::vector<std::vector<Write>>& sent) {
    for (size_t router = 0; router < saved.routers.size(); ++router) {
        for (const Write write : {Write{Method::Post, false}, Write{Method::Post, true}, Write{Method::Patch, false},
                                  Write{Method::Patch, true}}) {
            const bool isSent = std::ranges::any_of(
                sent[router], [&](Write each) { return each.method == write.method && each.isKeyed; });
            if (isMoreExposed(exposuresOf(saved, saved.routers[router], write),
                              exposuresOf(changed, changed.routers[router], write), !write.isKeyed || isSent)) {
                return true;
            }
        }
    }
    return turnsARetryOn(saved, changed);
}

} // namespace spillway::lab
