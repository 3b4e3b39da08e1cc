#pragma once

#include "engine/call_result.h"
#include "http/client.h"

namespace spillway::gateway {

/// What a failed HTTP call means to the engine.
constexpr engine::Fault faultOf(http::CallError::Kind kind) {
    switch (kind) {
    case http::CallError::Kind::Unreachable:
        return engine::Fault::Unreachable;
    case http::CallError::Kind::ConnectTimeout:
        return engine::Fault::ConnectTimeout;
    case http::CallError::Kind::HeaderTimeout:
        return engine::Fault::HeaderTimeout;
    case http::CallError::Kind::Closed:
        break;
    }
    return engine::Fault::Closed;
}

} // namespace spillway::gateway
