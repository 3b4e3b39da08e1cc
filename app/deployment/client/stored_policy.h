#pragma once

#include "deployment/client/outcome.h"
#include "policy/policy.h"

#include <QDateTime>

namespace spillway::deployment {

/// The policy as a server gave it.
struct StoredPolicy {
    policy::Policy values;
    /// The server's updated_at, as text so that no digit is lost. It may be empty.
    QString stamp;
    QByteArray etag;
    /// The whole answer, with the fields that Spillway does not know.
    QByteArray document;

    /// In local time; invalid if the server gave none.
    [[nodiscard]] QDateTime updatedAt() const;

    /// The body of a PUT that stores `next` and leaves every other field as it is.
    [[nodiscard]] QByteArray bodyFor(const policy::Policy& next) const;

    bool operator==(const StoredPolicy&) const = default;
};

/// Reads an answer of /runtime-policy. It must have all ten fields.
Outcome<StoredPolicy> parseStoredPolicy(const QByteArray& document, const QByteArray& etag = {});

/// Reads an RFC 3339 time, with any number of fraction digits, into local time.
QDateTime parseTime(const QString& text);

} // namespace spillway::deployment
