#include "base/document_builder.h"
#include "base/translate.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace spillway {
namespace {

class JsonEvents final : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonEvents(std::string_view text, DocumentBuilder& builder)
        : m_text(text), m_stream(std::string(text)), m_builder(builder) {}

    void parse() { nlohmann::json::sax_parse(m_stream, this, nlohmann::json::input_format_t::json, true, true); }

    bool null() override { return scalar(Node::Type::Null, {}); }
    bool boolean(bool value) override { return scalar(Node::Type::Boolean, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return scalar(Node::Type::Integer, std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override {
        return scalar(Node::Type::Integer, std::to_string(value));
    }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        // The library has put the locale's decimal mark in.
        std::string written = text;
        std::ranges::replace(written, ',', '.');
        return scalar(Node::Type::Real, std::move(written));
    }
    bool string(string_t& value) override { return scalar(Node::Type::Text, std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(size_t /*size*/) override { return open(Node::Type::Map); }
    bool start_array(size_t /*size*/) override { return open(Node::Type::List); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        m_builder.close();
        return true;
    }
    bool key(string_t& name) override {
        m_builder.key(std::move(name), line());
        return true;
    }

    bool parse_error(size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // The library quotes the text that it last read, which may be a key: keep only the cause.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        const size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(' ') + 1);
        throw DocumentBuilder::Refusal{line(), translate("Document", "This is not valid JSON: {0}.").with(cause)};
    }

private:
    bool scalar(Node::Type type, std::string text) {
        m_builder.scalar(type, std::move(text), line());
        return true;
    }

    bool open(Node::Type type) {
        m_builder.open(type, line());
        return true;
    }

    /// The line of the last byte that the parser took.
    int line() {
        const auto taken = static_cast<size_t>(m_stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        for (; m_counted + 1 < taken; ++m_counted) {
            m_line += m_text[m_counted] == '\n' ? 1 : 0;
        }
        return m_line;
    }

    std::string_view m_text;
    std::istringstream m_stream;
    DocumentBuilder& m_builder;
    size_t m_counted = 0;
    int m_line = 1;
};

} // namespace

Parsed<Node> parseJson(std::string_view text) {
    return DocumentBuilder::build(text, [&](DocumentBuilder& builder) { JsonEvents(text, builder).parse(); });
}

std::string jsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace spillway
