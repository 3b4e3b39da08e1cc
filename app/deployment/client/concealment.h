#pragma once

#include <QString>

#include <memory>

namespace spillway::deployment {

struct ConcealedSecret;
using Concealment = std::shared_ptr<const ConcealedSecret>;

/// While the result lives, the functions below know this secret, on every thread. It must not be empty.
[[nodiscard]] Concealment conceal(const QString& secret);

/// The text with "…" for each known secret, be it plain, escaped for a URL, JSON or HTML, or in Base64 or hex, and for
/// whatever has the shape of a credential. A secret of under eight characters is left, since a name may equal it.
QString withoutSecrets(QString text);

/// The same for a server's prose, where a short secret goes too if it stands as a word.
QString withoutAnySecret(QString text);

} // namespace spillway::deployment
