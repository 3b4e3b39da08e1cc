#pragma once

#include "base/reader.h"

namespace spillway::gateway {

/// YAML, TOML or JSON, whichever the text is. As in Turna, a number or a switch means the same with quotes or without.
Parsed<Node> parseTurnaDocument(std::string_view text);

/// Whether the text has a section that only Turna's files have, so that it is no rolter.toml.
bool isTurnaConfig(std::string_view text);

/// Whether parseTurnaDocument() takes the text for TOML.
bool startsAsToml(std::string_view text);

/// Whether Turna has a middleware of this type and Spillway has not.
bool isUnsupportedMiddleware(std::string_view type);

/// Adds a note on a setting that only Turna has, if it is there at all.
void noteIfPresent(const Reader& setting, Diagnostics& unsupported);
/// The same, unless all that it holds is off, zero or empty.
void noteIfOn(const Reader& setting, Diagnostics& unsupported);

/// Turna reads a file as its ending says, so this fails for a name that would make it misread the text.
Result<> checkChainFileName(std::string_view name, std::string_view text);

} // namespace spillway::gateway
