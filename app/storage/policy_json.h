#pragma once

#include "policy/policy.h"

#include <QJsonObject>

namespace spillway::storage {

/// The policy in Qt's JSON types, spelt as the management API spells it. Users' files go through policy_file.h.
QString keyOf(policy::Field field);
QJsonValue toJsonValue(policy::Field field, policy::Value value);
QJsonObject toJsonObject(const policy::Policy& policy);

std::optional<policy::Value> valueFromJson(policy::Field field, const QJsonValue& value);
/// Nothing unless the object has all ten fields.
std::optional<policy::Policy> policyFromJson(const QJsonObject& object);

/// JSON on one line, for a column or a body.
QByteArray compactJson(const QJsonObject& object);

} // namespace spillway::storage
