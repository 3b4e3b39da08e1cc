#include "gateway/models/model_field.h"

#include "gateway/models/json_scan.h"

#include <simdjson.h>

#include <algorithm>

namespace spillway::gateway {
namespace {

class ModelFieldReader {
public:
    explicit ModelFieldReader(http::Body& body) : m_body(body) {}

    ModelField read() {
        if (!scanJson(m_body.view(), [this](const JsonMember& member) { take(member); })) {
            return {ModelField::Verdict::InvalidJson};
        }
        if (m_model.value.starts_with('"')) {
            m_field.verdict = ModelField::Verdict::Found;
            m_field.written = m_model.value;
            m_field.model = textOf(m_model.value);
        }
        return std::move(m_field);
    }

private:
    void take(const JsonMember& member) {
        const std::string_view key = textOf(member.key);
        if (key == "model") {
            if (!m_model.key.empty()) {
                const char* comma =
                    std::find(std::to_address(m_model.value.end()), std::to_address(member.key.begin()), ',');
                m_body.blank({std::to_address(m_model.key.begin()), comma + 1});
            }
            m_model = member;
        } else if (key == "stream") {
            m_field.streams = member.value == "true";
        } else if (key == "input") {
            // An array of numbers is the tokens of one text.
            const bool isBatch = member.value.starts_with('[') &&
                                 member.value.find_first_not_of(" \t\r\n", 1) == member.value.find_first_of("\"[]", 1);
            m_field.inputs = isBatch ? member.items : 1;
        }
    }

    /// Of a valid JSON string. It lasts until the next call.
    std::string_view textOf(std::string_view quoted) {
        std::string_view text = quoted.substr(1, quoted.size() - 2);
        if (text.find('\\') != std::string_view::npos &&
            m_unescaper.parse(quoted.data(), quoted.size()).get(text) != simdjson::SUCCESS) {
            throw std::bad_alloc();
        }
        return text;
    }

    http::Body& m_body;
    ModelField m_field;
    JsonMember m_model;
    simdjson::dom::parser m_unescaper;
};

} // namespace

ModelField readModelField(http::Body& body) {
    return ModelFieldReader(body).read();
}

} // namespace spillway::gateway
