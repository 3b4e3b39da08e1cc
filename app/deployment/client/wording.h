#pragma once

#include "engine/release.h"
#include "policy/changes.h"

#include <QCoreApplication>

namespace spillway::deployment {

/// The translation context of this library's free functions.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(spillway::deployment::Tr)
};

/// A value as a person reads it, in the user's locale: "2,000 ms", "On" or "Block".
QString describe(policy::Field field, policy::Value value);

/// Such as "Workers: 8 → 16".
QString describe(const policy::Change& change);

/// The changes on one line.
QString describe(const policy::Changes& changes);

/// "0.1.0" or "newer than 0.1.0".
QString describe(engine::Release release);

/// Such as "12.5/s". A rare event does not round to zero.
QString describeRate(double perSecond);

/// A server's text made fit for one line of a message or a table, and rid of any secret that it repeats.
QString outsideText(const QString& text);

} // namespace spillway::deployment
