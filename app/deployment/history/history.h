#pragma once

#include "deployment/client/connection.h"
#include "deployment/history/version.h"
#include "policy/draft.h"

namespace spillway::deployment {

struct History {
    /// Newest first. Compare any two with policy::diff().
    std::vector<Version> versions;
    /// Translated: why the server's audit log, or the local record, is not all here. Empty if both are.
    QString caveat;

    /// The version with this id, or the only one whose id starts so.
    [[nodiscard]] Result<Version> find(const QString& id) const;
};

/// Only what this machine has recorded.
History localHistory(const Connection& connection);

/// Reads every page of the audit log and joins it with the local record. It never fails: see History::caveat.
void loadHistory(Connection& connection, const Reply<History>& reply);

/// "audit_log", "saved_here" or "noticed", for files.
const char* sourceName(Version::Source source);

/// Translated: who made the version or, if that was not recorded, how it is known.
QString describeActor(const Version& version);

/// Translated: how well the forecasts have held. Empty if none can be compared.
QString describeForecasts(const std::vector<Version>& versions);

/// A draft that takes the whole policy back to the version.
policy::Draft draftRestoring(const Version& version, const policy::Policy& current);
/// A draft that takes back only this version's changes. Its review shows any conflict with later ones.
policy::Draft draftUndoing(const Version& version);

/// One row for each changed field, the same in every locale, and safe to open in a spreadsheet.
QByteArray toCsv(const std::vector<Version>& versions);

} // namespace spillway::deployment
