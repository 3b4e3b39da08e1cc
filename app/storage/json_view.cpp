#include "storage/json_view.h"

#include "base/json.h"

#include <cmath>

namespace spillway {
namespace {

/// The library parses any depth, but copies and writes by recursion.
bool isNestedTooDeep(QByteArrayView bytes) {
    constexpr int deepest = 256;
    int depth = 0;
    bool isQuoted = false;
    for (qsizetype at = 0; at < bytes.size() && depth <= deepest; ++at) {
        const char letter = bytes[at];
        at += letter == '\\' ? 1 : 0;
        isQuoted = isQuoted != (letter == '"');
        depth += !isQuoted && (letter == '[' || letter == '{') ? 1 : 0;
        depth -= !isQuoted && (letter == ']' || letter == '}') ? 1 : 0;
    }
    return depth > deepest;
}

} // namespace

JsonView JsonView::parse(QByteArrayView bytes) {
    JsonView view;
    if (!isNestedTooDeep(bytes)) {
        auto root = std::make_shared<nlohmann::json>(nlohmann::json::parse(bytes.begin(), bytes.end(), nullptr, false));
        view.m_value = root->is_discarded() ? nullptr : root;
    }
    return view;
}

JsonView JsonView::part(const nlohmann::json& value) const {
    JsonView view;
    view.m_value = {m_value, &value};
    return view;
}

JsonView JsonView::operator[](std::string_view key) const {
    return exists() && m_value->contains(key) ? part(m_value->at(key)) : JsonView();
}

std::vector<JsonView> JsonView::items() const {
    std::vector<JsonView> all;
    for (size_t index = 0; isList() && index < m_value->size(); ++index) {
        all.push_back(part(m_value->at(index)));
    }
    return all;
}

std::vector<std::pair<QString, JsonView>> JsonView::members() const {
    std::vector<std::pair<QString, JsonView>> all;
    if (isObject()) {
        for (const auto& member : m_value->items()) {
            all.emplace_back(QString::fromStdString(member.key()), part(member.value()));
        }
    }
    return all;
}

bool JsonView::isObject() const {
    return exists() && m_value->is_object();
}

bool JsonView::isList() const {
    return exists() && m_value->is_array();
}

bool JsonView::isText() const {
    return exists() && m_value->is_string();
}

bool JsonView::isBoolean() const {
    return exists() && m_value->is_boolean();
}

QString JsonView::text(const QString& fallback) const {
    return isText() ? QString::fromStdString(m_value->get_ref<const std::string&>()) : fallback;
}

bool JsonView::boolean(bool fallback) const {
    return isBoolean() ? m_value->get<bool>() : fallback;
}

std::optional<double> JsonView::number() const {
    return exists() && m_value->is_number() ? std::optional(m_value->get<double>()) : std::nullopt;
}

std::optional<int64_t> JsonView::integer() const {
    const std::optional<double> value = number();
    const bool fits = value && std::abs(*value) < 0x1p63 && *value == std::trunc(*value);
    return fits ? std::optional(m_value->get<int64_t>()) : std::nullopt;
}

Json JsonView::toJson() const {
    return exists() ? Json(*m_value) : Json();
}

QByteArray compactJson(const Json& json) {
    return QByteArray::fromStdString(jsonText(withSortedKeys(json)));
}

} // namespace spillway
