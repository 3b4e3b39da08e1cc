#pragma once

namespace spillway::gateway {

/// Given the place after a JSON string's opening quote, the place after its closing one. Null if the string does not
/// end, or has a control character, a bad escape or half a surrogate pair. UTF-8 is not checked.
const char* endOfJsonString(const char* at, const char* end);

} // namespace spillway::gateway
