#include "deployment/client/prometheus_settings.h"

#include "base/json.h"
#include "base/translate.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <array>

namespace spillway::deployment {
namespace {

constexpr std::array prometheusSignIns{"none", "token", "password"};

} // namespace

Json toJson(const PrometheusSettings& settings) {
    return {{"url", settings.url.toString(QUrl::FullyEncoded)},
            {"selector", settings.selector},
            {"sign_in", prometheusSignIns.at(static_cast<size_t>(settings.signIn))},
            {"user", settings.user},
            {"allow_plain_http", settings.allowPlainHttp}};
}

PrometheusSettings prometheusFromJson(const JsonView& stored) {
    const auto* word =
        std::ranges::find_if(prometheusSignIns, [&](const char* each) { return stored["sign_in"] == each; });
    const auto signIn = word != prometheusSignIns.end() ? word - prometheusSignIns.begin() : 0;
    return {.url = stored["url"].text(),
            .selector = stored["selector"].text(),
            .signIn = static_cast<PrometheusSettings::SignIn>(signIn),
            .user = stored["user"].text(),
            .allowPlainHttp = stored["allow_plain_http"].boolean()};
}

Result<QString> parseSelector(const QString& text) {
    static const QRegularExpression matcher(
        R"re(\G\s*(?!__name__)([a-zA-Z_]\w*)\s*(=~|!~|!=|=)\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*(?:,\s*|\z))re");
    constexpr qsizetype longest = 500;
    QString inner = text.trimmed();
    if (inner.startsWith('{') && inner.endsWith('}')) {
        inner = inner.mid(1, inner.size() - 2).trimmed();
    }
    if (inner.size() > longest) {
        return failure(translate("Deployment", "A selector can have up to {0} characters.").with(longest));
    }
    QStringList matchers;
    for (qsizetype position = 0; position < inner.size();) {
        const QRegularExpressionMatch found = matcher.match(inner, position);
        if (!found.hasMatch()) {
            return failure(translate("Deployment", "Part {0} of the selector is not a label with a value in straight "
                                                   "quotes. Write it like this: {1}")
                               .with(matchers.size() + 1, R"(job="rolter",namespace=~"prod.*")"));
        }
        matchers << found.captured(1) + found.captured(2) + found.captured(3);
        position = found.capturedEnd();
    }
    return matchers.join(',');
}

} // namespace spillway::deployment
