#pragma once

#include "deployment/client/outcome.h"

#include <QEventLoop>

namespace spillway::deployment {

/// Runs an event loop until the call that `start` makes has replied. For the command line, never for the window.
template <typename T = void, typename Start>
Outcome<T> await(Start start) {
    QEventLoop loop;
    std::optional<Outcome<T>> result;
    start(Reply<T>(&loop, [&](const Outcome<T>& outcome) {
        result = outcome;
        loop.quit();
    }));
    if (!result) {
        loop.exec();
    }
    return result.value();
}

} // namespace spillway::deployment
