#pragma once

#include "monitor/readings/reading.h"

#include <QByteArray>

namespace spillway::monitor {

/// As the archive stores it: compressed CBOR. A change to it needs a new version of that store.
QByteArray packed(const Reading& reading);
/// Nothing if it is damaged.
std::optional<Reading> unpacked(const QByteArray& bytes);

} // namespace spillway::monitor
