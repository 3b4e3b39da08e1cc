#pragma once

#include "base/json_fwd.h"

#include <QByteArray>
#include <QString>

#include <memory>
#include <optional>
#include <vector>

namespace spillway {

/// A part of a server's answer or of a stored document, which it keeps alive. Nothing here throws: a part that is
/// missing or of another type reads as the fallback, as nothing or as empty. Users' files are read as a Node instead.
class JsonView {
public:
    /// It does not exist if the bytes are not JSON in UTF-8, or are nested more than 256 deep.
    static JsonView parse(QByteArrayView bytes);

    JsonView operator[](std::string_view key) const;
    [[nodiscard]] std::vector<JsonView> items() const;
    [[nodiscard]] std::vector<std::pair<QString, JsonView>> members() const;

    /// A null exists.
    [[nodiscard]] bool exists() const { return m_value != nullptr; }
    [[nodiscard]] bool isObject() const;
    [[nodiscard]] bool isList() const;
    [[nodiscard]] bool isText() const;
    [[nodiscard]] bool isBoolean() const;

    [[nodiscard]] QString text(const QString& fallback = {}) const;
    [[nodiscard]] bool boolean(bool fallback = false) const;
    [[nodiscard]] std::optional<double> number() const;
    /// 8.0 is one, and 8.5 is not.
    [[nodiscard]] std::optional<int64_t> integer() const;
    bool operator==(const char* word) const { return isText() && text() == word; }

    /// A copy to write out again.
    [[nodiscard]] Json toJson() const;

private:
    [[nodiscard]] JsonView part(const nlohmann::json& value) const;

    std::shared_ptr<const nlohmann::json> m_value;
};

/// On one line and with sorted keys, so that equal values have equal bytes.
QByteArray compactJson(const Json& json);

} // namespace spillway
