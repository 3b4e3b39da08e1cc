#include "deployment/history/twin_file.h"

#include <QDir>

namespace spillway::deployment {

QString twinKey(const Deployment& deployment) {
    return "twins/" + deployment.fileStem();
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
