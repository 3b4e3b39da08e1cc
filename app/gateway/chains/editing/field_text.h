#pragma once

#include "gateway/chains/field_values.h"

namespace spillway::gateway {

/// The entry of a map under that key, in any of Turna's spellings. Null if there is none, or no map.
const Node* entryOf(const Node* map, std::string_view key);

/// A value of the file as it is typed in a field of that kind.
std::string textOfField(FieldKind kind, const Node& value);

/// What the text of a field stands for, shaped like the `old` value where there is one. It need not be valid.
Node valueOfField(FieldKind kind, std::string_view text, const Node* old);

/// A list, or one value with commas if the `old` one was that.
Node listLike(const std::vector<std::string>& items, const Node* old, Node::Type type);

} // namespace spillway::gateway
