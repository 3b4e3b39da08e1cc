#include "sandbox/endpoints.h"

#include "base/json.h"
#include "storage/json_view.h"

namespace spillway::sandbox {

QByteArray Endpoints::toJson() const {
    const Json byRole{{"superadmin", tokens.superadmin}, {"operator", tokens.operatorRole}, {"viewer", tokens.viewer}};
    return compactJson(
               {{"control_url", controlUrl.toString()}, {"gateway_url", gatewayUrl.toString()}, {"tokens", byRole}}) +
           '\n';
}

std::optional<Endpoints> Endpoints::fromJson(const QByteArray& json) {
    const JsonView line = JsonView::parse(json);
    if (!line["control_url"].isText()) {
        return std::nullopt;
    }
    const JsonView byRole = line["tokens"];
    return Endpoints{line["control_url"].text(),
                     line["gateway_url"].text(),
                     {byRole["superadmin"].text(), byRole["operator"].text(), byRole["viewer"].text()}};
}

} // namespace spillway::sandbox
