#pragma once

#include "gateway/chains/config.h"
#include "scenario/scenario.h"

// Which requests a chain can make run twice.
namespace spillway::lab {

/// A kind of POST or PATCH that callers send through a router.
struct Write {
    Method method;
    bool isKeyed;
};

/// A retry that sends a write again after a call that may have done the work.
struct Exposure {
    /// Its position among the file's middlewares.
    size_t retry;
    /// After how long it gives up on a slow call. Duration::max() if it never does.
    Duration patience;
};

std::vector<Exposure> exposuresOf(const gateway::ChainConfig& config, const gateway::RouterConfig& router, Write write);

/// Whether `changed` can repeat what `saved` could not: any request at all under a retry that was off, a write that an
/// idempotency guarded, or a slow write that was awaited. For that last, keyed writes count only where `sent`, which is
/// by router, has them, since an upstream that is sent keys may well honour them.
bool repeatsMore(const gateway::ChainConfig& saved, const gateway::ChainConfig& changed,
                 const std::vector<std::vector<Write>>& sent);

} // namespace spillway::lab
