#include "tests/support/web.h"

#include <QEventLoop>
#include <QNetworkReply>

namespace spillway::test {

QByteArray WebAnswer::header(const QByteArray& name) const {
    for (const auto& [each, value] : headers) {
        if (each.compare(name, Qt::CaseInsensitive) == 0) {
            return value;
        }
    }
    return {};
}

std::vector<WebAnswer> sendTogether(const std::vector<WebCall>& calls) {
    QEventLoop loop;
    std::vector<WebAnswer> answers(calls.size());
    size_t open = 0;
    for (const WebCall& call : calls) {
        QNetworkRequest request(call.url);
        request.setTransferTimeout(30'000);
        request.setRawHeader("Content-Type", "application/json");
        if (!call.token.isEmpty()) {
            request.setRawHeader("Authorization", "Bearer " + call.token.toLatin1());
        }
        for (const auto& [name, value] : call.headers) {
            request.setRawHeader(name, value);
        }
        // One manager opens only six connections to a host.
        QNetworkReply* reply = (new QNetworkAccessManager(&loop))->sendCustomRequest(request, call.method, call.body);
        QObject::connect(reply, &QNetworkReply::finished, &loop, [&, reply, index = open++] {
            answers[index] = {reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(), reply->readAll(),
                              reply->rawHeaderPairs()};
            if (--open == 0) {
                loop.quit();
            }
        });
    }
    loop.exec();
    return answers;
}

WebCall chat(const QUrl& gateway, const QByteArray& model) {
    return {.url = gateway.resolved(QUrl("/v1/chat/completions")),
            .method = "POST",
            .body = R"({"model":")" + model + R"(","messages":[{"role":"user","content":"Hello"}]})"};
}

} // namespace spillway::test
