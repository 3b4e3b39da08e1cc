#pragma once

#include "deployment/client/outcome.h"
#include "platform/background.h"

namespace spillway::deployment {

/// Runs `work` on another thread, then hands its outcome to `reply` if the owner still exists.
template <typename T, typename Work>
void inBackground(const QObject* owner, Work work, const Reply<T>& reply) {
    storage::runInBackground(owner, [work = std::move(work), pending = reply]() mutable -> storage::Delivery {
        // Moved, so that what the reply holds is destroyed on the main thread.
        return [outcome = Outcome<T>(work()), ready = std::move(pending)] { ready(outcome); };
    });
}

} // namespace spillway::deployment
