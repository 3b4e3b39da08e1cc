#include "http/message.h"

#include "base/strings.h"
#include "base/translate.h"
#include "http/address.h"

// Beast 1.81 forgets to include this.
#include <ostream>
// The reason phrases.
#include <boost/beast/http/status.hpp>

#include <array>

namespace spillway::http {
namespace {

struct KnownField {
    std::string_view name;
    Field field;
};

constexpr std::array knownFields{
    KnownField{"host", Field::Host},
    KnownField{"date", Field::Date},
    KnownField{"server", Field::Server},
    KnownField{"content-type", Field::ContentType},
    KnownField{"content-length", Field::ContentLength},
    KnownField{"connection", Field::Connection},
    KnownField{"authorization", Field::Authorization},
    KnownField{"transfer-encoding", Field::TransferEncoding},
    KnownField{"content-encoding", Field::ContentEncoding},
    KnownField{"expect", Field::Expect},
    KnownField{"origin", Field::Origin},
    KnownField{"retry-after", Field::RetryAfter},
    KnownField{"sec-fetch-site", Field::SecFetchSite},
    KnownField{"upgrade", Field::Upgrade},
    KnownField{"x-request-id", Field::XRequestId},
    KnownField{"x-forwarded-for", Field::XForwardedFor},
    KnownField{"x-forwarded-proto", Field::XForwardedProto},
    KnownField{"x-real-ip", Field::XRealIp},
    KnownField{"idempotency-key", Field::IdempotencyKey},
    KnownField{"max-forwards", Field::MaxForwards},
    KnownField{"keep-alive", Field::OtherHopByHop},
    KnownField{"te", Field::OtherHopByHop},
    KnownField{"proxy-connection", Field::OtherHopByHop},
    KnownField{"proxy-authenticate", Field::OtherHopByHop},
    KnownField{"proxy-authorization", Field::OtherHopByHop},
};

Field fieldNamed(std::string_view name) {
    for (const KnownField& known : knownFields) {
        if (known.name.size() == name.size() && equalsIgnoringCase(known.name, name)) {
            return known.field;
        }
    }
    return Field::Other;
}

void appendLine(std::string& lines, std::string_view name, std::string_view value) {
    const size_t start = lines.size();
    lines.resize(start + name.size() + value.size() + 4);
    char* out = std::ranges::copy(name, lines.data() + start).out;
    *out++ = ':';
    *out++ = ' ';
    out = std::ranges::copy(value, out).out;
    *out++ = '\r';
    *out = '\n';
}

/// Cleans the value of the line that was appended last.
void blankControlCharacters(std::string& lines, size_t valueSize) {
    for (char& letter : std::span(lines).last(valueSize + 2).first(valueSize)) {
        letter = (static_cast<unsigned char>(letter) < ' ' && letter != '\t') || letter == 0x7F ? ' ' : letter;
    }
}

} // namespace

Headers::Headers(std::initializer_list<std::pair<std::string_view, std::string_view>> fields) {
    for (const auto& [name, value] : fields) {
        add(name, value);
    }
}

void Headers::add(std::string_view name, std::string_view value) {
    addChecked(name, value);
    blankControlCharacters(m_lines, value.size());
}

void Headers::addChecked(std::string_view name, std::string_view value) {
    const Field field = fieldNamed(name);
    m_repeated |= m_present & bit(field);
    m_present |= bit(field);
    m_entries.push_back({static_cast<uint32_t>(m_lines.size()), static_cast<uint32_t>(name.size()),
                         static_cast<uint32_t>(value.size()), field});
    appendLine(m_lines, name, value);
    if (field == Field::Connection && !equalsIgnoringCase(value, "keep-alive") && !equalsIgnoringCase(value, "close")) {
        for (const std::string_view option : split(value, ",")) {
            m_namedByConnection.insert(lowered(option));
        }
    }
}

void Headers::clear() {
    m_namedByConnection.clear();
    m_lines.clear();
    m_entries.clear();
    m_present = 0;
    m_repeated = 0;
}

std::string_view Headers::operator[](Field field) const {
    if (!has(field)) {
        return {};
    }
    return at(static_cast<size_t>(std::ranges::find(m_entries, field, &Entry::field) - m_entries.begin())).value;
}

std::string_view Headers::operator[](std::string_view name) const {
    for (size_t index = 0; index < size(); ++index) {
        if (m_entries[index].nameSize == name.size() && equalsIgnoringCase(at(index).name, name)) {
            return at(index).value;
        }
    }
    return {};
}

bool Headers::isEndToEnd(const Header& header) const {
    constexpr uint32_t hopByHop = bit(Field::Connection) | bit(Field::ContentLength) | bit(Field::TransferEncoding) |
                                  bit(Field::Upgrade) | bit(Field::OtherHopByHop);
    if ((bit(header.field) & hopByHop) != 0) {
        return false;
    }
    return m_namedByConnection.empty() || !m_namedByConnection.contains(lowered(header.name));
}

std::string_view RequestHead::query() const {
    return std::string_view(target).substr(std::min(path().size() + 1, target.size()));
}

std::optional<std::string> RequestHead::parameter(std::string_view name) const {
    for (const std::string_view pair : split(query(), "&")) {
        const size_t equals = std::min(pair.find('='), pair.size());
        if (percentDecoded(pair.substr(0, equals)) == name) {
            return percentDecoded(pair.substr(std::min(equals + 1, pair.size())));
        }
    }
    return std::nullopt;
}

bool RequestHead::isWebSocket() const {
    return equalsIgnoringCase(headers[Field::Upgrade], "websocket");
}

bool isToken(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char letter) {
        return letter > ' ' && letter < 0x7F &&
               std::string_view("\"(),/:;<=>?@[\\]{}").find(letter) == std::string::npos;
    });
}

Result<std::string> customHeaderName(std::string_view name) {
    const Header header{.field = fieldNamed(name), .name = name};
    if (!isToken(name) || header.field == Field::Host || header.field == Field::Expect ||
        !Headers().isEndToEnd(header)) {
        return failure(translate("Http", "This is no header name, or one that the gateway must set itself."));
    }
    return std::string(name);
}

void appendHeader(std::string& lines, std::string_view name, std::string_view value) {
    appendLine(lines, name, value);
    blankControlCharacters(lines, value.size());
}

void appendFraming(std::string& lines, std::optional<uint64_t> length) {
    if (!length) {
        lines += "Transfer-Encoding: chunked\r\n";
        return;
    }
    std::array<char, 20> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), *length).ptr;
    appendLine(lines, "Content-Length", {digits.data(), end});
}

std::string chunkStart(size_t size) {
    std::array<char, 16> digits{};
    return std::string(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), size, 16).ptr) +
           "\r\n";
}

std::string_view reasonPhrase(int status) {
    const auto known = boost::beast::http::int_to_status(static_cast<unsigned>(status));
    return known != boost::beast::http::status::unknown ? boost::beast::http::obsolete_reason(known) : "";
}

} // namespace spillway::http
