#pragma once

#include "base/result.h"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace spillway::http {

/// The header fields that are looked up on the hot path, found by number instead of by name.
enum class Field : uint8_t {
    Other,
    Authorization,
    Connection,
    ContentEncoding,
    ContentLength,
    ContentType,
    Date,
    Expect,
    Host,
    IdempotencyKey,
    MaxForwards,
    Origin,
    RetryAfter,
    SecFetchSite,
    Server,
    TransferEncoding,
    Upgrade,
    XForwardedFor,
    XForwardedProto,
    XRealIp,
    XRequestId,
    /// Keep-Alive, TE and the other fields that never cross a proxy and are never read.
    OtherHopByHop,
};

struct Header {
    Field field;
    std::string_view name;
    std::string_view value;
    std::string_view line; ///< "name: value\r\n"
};

/// Header fields in order, in one buffer that is reused from message to message.
class Headers {
public:
    Headers() = default;
    Headers(std::initializer_list<std::pair<std::string_view, std::string_view>> fields);

    /// Control characters in `value` become spaces, so outside text cannot start a new line.
    void add(std::string_view name, std::string_view value);
    /// For a field that a parser has checked.
    void addChecked(std::string_view name, std::string_view value);
    void clear();

    /// The first value, or empty.
    [[nodiscard]] std::string_view operator[](Field field) const;
    [[nodiscard]] std::string_view operator[](std::string_view name) const;
    [[nodiscard]] bool has(Field field) const { return (m_present & bit(field)) != 0; }
    [[nodiscard]] bool hasSeveral(Field field) const { return (m_repeated & bit(field)) != 0; }
    [[nodiscard]] bool empty() const { return m_entries.empty(); }

    /// Whether a proxy passes the field on: not framing, not hop-by-hop, and not named by Connection.
    [[nodiscard]] bool isEndToEnd(const Header& header) const;

    [[nodiscard]] size_t size() const { return m_entries.size(); }
    [[nodiscard]] Header at(size_t index) const {
        const Entry& entry = m_entries[index];
        const std::string_view line(m_lines.data() + entry.offset, entry.nameSize + entry.valueSize + 4);
        return {entry.field, line.substr(0, entry.nameSize), line.substr(entry.nameSize + 2, entry.valueSize), line};
    }
    /// All fields as they go on the wire.
    [[nodiscard]] std::string_view lines() const { return m_lines; }

    class Iterator {
    public:
        Iterator(const Headers& headers, size_t index) : m_headers(&headers), m_index(index) {}
        Header operator*() const { return m_headers->at(m_index); }
        void operator++() { ++m_index; }
        bool operator==(const Iterator&) const = default;

    private:
        const Headers* m_headers;
        size_t m_index;
    };
    [[nodiscard]] Iterator begin() const { return {*this, 0}; }
    [[nodiscard]] Iterator end() const { return {*this, size()}; }

private:
    struct Entry {
        uint32_t offset;
        uint32_t nameSize;
        uint32_t valueSize;
        Field field;
    };

    static constexpr uint32_t bit(Field field) { return 1U << static_cast<unsigned>(field); }

    std::string m_lines;
    std::vector<Entry> m_entries;
    std::set<std::string> m_namedByConnection;
    uint32_t m_present = 0;
    uint32_t m_repeated = 0;
};

struct Head {
    Headers headers;
    bool isHttp10 = false;
    bool keepAlive = true;
    bool chunked = false;
    std::optional<uint64_t> contentLength;
};

struct RequestHead : Head {
    std::string method;
    std::string target; ///< Path and query, as sent.
    std::string host;   ///< With its port, if it has one.

    [[nodiscard]] std::string_view path() const { return std::string_view(target).substr(0, target.find('?')); }
    /// Without its question mark.
    [[nodiscard]] std::string_view query() const;
    /// The first parameter of that name, decoded.
    [[nodiscard]] std::optional<std::string> parameter(std::string_view name) const;
    [[nodiscard]] bool hasBody() const { return chunked || contentLength.value_or(0) > 0; }
    [[nodiscard]] bool isWebSocket() const;
};

struct ResponseHead : Head {
    int status = 0;
    std::string reason;
};

/// Whether `text` may be a method or a header's name.
bool isToken(std::string_view text);

/// `name`, if a configuration may set that header: a token, and not one that frames or addresses the message.
Result<std::string> customHeaderName(std::string_view name);

/// Appends "name: value\r\n", with control characters in `value` made spaces.
void appendHeader(std::string& lines, std::string_view name, std::string_view value);

/// Appends the Content-Length or, without a length, the Transfer-Encoding line.
void appendFraming(std::string& lines, std::optional<uint64_t> length);

/// The line that starts a chunk of `size` bytes.
std::string chunkStart(size_t size);

std::string_view reasonPhrase(int status);

} // namespace spillway::http
