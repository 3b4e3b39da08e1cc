#pragma once

#include "base/document.h"

namespace spillway::gateway {

/// Whether both hold the same, whatever the order of their keys.
bool isSameValue(const Node& left, const Node& right);

/// The text of a Turna file, with what parseTurnaDocument() makes of it.
struct TurnaText {
    std::string text;
    Node root;
};

/// Changes only the bytes of the values in which `wanted` differs. It refuses unless the result reads back as `wanted`.
Result<TurnaText> rewritten(const TurnaText& old, const Node& wanted);

} // namespace spillway::gateway
