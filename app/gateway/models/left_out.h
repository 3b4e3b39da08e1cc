#pragma once

#include "base/reader.h"

namespace spillway::gateway {

enum class ConfigPart { Root, Provider, Route, Target, Key };

/// Adds a notice for each feature of Rolter's that this part of a config relies on and model routes leave out.
void noteLeftOutFeatures(ConfigPart part, const Reader& map, Diagnostics& notices);

/// Names each text at or below `value` that looks like ${NAME} or $NAME.
void noteUnexpandedVariables(const Reader& value, Diagnostics& notices);

} // namespace spillway::gateway
