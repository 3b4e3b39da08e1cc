#include "gateway/models/model_field.h"

#include <simdjson.h>

namespace spillway::gateway {
namespace {

static_assert(http::Body::padding >= simdjson::SIMDJSON_PADDING);

/// A parser reserves some 14 times its largest body, so it is not kept at the size of a rare huge one.
constexpr size_t maxKeptParserCapacity = 4 * mebibyte;

size_t closingQuote(std::string_view json, size_t opening) {
    size_t quote = opening;
    size_t backslashes = 1;
    while (backslashes % 2 == 1) {
        quote = json.find('"', quote + 1);
        backslashes = quote - 1 - json.find_last_not_of('\\', quote - 1);
    }
    return quote;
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
    if (body.size() == 0 ||
        m_parser->parse(body.view().data(), body.size(), false).get(document) != simdjson::SUCCESS) {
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
            field.member = member;
            field.verdict = value.get(field.model) == simdjson::SUCCESS ? ModelField::Verdict::Found : field.verdict;
        } else if (key == "stream") {
            field.streams = value.is_bool() && value.get_bool().value_unsafe();
        }
        ++member;
    }
    // The body goes on as it came, and an upstream that picked the other one would bypass the key's models.
    field.verdict = models > 1 ? ModelField::Verdict::GivenTwice : field.verdict;
    return field;
}

std::string_view locateStringMember(std::string_view json, size_t member) {
    // simdjson's validating API does not say where a value stands, so this counts the colons of the top level.
    size_t colons = 0;
    int depth = 0;
    for (size_t at = 0;; ++at) {
        switch (json[at]) {
        case '"':
            if (colons > member) {
                return json.substr(at, closingQuote(json, at) + 1 - at);
            }
            at = closingQuote(json, at);
            break;
        case '{':
            ++depth;
            break;
        case '}':
            --depth;
            break;
        case ':':
            colons += depth == 1 ? 1 : 0;
            break;
        default:
            break;
        }
    }
}

} // namespace spillway::gateway
