#include "sandbox/endpoints.h"

#include "storage/policy_json.h"

#include <QJsonDocument>

namespace spillway::sandbox {

QByteArray Endpoints::toJson() const {
    const QJsonObject byRole{
        {"superadmin", tokens.superadmin}, {"operator", tokens.operatorRole}, {"viewer", tokens.viewer}};
    return storage::compactJson(
               {{"control_url", controlUrl.toString()}, {"gateway_url", gatewayUrl.toString()}, {"tokens", byRole}}) +
           '\n';
}

std::optional<Endpoints> Endpoints::fromJson(const QByteArray& json) {
    const QJsonDocument line = QJsonDocument::fromJson(json);
    if (!line["control_url"].isString()) {
        return std::nullopt;
    }
    const QJsonValue byRole = line["tokens"];
    return Endpoints{line["control_url"].toString(),
                     line["gateway_url"].toString(),
                     {byRole["superadmin"].toString(), byRole["operator"].toString(), byRole["viewer"].toString()}};
}

} // namespace spillway::sandbox
