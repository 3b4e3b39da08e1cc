#include "http/parser.h"

#include "base/strings.h"

#include <boost/beast/http/basic_parser.hpp>
#include <boost/version.hpp>

namespace spillway::http {
namespace {

namespace beast = boost::beast;

template <typename HeadType>
constexpr bool isRequestHead = std::is_same_v<HeadType, RequestHead>;

/// Finds the host and leaves the target in origin form. False if the request has no single valid host, or no path.
bool resolveTarget(RequestHead& head) {
    if (head.headers.hasSeveral(Field::Host) || (!head.headers.has(Field::Host) && !head.isHttp10)) {
        return false;
    }
    head.host = head.headers[Field::Host];
    if (!head.target.starts_with('/') && (head.target != "*" || head.method != "OPTIONS")) {
        const size_t schemeEnd = head.target.find("://");
        const std::string scheme = lowered(std::string_view(head.target).substr(0, schemeEnd));
        if (schemeEnd == std::string::npos || (scheme != "http" && scheme != "https")) {
            return false;
        }
        const size_t start = schemeEnd + 3;
        const size_t end = std::min(head.target.find_first_of("/?", start), head.target.size());
        head.host = head.target.substr(start, end - start);
        head.target.replace(0, end, head.target.c_str()[end] == '/' ? "" : "/");
    }
    return std::ranges::none_of(head.host, [](char letter) {
        return letter <= ' ' || letter == '/' || letter == '@' || letter == '\\' || letter == '?' || letter == '#';
    });
}

} // namespace

/// Beast's parser, writing into buffers that outlive the message.
template <typename HeadType>
class Parser<HeadType>::Callbacks final : public beast::http::basic_parser<isRequestHead<HeadType>> {
public:
    explicit Callbacks(Parser& parser) : m_parser(parser) {}

    std::string_view takeData() { return std::exchange(m_data, {}); }

private:
    using Error = beast::error_code;

    void on_request_impl(beast::http::verb /*verb*/, beast::string_view method, beast::string_view target, int version,
                         Error& /*error*/) override {
        if constexpr (isRequestHead<HeadType>) {
            m_parser.m_head.method.assign(method.data(), method.size());
            m_parser.m_head.target.assign(target.data(), target.size());
        }
        m_parser.m_head.isHttp10 = version == 10;
    }

    void on_response_impl(int status, beast::string_view reason, int version, Error& /*error*/) override {
        if constexpr (!isRequestHead<HeadType>) {
            m_parser.m_head.status = status;
            m_parser.m_head.reason.assign(reason.data(), reason.size());
        }
        m_parser.m_head.isHttp10 = version == 10;
    }

    void on_field_impl(beast::http::field /*field*/, beast::string_view name, beast::string_view value,
                       Error& /*error*/) override {
        (this->is_header_done() ? m_parser.m_trailers : m_parser.m_head.headers).addChecked(name, value);
    }

#if BOOST_VERSION >= 109000
    void on_trailer_field_impl(beast::http::field field, beast::string_view name, beast::string_view value,
                               Error& error) override {
        on_field_impl(field, name, value, error);
    }
#endif

    size_t on_body_impl(beast::string_view body, Error& /*error*/) override {
        m_data = body;
        return body.size();
    }

    size_t on_chunk_body_impl(uint64_t /*remaining*/, beast::string_view body, Error& error) override {
        return on_body_impl(body, error);
    }

    void on_header_impl(Error& /*error*/) override {}
    void on_body_init_impl(const boost::optional<uint64_t>& /*length*/, Error& /*error*/) override {}
    void on_chunk_header_impl(uint64_t /*size*/, beast::string_view /*extensions*/, Error& /*error*/) override {}
    void on_finish_impl(Error& /*error*/) override {}

    Parser& m_parser;
    std::string_view m_data;
};

template <typename HeadType>
Parser<HeadType>::Parser() : m_callbacks(std::make_unique<std::optional<Callbacks>>()) {
    reset();
}

template <typename HeadType>
Parser<HeadType>::~Parser() = default;

template <typename HeadType>
void Parser<HeadType>::reset(bool answersHead) {
    Callbacks& parser = m_callbacks->emplace(*this);
    parser.header_limit(maxHeadBytes);
    parser.body_limit(UINT64_MAX);
    parser.skip(answersHead);
    if constexpr (isRequestHead<HeadType>) {
        m_head.method.clear();
        m_head.target.clear();
    }
    m_head.headers.clear();
    m_trailers.clear();
    m_headBytes = 0;
}

template <typename HeadType>
Token Parser<HeadType>::next(std::string_view input) {
    if (input.empty()) {
        return {};
    }
    Callbacks& parser = **m_callbacks;
    const bool inHead = !parser.is_header_done();
    beast::error_code error;
    const size_t used = parser.put(boost::asio::const_buffer(input.data(), input.size()), error);
    const bool needsMore = error == beast::http::error::need_more;
    m_headBytes += inHead ? used : 0;
    // The same bound holds for a chunk's size line and for trailers, which Beast would buffer without end.
    const size_t unfinished = (inHead ? m_headBytes : 0) + (needsMore ? input.size() - used : 0);
    if (error == beast::http::error::header_limit || unfinished > maxHeadBytes) {
        return {Token::Kind::HeadTooLarge};
    }
    if (error) {
        return {needsMore ? Token::Kind::NeedMore : Token::Kind::Malformed, used};
    }
    return inHead ? Token{checkHead(), used} : Token{Token::Kind::Body, used, parser.takeData()};
}

template <typename HeadType>
bool Parser<HeadType>::isDone() const {
    return (*m_callbacks)->is_done();
}

template <typename HeadType>
bool Parser<HeadType>::runsToClose() const {
    return (*m_callbacks)->need_eof();
}

template <typename HeadType>
Token::Kind Parser<HeadType>::checkHead() {
    const Callbacks& parser = **m_callbacks;
    const auto length = parser.content_length();
    m_head.contentLength = length ? std::optional(*length) : std::nullopt;
    m_head.chunked = parser.chunked();
    m_head.keepAlive = parser.keep_alive();
    // Beast lets a coding that it does not know pass, and would then frame the body by other means.
    if (const Headers& headers = m_head.headers; headers.has(Field::TransferEncoding)) {
        if (!m_head.chunked || m_head.isHttp10) {
            return Token::Kind::Malformed;
        }
        if (headers.hasSeveral(Field::TransferEncoding) ||
            !equalsIgnoringCase(headers[Field::TransferEncoding], "chunked")) {
            return Token::Kind::UnknownCoding;
        }
    }
    if constexpr (isRequestHead<HeadType>) {
        return resolveTarget(m_head) ? Token::Kind::Head : Token::Kind::Malformed;
    } else {
        return m_head.status >= 100 ? Token::Kind::Head : Token::Kind::Malformed;
    }
}

template class Parser<RequestHead>;
template class Parser<ResponseHead>;

} // namespace spillway::http
