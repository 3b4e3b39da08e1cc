#pragma once

namespace spillway::engine {

/// Whether a request that ended with this status counts as having succeeded. 0 stands for no response.
constexpr bool isSuccess(int status) {
    return status > 0 && status < 400;
}

} // namespace spillway::engine
