#pragma once

#include <nlohmann/json_fwd.hpp>

namespace spillway {

/// JSON to be written, with its members in the order in which they were added. To build one, include base/json.h,
/// which is slow to compile and so stays out of headers.
using Json = nlohmann::ordered_json;

} // namespace spillway
