#pragma once

#include "tests/support/fake_rolter.h"

#include <QDateTime>
#include <QJsonArray>

namespace spillway::test {

/// Answers every query with the last minute of one idle gateway, for tests of what goes with a query or an answer.
/// The members of `extra` are added to each answer. With an `authorization`, any other gets 401.
inline void serveAsPrometheus(FakeRolter& server, const QByteArray& authorization = {}, const QJsonObject& extra = {}) {
    server.on("GET /api/v1/query", [=](const FakeRolter::Request& request) {
        if (request.header("authorization") != authorization) {
            return FakeRolter::Response::text(401, "Unauthorized");
        }
        const qint64 now = QDateTime::currentSecsSinceEpoch();
        QJsonArray values;
        for (qint64 time = request.target.contains("vector") ? now : now / 5 * 5 - 60; time <= now; time += 5) {
            values.append(QJsonArray{time, "0"});
        }
        const QJsonObject series{{"metric", QJsonObject{{"__name__", "rolter_requests_total"}, {"instance", "gw"}}},
                                 {"values", values}};
        QJsonObject answer = extra;
        answer["status"] = "success";
        answer["data"] = QJsonObject{{"result", QJsonArray{series}}};
        return FakeRolter::Response::json(answer);
    });
}

} // namespace spillway::test
