#pragma once

#include "base/document.h"

namespace spillway::policy {

/// Parses a rolter.toml, or the one inside Helm values or a Kubernetes ConfigMap. Lines are those of `text`.
Parsed<Node> parseRolterDocument(std::string_view text);

/// Whether `text` is Helm values or a ConfigMap with a rolter.toml inside.
bool wrapsRolterToml(std::string_view text);

/// Whether it has a section that only Turna's files have, so that it is no rolter.toml.
bool isTurnaDocument(const Node& document);

} // namespace spillway::policy
