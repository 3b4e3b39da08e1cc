#include "tests/support/fake_rolter.h"

#include "deployment/saving/saving.h"
#include "tests/support/qt_json.h"

#include <QJsonArray>
#include <QSslServer>

#include <sys/socket.h>

namespace spillway::test {
namespace {

QByteArray routeOf(const FakeRolter::Request& request) {
    return request.method + ' ' + request.target.split('?').first();
}

std::optional<FakeRolter::Request> takeRequest(QByteArray& buffer) {
    const qsizetype headEnd = buffer.indexOf("\r\n\r\n");
    if (headEnd < 0) {
        return std::nullopt;
    }
    QByteArrayList lines = buffer.left(headEnd).split('\n');
    const QByteArrayList start = lines.takeFirst().split(' ');
    FakeRolter::Request request{start.value(0), start.value(1)};
    for (const QByteArray& line : lines) {
        request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    }
    const qsizetype length = request.header("content-length").toInt();
    if (buffer.size() < headEnd + 4 + length) {
        return std::nullopt;
    }
    request.body = buffer.mid(headEnd + 4, length);
    buffer.remove(0, headEnd + 4 + length);
    return request;
}

} // namespace

QByteArray FakeRolter::Request::header(const char* name) const {
    return headers.contains(name) ? headers.at(name) : QByteArray();
}

QJsonObject FakeRolter::Request::json() const {
    return QJsonDocument::fromJson(body).object();
}

FakeRolter::Response FakeRolter::Response::json(const QJsonObject& object) {
    return {.body = test::bytesOf(object)};
}

FakeRolter::Response FakeRolter::Response::error(int status, const QString& message, const QString& code) {
    const QJsonObject details{{"message", message}, {"code", code.isEmpty() ? QJsonValue() : code}};
    return {.status = status, .body = test::bytesOf({{"error", details}})};
}

FakeRolter::Response FakeRolter::Response::text(int status, const QByteArray& body, const QByteArray& contentType) {
    return {.status = status, .body = body, .contentType = contentType};
}

FakeRolter::FakeRolter() : m_server(std::make_unique<QTcpServer>()) {
    listen();
}

FakeRolter::FakeRolter(const QSslConfiguration& tls) {
    auto server = std::make_unique<QSslServer>();
    server->setSslConfiguration(tls);
    m_server = std::move(server);
    listen();
}

void FakeRolter::listen() {
    policy = test::objectOf({});
    change("queue_enabled", true);
    QObject::connect(m_server.get(), &QTcpServer::pendingConnectionAvailable, [this] {
        QTcpSocket* socket = m_server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead,
                         [this, socket, buffer = QByteArray()]() mutable { serve(*socket, buffer); });
    });
    if (!m_server->listen(QHostAddress::LocalHost)) {
        qFatal("No port is free on loopback");
    }
}

QUrl FakeRolter::url() const {
    return QString("%1://127.0.0.1:%2")
        .arg(m_server->inherits("QSslServer") ? "https" : "http")
        .arg(m_server->serverPort());
}

void FakeRolter::on(const QByteArray& route, const Response& response) {
    on(route, [response](const Request&) { return response; });
}

void FakeRolter::change(const QString& key, const QJsonValue& value) {
    policy[key] = value;
    policy["updated_at"] = QDateTime::fromString("2027-01-02T07:00:00Z", Qt::ISODate)
                               .addSecs(qint64{60} * m_updates++)
                               .toString(Qt::ISODate)
                               .replace("Z", ".123456789Z");
}

void FakeRolter::loseGatewaysAtSave(const QStringList& names, const QString& silent, const QString& deleted) {
    on("GET /api/v1/cluster/nodes", [=, this, before = m_updates](const Request&) {
        const bool saved = m_updates > before;
        QJsonArray nodes;
        for (const QString& name : names) {
            const bool live = !saved || name != silent;
            if (!saved || name != deleted) {
                nodes << QJsonObject{{"id", name},   {"role", "gateway"}, {"config_version", live ? m_updates : before},
                                     {"live", live}, {"converged", live}, {"last_seen_at", policy.value("updated_at")}};
            }
        }
        return Response{.body = QJsonDocument(nodes).toJson()};
    });
}

std::vector<FakeRolter::Request> FakeRolter::received(const QByteArray& route) const {
    std::vector<Request> matching = requests;
    std::erase_if(matching, [&](const Request& request) { return routeOf(request) != route; });
    return matching;
}

FakeRolter::Response FakeRolter::usual(const Request& request) {
    const QByteArray route = routeOf(request);
    static const std::map<QByteArray, QByteArray> open{
        {"GET /api/v1/ping", R"({"pong":true})"},
        {"GET /readyz", R"({"status":"ready","checks":{"database":"ok"}})"},
        {"GET /api/v1/auth/methods", R"({"password":true,"sso":[]})"},
        {"GET /api/v1/config",
         R"({"server":{"key_pepper":"pepper"},"providers":[{"name":"a"},{"name":"b"},{"name":"c"}],
                                   "routes":[{"model":"embed","targets":[{"provider":"a"}]}]})"}};
    static const std::map<QByteArray, QByteArray> guarded{
        {"GET /api/v1/rbac/effective",
         R"({"superadmin":true,"allowed":["runtime_policy:read","runtime_policy:update"]})"},
        {"GET /api/v1/cluster/nodes", "[]"}};
    if (open.contains(route)) {
        return {.body = open.at(route)};
    }
    if (route == "GET /api/v1/auth/me") {
        return Response::error(401, "missing or invalid session",
                               token.isEmpty() ? "open_mode_no_session" : "unauthenticated");
    }
    if (route != getPolicy && route != putPolicy && !guarded.contains(route)) {
        return request.target.startsWith("/api") ? Response::error(404, "no such endpoint: " + request.target)
                                                 : Response{.status = 404};
    }
    if (!token.isEmpty() && request.header("authorization") != "Bearer " + token) {
        return Response::error(401, "missing or invalid credentials");
    }
    if (route == putPolicy) {
        policy = request.json();
        change("queue_enabled", policy.value("queue_enabled"));
    }
    return guarded.contains(route) ? Response{.body = guarded.at(route)} : Response::json(policy);
}

void FakeRolter::serve(QTcpSocket& socket, QByteArray& buffer) {
    buffer += socket.readAll();
    if (buffer.startsWith('\x16')) { // a TLS greeting on a plain port
        socket.write("HTTP/1.1 400 Bad Request\r\n\r\n");
        socket.disconnectFromHost();
        return;
    }
    while (const auto request = takeRequest(buffer)) {
        requests.push_back(*request);
        const auto scripted = m_handlers.find(m_handlers.contains(routeOf(*request)) ? routeOf(*request) : "*");
        const Response response = scripted != m_handlers.end() ? Handler(scripted->second)(*request) : usual(*request);
        const QByteArray whole = "HTTP/1.1 " + QByteArray::number(response.status) +
                                 " X\r\nContent-Type: " + response.contentType +
                                 "\r\nContent-Length: " + QByteArray::number(response.body.size()) + "\r\n" +
                                 response.headerLines + "\r\n" + response.body;
        switch (response.fault) {
        case Response::Fault::None:
            socket.write(whole);
            break;
        case Response::Fault::CutBody:
            socket.write(whole.chopped(5));
            [[fallthrough]];
        case Response::Fault::Close:
            socket.disconnectFromHost();
            break;
        case Response::Fault::Reset: {
            const linger atOnce{1, 0};
            setsockopt(static_cast<int>(socket.socketDescriptor()), SOL_SOCKET, SO_LINGER, &atOnce, sizeof atOnce);
            socket.abort();
            break;
        }
        case Response::Fault::Silence:
            break;
        }
    }
}

deployment::Timing quickTiming() {
    using std::chrono::milliseconds;
    return {.recheck = milliseconds(10),
            .poll = milliseconds(30),
            .rolloutPoll = milliseconds(10),
            .optional = milliseconds(15'000)};
}

ApiClient::ApiClient(const deployment::Deployment& target, const QString& token, deployment::Timing timing)
    : connection(target, *store, nullptr, timing) {
    connection.setToken(token);
}

ApiClient::ApiClient(const FakeRolter& server, deployment::Timing timing)
    : ApiClient(deployment::Deployment::at(server.url()), server.token, timing) {}

deployment::Outcome<deployment::StoredPolicy> ApiClient::read() {
    return deployment::await<deployment::StoredPolicy>([&](const auto& reply) { connection.readPolicy(reply); });
}

deployment::Outcome<deployment::StoredPolicy> ApiClient::save(policy::Field field, policy::Value value) {
    return read().and_then([&](const deployment::StoredPolicy& stored) {
        const deployment::Review review{.current = stored, .next = stored.values.with(field, value)};
        return deployment::await<deployment::Saved>([&](const auto& reply) { commitSave(connection, review, reply); })
            .map([](const deployment::Saved& saved) { return saved.policy; });
    });
}

} // namespace spillway::test
