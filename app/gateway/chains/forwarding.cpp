#include "gateway/chains/forwarding.h"

#include "base/strings.h"
#include "gateway/chains/chain_request.h"

namespace spillway::gateway {
namespace {

constexpr std::string_view viaLine = "Via: 1.1 spillway\r\n";

/// Every X-Forwarded-For header's addresses, each with ", " after it.
std::string forwardedFor(const http::Headers& headers) {
    std::string list;
    if (headers.has(http::Field::XForwardedFor)) {
        for (const http::Header header : headers) {
            if (header.field == http::Field::XForwardedFor && !header.value.empty()) {
                list.append(header.value).append(", ");
            }
        }
    }
    return list;
}

void appendRequestLine(std::string& out, const http::RequestHead& head, const http::Url& server) {
    out.append(head.method).append(" ");
    if (!head.target.starts_with('/')) {
        out.append(head.target);
    } else if (server.query.empty()) {
        out.append(server.path).append(head.target);
    } else {
        out.append(server.path).append(head.path()).append("?").append(server.query);
        out.append(head.query().empty() ? "" : "&").append(head.query());
    }
    out.append(" HTTP/1.1\r\n");
}

} // namespace

void appendForwardedHead(std::string& out, const http::RequestHead& head, const ChainRequest& request,
                         const http::Url& server, bool passHost) {
    using http::Field;
    appendRequestLine(out, head, server);
    out.append("Host: ").append(passHost && !head.host.empty() ? head.host : server.authority()).append("\r\n");

    const auto forwards = forwardsLeft(head);
    for (const http::Header header : head.headers) {
        const auto replacesIt = [&](const auto& set) { return equalsIgnoringCase(set.first, header.name); };
        const bool isRewritten = header.field == Field::Host || header.field == Field::Expect ||
                                 header.field == Field::XForwardedFor ||
                                 (header.field == Field::MaxForwards && forwards);
        if (!isRewritten && head.headers.isEndToEnd(header) && std::ranges::none_of(request.setHeaders(), replacesIt)) {
            out += header.line;
        }
    }
    for (const auto& [name, value] : request.setHeaders()) {
        out.append(name).append(": ").append(value).append("\r\n");
    }
    if (forwards) {
        http::appendHeader(out, "Max-Forwards", std::to_string(*forwards - 1));
    }

    const std::string earlier = forwardedFor(head.headers);
    out.append("X-Forwarded-For: ").append(earlier).append(request.peer()).append("\r\n");
    if (!head.headers.has(Field::XRealIp)) {
        const std::string_view first = trimmed(std::string_view(earlier).substr(0, earlier.find(',')));
        out.append("X-Real-Ip: ").append(first.empty() ? request.peer() : first).append("\r\n");
    }
    if (!head.headers.has(Field::XForwardedProto)) {
        out.append("X-Forwarded-Proto: http\r\n");
    }
    out.append(head.isHttp10 ? "Via: 1.0 spillway\r\n" : viaLine);
    if (head.isWebSocket()) {
        out.append("Connection: Upgrade\r\nUpgrade: websocket\r\n");
    }
}

std::optional<uint64_t> forwardsLeft(const http::RequestHead& head) {
    const bool applies =
        head.headers.has(http::Field::MaxForwards) && (head.method == "TRACE" || head.method == "OPTIONS");
    return applies ? parseNumber<uint64_t>(head.headers[http::Field::MaxForwards]) : std::nullopt;
}

bool isLooping(const http::RequestHead& head) {
    constexpr size_t maxHops = 16;
    size_t hops = 0;
    for (size_t index = 0; head.headers.size() > maxHops && index < head.headers.size(); ++index) {
        hops += head.headers.at(index).line == viaLine ? 1 : 0;
    }
    return hops >= maxHops;
}

std::string clientIp(const http::RequestHead& head, std::string_view peer, const std::vector<http::Subnet>& trusted) {
    const std::string named = forwardedFor(head.headers);
    std::vector<std::string_view> hops = split(named.empty() ? head.headers[http::Field::XRealIp] : named, ",");
    hops.push_back(peer);
    while (hops.size() > 1 &&
           std::ranges::any_of(trusted, [&](const auto& subnet) { return subnet.contains(hops.back()); })) {
        hops.pop_back();
    }
    return std::string(hops.back());
}

} // namespace spillway::gateway
