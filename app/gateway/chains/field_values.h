#pragma once

#include "base/reader.h"
#include "gateway/chains/config.h"

#include <functional>

namespace spillway::gateway {

/// How a field of a middleware is typed.
enum class FieldKind {
    Amount, ///< A number, a duration or a size.
    Text,
    Switch,  ///< true or false.
    Section, ///< A switch that is on if its key is there at all. Other fields stand under that key.
    Choice,
    Words,   ///< A list, with commas.
    Lines,   ///< A list, with an item on each line.
    Servers, ///< On each line a URL, and perhaps its weight.
    Rules,   ///< On each line prefixes, then a duration.
    Headers, ///< On each line "Name: value".
};

/// One member of a middleware's settings, and how to read it. It must not outlive them.
struct FieldValue {
    FieldKind kind;
    /// The member as one would type it; empty for none. Servers, address ranges, scopes and headers give only defaults.
    std::string text;
    std::function<void(const Reader&)> read;
    std::vector<std::string_view> choices;
};

/// The words of a list, or of one value with commas or spaces between them, each with the reader of its place.
/// Words around a dash belong together: "500 - 599".
std::vector<std::pair<std::string, Reader>> wordsOf(const Reader& value);

/// Zero, like no value, leaves the default of a duration, a size, a count and a share.
namespace field {

inline constexpr int64_t maxCount = 1'000'000;

FieldValue duration(Duration& member);
FieldValue size(uint64_t& member);
/// As in Turna, a negative size leaves the default too.
FieldValue sizeOrNegative(uint64_t& member);
FieldValue share(double& member);
FieldValue number(int& member, int min, int max);
FieldValue toggle(bool& member);
FieldValue section(bool& member);
FieldValue hints(engine::RetryRule::Hints& member);
FieldValue method(std::string& member);
FieldValue methods(std::vector<std::string>& member);
FieldValue statuses(engine::StatusSet& member, FieldKind kind = FieldKind::Words);
FieldValue headerName(std::string& member);
/// "-" stands for none.
FieldValue headerNameOrNone(std::string& member);
/// A list that is not empty replaces the member.
FieldValue lines(std::vector<std::string>& member);
FieldValue rules(std::vector<TimeoutConfig::Rule>& member);
FieldValue scope(std::vector<IdempotencyConfig::ScopePart>& member);
FieldValue subnets(std::vector<http::Subnet>& member);
FieldValue servers(std::vector<ServiceConfig::Server>& member);
FieldValue strategy(engine::Balancer::Strategy& member);
FieldValue probePath(std::string& member);
FieldValue probeHost(HeadersConfig::Fields& member);
FieldValue probeHeaders(HeadersConfig::Fields& member);
FieldValue strippedPrefix(std::vector<std::string>& member);
FieldValue addedPrefix(std::string& member);
/// Those that the gateway sets itself go to `leftOut`.
FieldValue headers(HeadersConfig::Fields& member, Diagnostics& leftOut);

template <typename Count>
FieldValue count(Count& member) {
    return {FieldKind::Amount, member > 0 ? std::to_string(member) : "", [&member](const Reader& value) {
                if (const auto read = value.integer(0, maxCount); read && *read > 0) {
                    member = static_cast<Count>(*read);
                }
            }};
}

} // namespace field
} // namespace spillway::gateway
