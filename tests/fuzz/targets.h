#pragma once

#include <span>
#include <string_view>

namespace spillway::fuzz {

/// One of our own parsers, fed any bytes. It throws std::logic_error if a property of its result does not hold.
struct Target {
    std::string_view name;
    /// True if the input was accepted.
    bool (*run)(std::string_view input);
    /// An input that is accepted, for the fuzzer to start from.
    std::string_view seed;
};

std::span<const Target> targets();

} // namespace spillway::fuzz
