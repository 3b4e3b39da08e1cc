#include "storage/files.h"

#include "base/translate.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace spillway::storage {

Result<> writeFile(const QString& path, QByteArrayView bytes, Readers readers) {
    QSaveFile file(path);
    // commit() alone can report success after a failed write; flush() catches that.
    const bool written = file.open(QIODevice::WriteOnly) &&
                         (readers == Readers::Anyone || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)) &&
                         file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush() && file.commit();
    if (!written) {
        return failure(
            translate("Storage", "Cannot write {0}: {1}.").with(path.toStdString(), file.errorString().toStdString()));
    }
    return {};
}

Result<> makeDirectory(const QString& path) {
    std::error_code error;
    if (std::filesystem::create_directories(toPath(QDir::cleanPath(path)), error)) {
        std::filesystem::permissions(toPath(path), std::filesystem::perms::owner_all, error);
    }
    if (error) {
        return failure(
            translate("Storage", "Cannot make the folder {0}: {1}.").with(path.toStdString(), error.message()));
    }
    return {};
}

QString defaultDataDirectory() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/spillway";
}

} // namespace spillway::storage
