#include "gateway/models/model_field.h"

#include <simdjson.h>

namespace spillway::gateway {
namespace {

static_assert(http::Body::padding >= simdjson::SIMDJSON_PADDING);

/// A parser reserves some 14 times its largest body, so it is not kept at the size of a rare huge one.
constexpr size_t maxKeptParserCapacity = 4 * mebibyte;

/// The text, with its quotes, of a top-level member whose value is a string. The document does not say where a value
/// stands, but the index of tokens that it was built from does.
std::string_view textOfMember(const simdjson::dom::parser& parser, std::string_view json, size_t member) {
    const uint32_t* token = parser.implementation->structural_indexes.get();
    size_t colons = 0;
    for (int depth = 0; colons <= member; ++token) {
        const char mark = json[*token];
        depth += (mark == '{' ? 1 : 0) - (mark == '}' ? 1 : 0);
        colons += mark == ':' && depth == 1 ? 1 : 0;
    }
    return json.substr(token[0], json.rfind('"', token[1]) + 1 - token[0]);
}

} // namespace

struct ModelFieldReader::Parser : simdjson::dom::parser {};

ModelFieldReader::ModelFieldReader() : m_parser(std::make_unique<Parser>()) {}

ModelFieldReader::~ModelFieldReader() = default;

ModelField ModelFieldReader::read(const http::Body& body) {
    if (m_parser->capacity() > maxKeptParserCapacity && body.size() <= maxKeptParserCapacity) {
        m_parser = std::make_unique<Parser>();
    }
    simdjson::dom::element document;
    if (body.size() == 0 || m_parser->parse(body.data(), body.size(), false).get(document) != simdjson::SUCCESS) {
        return {ModelField::Verdict::InvalidJson};
    }
    ModelField field;
    simdjson::dom::object object;
    if (document.get(object) != simdjson::SUCCESS) {
        return field;
    }
    size_t member = 0;
    int models = 0;
    for (const auto [key, value] : object) {
        if (key == "model") {
            ++models;
            if (value.get(field.model) == simdjson::SUCCESS && models == 1) {
                field.verdict = ModelField::Verdict::Found;
                field.written = textOfMember(*m_parser, body.view(), member);
            }
        } else if (key == "input" && value.is_array() && !value.at(0).is_number()) {
            field.inputs = value.get_array().value_unsafe().size();
        } else if (key == "stream") {
            field.streams = value.is_bool() && value.get_bool().value_unsafe();
        }
        ++member;
    }
    // The body goes on as it came, and an upstream that picked the other one would bypass the key's models.
    field.verdict = models > 1 ? ModelField::Verdict::GivenTwice : field.verdict;
    return field;
}

} // namespace spillway::gateway
