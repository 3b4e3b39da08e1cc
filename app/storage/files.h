#pragma once

#include "base/result.h"

#include <QByteArrayView>
#include <QString>

#include <filesystem>

namespace spillway::storage {

enum class Readers { Anyone, OwnerOnly };

/// Replaces the file as a whole or not at all. `Anyone` leaves permissions to the old file or the umask.
Result<> writeFile(const QString& path, QByteArrayView bytes, Readers readers = Readers::Anyone);

/// Makes the directory and its parents. A directory that is made here is its owner's alone.
Result<> makeDirectory(const QString& path);

/// Where both programs keep their data unless --data-dir says otherwise.
QString defaultDataDirectory();

inline std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

} // namespace spillway::storage
