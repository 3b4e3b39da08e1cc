#pragma once

#include <QString>
#include <QUrl>

#include <optional>

namespace spillway::sandbox {

struct Tokens {
    QString superadmin;
    QString operatorRole;
    /// It may not even read the policy.
    QString viewer;
};

struct Endpoints {
    QUrl controlUrl;
    QUrl gatewayUrl;
    Tokens tokens;

    /// The line that `spillwayctl sandbox` prints.
    [[nodiscard]] QByteArray toJson() const;
    static std::optional<Endpoints> fromJson(const QByteArray& json);
};

} // namespace spillway::sandbox
