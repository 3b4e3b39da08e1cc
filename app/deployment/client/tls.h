#pragma once

#include "deployment/client/deployment.h"

class QSslConfiguration;

namespace spillway::deployment {

/// The system's settings plus the deployment's authorities and client certificate. The peer is always verified.
Result<QSslConfiguration> tlsConfiguration(const Deployment& deployment);

} // namespace spillway::deployment
