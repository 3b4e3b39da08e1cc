#pragma once

#include "http/address.h"
#include "http/message.h"

namespace spillway::gateway {

class ChainRequest;

/// Appends the request line and the headers that go to `server`, all but the framing and the empty line.
void appendForwardedHead(std::string& out, const http::RequestHead& head, const ChainRequest& request,
                         const http::Url& server, bool passHost);

/// How many more proxies a TRACE or OPTIONS request may pass, if it says.
std::optional<uint64_t> forwardsLeft(const http::RequestHead& head);

/// True if the request has passed Spillway so often that a service must be pointing back at it.
bool isLooping(const http::RequestHead& head);

/// The peer, or if that is a trusted proxy, the nearest untrusted address that its forwarding headers name.
std::string clientIp(const http::RequestHead& head, std::string_view peer, const std::vector<http::Subnet>& trusted);

} // namespace spillway::gateway
