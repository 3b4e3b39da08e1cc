#include "http/address.h"

#include "base/strings.h"
#include "base/translate.h"

#include <boost/asio/ip/address.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/pct_string_view.hpp>

namespace spillway::http {
namespace {

std::string bracketed(const std::string& host) {
    return host.find(':') != std::string::npos ? '[' + host + ']' : host;
}

std::optional<std::array<unsigned char, 16>> addressBytes(std::string_view text) {
    namespace ip = boost::asio::ip;
    boost::system::error_code error;
    const ip::address address = ip::make_address(text, error);
    if (error) {
        return std::nullopt;
    }
    return (address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6()).to_bytes();
}

} // namespace

std::string Address::toString() const {
    return fmt::format("{}:{}", bracketed(host), port);
}

Result<Address> parseAddress(std::string_view text) {
    text = trimmed(text);
    const size_t colon = text.rfind(':');
    const std::string_view host = hostOf(text);
    const auto port = colon != std::string_view::npos ? parseNumber<uint16_t>(text.substr(colon + 1)) : std::nullopt;
    if (!port || host.size() + (text.starts_with('[') ? 2 : 0) != colon) {
        return failure(translate("Http", "“{0}” is not HOST:PORT, such as 127.0.0.1:8080.").with(printable(text)));
    }
    return host.empty() ? Address{.port = *port} : Address{.host = std::string(host), .port = *port};
}

bool isLoopback(std::string_view host) {
    constexpr std::string_view subdomain = ".localhost";
    if (host == "127.0.0.1" || equalsIgnoringCase(host, "localhost") ||
        (host.size() > subdomain.size() &&
         equalsIgnoringCase(host.substr(host.size() - subdomain.size()), subdomain))) {
        return true;
    }
    boost::system::error_code error;
    const auto address = boost::asio::ip::make_address(host, error);
    return !error && address.is_loopback();
}

std::string_view hostOf(std::string_view authority) {
    return authority.starts_with('[') ? authority.substr(1, authority.find(']') - 1)
                                      : authority.substr(0, authority.find(':'));
}

Result<Subnet> Subnet::parse(std::string_view text) {
    const size_t slash = text.find('/');
    const size_t width = text.find(':') != std::string_view::npos ? 128 : 32;
    const auto bytes = addressBytes(text.substr(0, slash));
    const auto prefix = slash != std::string_view::npos ? parseNumber<size_t>(text.substr(slash + 1)) : width;
    if (!bytes || !prefix || *prefix > width) {
        return failure(translate("Http", "“{0}” is not an address range such as 10.0.0.0/8.").with(printable(text)));
    }
    Subnet subnet;
    subnet.m_bytes = *bytes;
    subnet.m_prefixBits = 128 - width + *prefix;
    return subnet;
}

bool Subnet::contains(std::string_view address) const {
    const auto bytes = addressBytes(address);
    for (size_t bit = 0; bytes && bit < m_prefixBits; ++bit) {
        if (((bytes->at(bit / 8) ^ m_bytes.at(bit / 8)) & (0x80 >> bit % 8)) != 0) {
            return false;
        }
    }
    return bytes.has_value();
}

std::string Url::authority() const {
    return address.port == (secure ? 443 : 80) ? bracketed(address.host) : address.toString();
}

std::string Url::origin() const {
    return (secure ? "https://" : "http://") + authority();
}

Result<Url> parseUrl(std::string_view text) {
    using boost::urls::scheme;
    const auto parsed = boost::urls::parse_uri(trimmed(text));
    if (!parsed || (parsed->scheme_id() != scheme::http && parsed->scheme_id() != scheme::https) ||
        parsed->encoded_host().empty()) {
        return failure(translate("Http", "Expected a URL that starts with http:// or https:// and names a host."));
    }
    if (parsed->has_userinfo()) {
        return failure(translate("Http", "A user name or password in the URL is not supported."));
    }
    Url url{.secure = parsed->scheme_id() == scheme::https,
            .path = std::string(parsed->encoded_path()),
            .query = std::string(parsed->encoded_query())};
    const auto port = parsed->has_port() ? parseNumber<uint16_t>(parsed->port()) : uint16_t(url.secure ? 443 : 80);
    if (port.value_or(0) == 0) {
        return failure(translate("Http", "The URL's port must be from 1 to 65535."));
    }
    url.address = {.host = std::string(hostOf(std::string(parsed->encoded_host()))), .port = *port};
    url.path.erase(url.path.find_last_not_of('/') + 1);
    return url;
}

std::string percentDecoded(std::string_view text) {
    const auto encoded = boost::urls::make_pct_string_view(text);
    return encoded ? encoded->decode() : std::string(text);
}

} // namespace spillway::http
