#include "storage/policy_json.h"

#include <QJsonDocument>

#include <algorithm>

namespace spillway::storage {

QString keyOf(policy::Field field) {
    return QString::fromStdString(std::string(policy::spec(field).key));
}

QJsonValue toJsonValue(policy::Field field, policy::Value value) {
    switch (policy::spec(field).kind) {
    case policy::Kind::Switch:
        return value != 0;
    case policy::Kind::Choice:
        return QString::fromStdString(std::string(policy::backpressureWords.at(value)));
    case policy::Kind::Number:
        break;
    }
    return qint64{value};
}

QJsonObject toJsonObject(const policy::Policy& policy) {
    QJsonObject object;
    for (const policy::FieldSpec& field : policy::fields) {
        object[keyOf(field.field)] = toJsonValue(field.field, policy[field.field]);
    }
    return object;
}

std::optional<policy::Value> valueFromJson(policy::Field field, const QJsonValue& value) {
    const auto& words = policy::backpressureWords;
    switch (policy::spec(field).kind) {
    case policy::Kind::Switch:
        return value.isBool() ? std::optional<policy::Value>(value.toBool()) : std::nullopt;
    case policy::Kind::Choice: {
        const auto word = std::ranges::find(words, value.toString().toStdString());
        return word != words.end() ? std::optional<policy::Value>(word - words.begin()) : std::nullopt;
    }
    case policy::Kind::Number:
        break;
    }
    // The two defaults differ only for what is no whole number.
    return value.toInteger(0) == value.toInteger(1) ? std::optional<policy::Value>(value.toInteger()) : std::nullopt;
}

std::optional<policy::Policy> policyFromJson(const QJsonObject& object) {
    policy::Policy read;
    for (const policy::FieldSpec& field : policy::fields) {
        const auto value = valueFromJson(field.field, object[keyOf(field.field)]);
        if (!value) {
            return std::nullopt;
        }
        read[field.field] = *value;
    }
    return read;
}

QByteArray compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace spillway::storage
