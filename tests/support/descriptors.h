#pragma once

#include <QScopeGuard>

#include <sys/resource.h>
#include <unistd.h>

namespace spillway::test {

/// Runs `work` while the process can open at most that many more descriptors.
template <typename Work>
auto withDescriptorsLeft(rlim_t count, const Work& work) {
    rlimit usual{};
    getrlimit(RLIMIT_NOFILE, &usual);
    const int lowestFree = dup(0);
    close(lowestFree);
    const rlimit tight{static_cast<rlim_t>(lowestFree) + count, usual.rlim_max};
    setrlimit(RLIMIT_NOFILE, &tight);
    const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_NOFILE, &usual); });
    return work();
}

} // namespace spillway::test
