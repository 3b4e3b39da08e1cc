#pragma once

#include <functional>

class QObject;

namespace spillway::storage {

/// What a job leaves to be done on the main thread.
using Delivery = std::function<void()>;

/// Runs `job` on another thread, then its delivery on the main thread if `owner` still exists. The job may outlive
/// the owner, so it must own all that it uses. Call this on the main thread.
void runInBackground(const QObject* owner, std::function<Delivery()> job);

} // namespace spillway::storage
