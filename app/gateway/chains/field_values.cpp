#include "gateway/chains/field_values.h"

#include "base/strings.h"
#include "base/translate.h"
#include "http/message.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <utility>

namespace spillway::gateway {
namespace {

std::string readMethod(const Reader& place, std::string word) {
    if (!http::isToken(word)) {
        place.fail(translate("ChainConfig", "“{0}” is not an HTTP method.").with(printable(word)));
    }
    std::ranges::transform(word, word.begin(), [](char c) { return c >= 'a' && c <= 'z' ? char(c - 'a' + 'A') : c; });
    return word;
}

void addStatusRange(const Reader& place, std::string_view range, engine::StatusSet& statuses) {
    const size_t dash = range.find('-');
    const int first = parseNumber<int>(range.substr(0, dash)).value_or(0);
    const int last = dash != std::string_view::npos ? parseNumber<int>(range.substr(dash + 1)).value_or(0) : first;
    if (std::min(first, last) < 100 || std::max(first, last) > 599) {
        place.fail(translate("ChainConfig", "“{0}” is not a status from 100 to 599, or a range such as 500-599.")
                       .with(printable(range)));
    } else if (first > last) {
        place.fail(translate("ChainConfig", "The range {0} runs backwards.").with(range));
    } else {
        statuses.add(first, last);
    }
}

std::string spellStatuses(const engine::StatusSet& statuses) {
    std::vector<std::string> words;
    for (int first = 100; first < 600; ++first) {
        int end = first;
        while (end < 600 && statuses.contains(end)) {
            ++end;
        }
        if (end - first > 3) {
            words.push_back(fmt::format("{}-{}", first, end - 1));
            first = end;
        } else if (end > first) {
            words.push_back(std::to_string(first));
        }
    }
    return fmt::format("{}", fmt::join(words, ", "));
}

/// "90s" and "1500ms" rather than "1m30s" and "1s500ms".
std::string spellDuration(Duration duration) {
    const std::string exact = formatDuration(duration);
    std::string single = exact;
    if (duration % std::chrono::seconds(1) == Duration::zero()) {
        single = fmt::format("{}s", duration / std::chrono::seconds(1));
    } else if (duration % std::chrono::milliseconds(1) == Duration::zero()) {
        single = fmt::format("{}ms", duration / std::chrono::milliseconds(1));
    }
    return single.size() < exact.size() ? single : exact;
}

TimeoutConfig::Rule readTimeoutRule(Reader entry) {
    TimeoutConfig::Rule rule;
    for (const auto& [prefix, place] : wordsOf(entry["prefix"].required())) {
        if (!rule.prefixes.emplace_back(prefix).starts_with('/')) {
            place.fail(translate("ChainConfig", "A path starts with a slash."));
        }
    }
    field::duration(rule.duration).read(entry["duration"]);
    entry.rejectUnknownKeys();
    return rule;
}

IdempotencyConfig::ScopePart readScopePart(const Reader& place, std::string_view word) {
    using Kind = IdempotencyConfig::ScopePart::Kind;
    constexpr std::array<std::pair<std::string_view, Kind>, 9> kinds{{{"credentials", Kind::Credentials},
                                                                      {"ip", Kind::ClientIp},
                                                                      {"realip", Kind::ClientIp},
                                                                      {"path", Kind::Path},
                                                                      {"host", Kind::Host},
                                                                      {"method", Kind::Method},
                                                                      {"header:", Kind::Header},
                                                                      {"query:", Kind::Query},
                                                                      {"cookie:", Kind::Cookie}}};
    for (const auto& [prefix, kind] : kinds) {
        if (equalsIgnoringCase(word.substr(0, prefix.size()), prefix) &&
            (word.size() > prefix.size()) == prefix.ends_with(':')) {
            return {kind, std::string(word.substr(prefix.size()))};
        }
    }
    place.fail(translate("ChainConfig",
                         "“{0}” is none of: credentials, ip, realip, path, host, method, header:NAME, query:NAME, "
                         "cookie:NAME.")
                   .with(printable(word)));
    return {};
}

void addServer(const Reader& place, std::string_view url, int64_t weight, std::vector<ServiceConfig::Server>& servers) {
    servers.push_back({place.accept(http::parseUrl(url)).value_or(http::Url()), weight});
}

void readServers(Reader entry, std::vector<ServiceConfig::Server>& servers) {
    const Reader value = entry.isMap() ? entry["url"] : entry;
    int64_t weight = 1;
    if (entry.isMap()) {
        field::count(weight).read(entry["weight"]);
        entry.rejectUnknownKeys();
    }
    const auto text = value.required().text();
    // A URL may hold commas, so only one before another URL separates.
    std::string url;
    for (const std::string_view piece : split(text ? *text : std::string_view(), ",")) {
        if (!url.empty() && piece.find("://") != std::string_view::npos) {
            addServer(value, std::exchange(url, {}), weight, servers);
        }
        url.append(url.empty() ? "" : ",").append(piece);
    }
    if (text) {
        addServer(value, url, weight, servers);
    }
}

} // namespace

std::vector<std::pair<std::string, Reader>> wordsOf(const Reader& value) {
    std::vector<std::pair<std::string, Reader>> words;
    for (const Reader& item : value.items()) {
        const std::string text = item.text().value_or("");
        const size_t first = words.size();
        for (const std::string_view word : split(text, ", \t")) {
            const bool followsNumber = words.size() > first && words.back().first.find_first_of("12345") == 0;
            if (followsNumber && (word.starts_with('-') || words.back().first.ends_with('-'))) {
                words.back().first += word;
            } else {
                words.emplace_back(word, item);
            }
        }
    }
    return words;
}

namespace field {

FieldValue duration(Duration& member) {
    return {FieldKind::Amount, member > Duration::zero() ? spellDuration(member) : "", [&member](const Reader& value) {
                if (const auto read = value.duration(); read && *read > Duration::zero()) {
                    member = *read;
                }
            }};
}

FieldValue size(uint64_t& member) {
    std::string text = formatSize(member);
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == 'i'; });
    return {FieldKind::Amount, text, [&member](const Reader& value) {
                if (const auto read = value.size(); read && *read > 0) {
                    member = *read;
                }
            }};
}

FieldValue sizeOrNegative(uint64_t& member) {
    return {FieldKind::Amount, size(member).text, [&member](const Reader& value) {
                if (parseNumber<int64_t>(value.node().text).value_or(1) > 0) {
                    size(member).read(value);
                }
            }};
}

FieldValue share(double& member) {
    return {FieldKind::Amount, fmt::format("{}", member), [&member](const Reader& value) {
                if (const auto read = value.real(0, 1); read && *read > 0) {
                    member = *read;
                }
            }};
}

FieldValue number(int& member, int min, int max) {
    return {FieldKind::Amount, std::to_string(member), [&member, min, max](const Reader& value) {
                member = static_cast<int>(value.integer(min, max).value_or(member));
            }};
}

FieldValue toggle(bool& member) {
    return {FieldKind::Switch, member ? "true" : "false",
            [&member](const Reader& value) { member = value.boolean().value_or(member); }};
}

FieldValue section(bool& member) {
    return {FieldKind::Section, member ? "true" : "false",
            [&member](const Reader& value) { member = value.written(); }};
}

FieldValue hints(engine::RetryRule::Hints& member) {
    using Hints = engine::RetryRule::Hints;
    return {FieldKind::Switch, member != Hints::Ignored ? "true" : "false",
            [&member](const Reader& value) { member = value.boolean().value_or(false) ? Hints::Always : member; }};
}

FieldValue method(std::string& member) {
    return {FieldKind::Text, member,
            [&member](const Reader& value) { member = readMethod(value, value.text().value_or(member)); }};
}

FieldValue methods(std::vector<std::string>& member) {
    return {FieldKind::Words, fmt::format("{}", fmt::join(member, ", ")), [&member](const Reader& value) {
                const auto words = wordsOf(value);
                member.resize(words.empty() ? member.size() : 0);
                for (const auto& [word, place] : words) {
                    member.push_back(readMethod(place, word));
                }
            }};
}

FieldValue statuses(engine::StatusSet& member, FieldKind kind) {
    return {kind, spellStatuses(member), [&member](const Reader& value) {
                const auto ranges = wordsOf(value);
                member = ranges.empty() ? member : engine::StatusSet();
                for (const auto& [range, place] : ranges) {
                    addStatusRange(place, range, member);
                }
            }};
}

FieldValue headerName(std::string& member) {
    return {FieldKind::Text, member, [&member](const Reader& value) {
                if (const auto name = value.text(); name && !name->empty()) {
                    member = value.accept(http::customHeaderName(*name)).value_or("");
                }
            }};
}

FieldValue headerNameOrNone(std::string& member) {
    return {FieldKind::Text, member.empty() ? "-" : member, [&member](const Reader& value) {
                headerName(member).read(value);
                member = member == "-" ? "" : member;
            }};
}

FieldValue lines(std::vector<std::string>& member) {
    return {FieldKind::Lines, fmt::format("{}", fmt::join(member, "\n")), [&member](const Reader& value) {
                const std::vector<Reader> items = value.items();
                member.resize(items.empty() ? member.size() : 0);
                for (const Reader& item : items) {
                    member.push_back(item.text().value_or(""));
                }
            }};
}

FieldValue rules(std::vector<TimeoutConfig::Rule>& member) {
    std::string text;
    for (const TimeoutConfig::Rule& rule : member) {
        text += fmt::format("{}{} {}", text.empty() ? "" : "\n", fmt::join(rule.prefixes, ", "),
                            spellDuration(rule.duration));
    }
    return {FieldKind::Rules, text, [&member](const Reader& value) {
                std::ranges::transform(value.items(), std::back_inserter(member), readTimeoutRule);
            }};
}

FieldValue scope(std::vector<IdempotencyConfig::ScopePart>& member) {
    return {FieldKind::Words, "credentials", [&member](const Reader& value) {
                const auto parts = wordsOf(value);
                member.resize(parts.empty() ? member.size() : 0);
                for (const auto& [word, place] : parts) {
                    member.push_back(readScopePart(place, word));
                }
            }};
}

FieldValue subnets(std::vector<http::Subnet>& member) {
    return {FieldKind::Words, "", [&member](const Reader& value) {
                for (const auto& [word, place] : wordsOf(value)) {
                    member.push_back(place.accept(http::Subnet::parse(word)).value_or(http::Subnet()));
                }
            }};
}

FieldValue servers(std::vector<ServiceConfig::Server>& member) {
    return {FieldKind::Servers, "", [&member](const Reader& value) {
                for (const Reader& server : value.items()) {
                    readServers(server, member);
                }
                if (member.size() > engine::maxTargets) {
                    const int64_t most = engine::maxTargets;
                    value.fail(translate("ChainConfig", "A service can have %Ln servers at most.", nullptr, most));
                }
            }};
}

FieldValue strategy(engine::Balancer::Strategy& member) {
    const std::vector<std::string_view> words{"round_robin", "random", "least_conn", "first"};
    const auto read = [&member, words](const Reader& value) {
        // Hashing is no error, but a setting that only Turna has.
        if (const auto found = foldedName(value.node().text) != "hash" ? value.choice(words) : std::nullopt) {
            member = static_cast<engine::Balancer::Strategy>(*found);
        }
    };
    const auto position = static_cast<size_t>(member);
    return {FieldKind::Choice, std::string(position < words.size() ? words[position] : ""), read, words};
}

FieldValue probePath(std::string& member) {
    return {FieldKind::Text, member, [&member](const Reader& value) {
                member = value.text().value_or(member);
                if (!member.starts_with('/') || std::ranges::any_of(member, [](unsigned char c) { return c <= ' '; })) {
                    value.fail(translate("ChainConfig", "A path starts with a slash, and has no spaces."));
                }
            }};
}

FieldValue probeHost(HeadersConfig::Fields& member) {
    return {FieldKind::Text, "", [&member](const Reader& value) {
                if (const auto host = value.text()) {
                    member.emplace_back("Host", *host);
                }
            }};
}

FieldValue probeHeaders(HeadersConfig::Fields& member) {
    return {FieldKind::Headers, "", [&member](const Reader& value) {
                for (const Reader& header : value.entries()) {
                    member.emplace_back(header.accept(http::customHeaderName(header.key())).value_or(""),
                                        header.text().value_or(""));
                }
            }};
}

FieldValue strippedPrefix(std::vector<std::string>& member) {
    return {FieldKind::Text, "", [&member](const Reader& value) { member = {value.text().value_or("")}; }};
}

FieldValue addedPrefix(std::string& member) {
    return {FieldKind::Text, member, [&member](const Reader& value) {
                member = value.text().value_or("");
                if (std::ranges::any_of(member,
                                        [](unsigned char c) { return c <= ' ' || c > '~' || c == '?' || c == '#'; })) {
                    value.fail(translate("ChainConfig", "Percent-encode spaces, ?, # and letters outside ASCII."));
                }
            }};
}

FieldValue headers(HeadersConfig::Fields& member, Diagnostics& leftOut) {
    return {FieldKind::Headers, "", [&member, &leftOut](const Reader& value) {
                for (const Reader& header : value.entries()) {
                    const Result<std::string> name = http::customHeaderName(header.key());
                    if (!name && http::isToken(header.key())) {
                        leftOut.push_back(header.note(
                            translate("ChainConfig", "The gateway sets this header itself, so the entry is ignored.")));
                    } else if (header.accept(name)) {
                        member.emplace_back(*name, header.text().value_or(""));
                    }
                }
            }};
}

} // namespace field
} // namespace spillway::gateway
