#pragma once

#include "base/result.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace spillway::http {

struct Address {
    std::string host = "127.0.0.1"; ///< An IPv6 address has no brackets.
    uint16_t port = 0;              ///< To listen on, 0 is any free port.

    /// Such as "127.0.0.1:80" or "[::1]:80".
    [[nodiscard]] std::string toString() const;
    bool operator==(const Address&) const = default;
};

/// Reads "HOST:PORT", "[::1]:PORT" or ":PORT". Without a host it means loopback.
Result<Address> parseAddress(std::string_view text);

/// True for localhost, *.localhost, 127.0.0.0/8 and ::1.
bool isLoopback(std::string_view host);

/// The host of a Host header or of an Origin's authority, without port and brackets.
std::string_view hostOf(std::string_view authority);

/// A range of IP addresses, such as 10.0.0.0/8, or a single address.
class Subnet {
public:
    static Result<Subnet> parse(std::string_view text);

    [[nodiscard]] bool contains(std::string_view address) const;
    bool operator==(const Subnet&) const = default;

private:
    std::array<unsigned char, 16> m_bytes{}; ///< IPv4 is mapped into IPv6.
    size_t m_prefixBits = 0;
};

/// An http or https URL.
struct Url {
    bool secure = false;
    Address address;
    std::string path;  ///< Still percent-encoded, without a final slash.
    std::string query; ///< Without its question mark.

    /// The value for a Host header.
    [[nodiscard]] std::string authority() const;
    /// Scheme and authority only. Path and query may hold secrets, so this is the form to show.
    [[nodiscard]] std::string origin() const;
    bool operator==(const Url&) const = default;
};

/// The error does not quote the text, which may hold a password.
Result<Url> parseUrl(std::string_view text);

/// Undoes percent-encoding; text with a malformed escape stays as it is.
std::string percentDecoded(std::string_view text);

} // namespace spillway::http
