#pragma once

#include <QString>

namespace spillway::cli {

/// CLI11's complaint about the arguments as a translated sentence. One that is not known here stays as it is.
QString describeUsageProblem(const QString& complaint);

} // namespace spillway::cli
