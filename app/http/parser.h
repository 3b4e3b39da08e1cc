#pragma once

#include "http/message.h"

#include <memory>

namespace spillway::http {

inline constexpr size_t maxHeadBytes = size_t{64} * 1024;

/// What a parser found at the front of its input.
struct Token {
    enum class Kind {
        NeedMore,
        Head,
        Body, ///< `data` may be empty, for the framing between pieces.
        Malformed,
        HeadTooLarge,
        UnknownCoding, ///< A transfer coding besides chunked.
    };

    Kind kind = Kind::NeedMore;
    size_t used = 0;
    std::string_view data;
};

/// Reads HTTP/1 messages one after another, and refuses any whose framing is ambiguous (RFC 9112 section 6).
template <typename HeadType>
class Parser {
public:
    Parser();
    ~Parser();
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;

    /// Begins the next message. The response to a HEAD request has no body, whatever its head says.
    void reset(bool answersHead = false);

    /// Unused input must be given again, with more after it.
    Token next(std::string_view input);

    /// True once the message has ended. Then only reset() may follow.
    [[nodiscard]] bool isDone() const;
    /// True if the body ends where the connection does.
    [[nodiscard]] bool runsToClose() const;

    [[nodiscard]] const HeadType& head() const { return m_head; }
    [[nodiscard]] const Headers& trailers() const { return m_trailers; }

private:
    class Callbacks;

    Token::Kind checkHead();

    HeadType m_head;
    Headers m_trailers;
    size_t m_headBytes = 0;
    std::unique_ptr<std::optional<Callbacks>> m_callbacks;
};

extern template class Parser<RequestHead>;
extern template class Parser<ResponseHead>;

} // namespace spillway::http
