#pragma once

#include "deployment/client/outcome.h"

namespace spillway::ui {

/// A few words to stand above the error's own message.
QString errorTitle(const deployment::Error& error);

} // namespace spillway::ui
