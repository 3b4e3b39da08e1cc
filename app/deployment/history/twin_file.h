#pragma once

#include "deployment/client/deployment.h"

namespace spillway::deployment {

/// Names a deployment's kept twin, in the data folder and among the window's settings.
QString twinKey(const Deployment& deployment);
QString twinPath(const QString& dataDirectory, const Deployment& deployment);
/// It is no failure if there is none.
Result<> removeTwin(const QString& dataDirectory, const Deployment& deployment);

} // namespace spillway::deployment
