#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QList>
#include <QUrl>

namespace spillway::test {

struct WebCall {
    QUrl url;
    QByteArray method = "GET";
    QString token;
    QByteArray body;
    /// They replace Content-Type: application/json and the like.
    QList<std::pair<QByteArray, QByteArray>> headers;
};

struct WebAnswer {
    /// 0 without an answer.
    int status = 0;
    QByteArray body;
    QList<std::pair<QByteArray, QByteArray>> headers;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(body); }
    [[nodiscard]] QByteArray header(const QByteArray& name) const;
};

/// Sends them all at once, each on a connection of its own, and turns the event loop until they are answered.
std::vector<WebAnswer> sendTogether(const std::vector<WebCall>& calls);

inline WebAnswer send(const WebCall& call) {
    return sendTogether({call}).front();
}

/// A chat completion from a gateway.
WebCall chat(const QUrl& gateway, const QByteArray& model = "demo");

} // namespace spillway::test
