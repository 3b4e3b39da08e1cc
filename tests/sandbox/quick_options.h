#pragma once

#include "sandbox/sandbox.h"

#include <QTemporaryDir>

namespace spillway::test {

/// A sandbox on free ports that polls often and answers at once.
inline sandbox::Options quickOptions(const QTemporaryDir& directory, const QByteArray& initialPolicy = {}) {
    return {.dataDirectory = directory.path(),
            .controlPort = 0,
            .gatewayPort = 0,
            .pollPeriod = std::chrono::milliseconds(10),
            .providerDelay = {},
            .initialPolicy = initialPolicy};
}

} // namespace spillway::test
