#include "deployment/history/twin_file.h"

#include <QCryptographicHash>
#include <QDir>

namespace spillway::deployment {

QString twinKey(const Deployment& deployment) {
    // The id of a deployment that is not saved is its address, which is no file name.
    return "twins/" + QCryptographicHash::hash(deployment.id.toUtf8(), QCryptographicHash::Sha256).toHex().left(32);
}

QString twinPath(const QString& dataDirectory, const Deployment& deployment) {
    return QDir(dataDirectory).absoluteFilePath(twinKey(deployment) + ".yaml");
}

Result<> removeTwin(const QString& dataDirectory, const Deployment& deployment) {
    if (QFile file(twinPath(dataDirectory, deployment)); file.exists() && !file.remove()) {
        return failure((file.fileName() + ": " + file.errorString()).toStdString());
    }
    return {};
}

} // namespace spillway::deployment
