#pragma once

#include "policy/policy_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace spillway::test {

/// Tests read and write JSON with Qt, so that the product's library is not its own witness.
inline QByteArray bytesOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

inline QJsonObject objectOf(const policy::Policy& policy) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(policy::toJson(policy))).object();
}

} // namespace spillway::test
