#pragma once

#include "deployment/client/await.h"
#include "deployment/client/connection.h"
#include "deployment/history/store.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpServer>

#include <map>

class QSslConfiguration;

namespace spillway::test {

/// A control plane on loopback that answers as Rolter 0.1.0 does, until a test scripts a fault.
/// It runs on the test's thread, so wait with an event loop.
class FakeRolter {
public:
    struct Request {
        QByteArray method;
        QByteArray target;
        std::map<QByteArray, QByteArray> headers; ///< Names in lower case.
        QByteArray body;

        [[nodiscard]] QByteArray header(const char* name) const;
        [[nodiscard]] QJsonObject json() const;
    };

    struct Response {
        enum class Fault { None, Close, Reset, Silence, CutBody };

        int status = 200;
        QByteArray body;
        QByteArray contentType = "application/json";
        QByteArray headerLines;
        Fault fault = Fault::None;

        static Response json(const QJsonObject& object);
        static Response error(int status, const QString& message, const QString& code = {});
        static Response text(int status, const QByteArray& body, const QByteArray& contentType = "text/plain");
    };
    using Handler = std::function<Response(const Request&)>;

    FakeRolter();
    explicit FakeRolter(const QSslConfiguration& tls);

    [[nodiscard]] QUrl url() const;

    /// `route` is such as "PUT /api/v1/runtime-policy", without a query, or "*" for all that have no handler.
    void on(const QByteArray& route, Handler handler) { m_handlers[route] = std::move(handler); }
    void on(const QByteArray& route, const Response& response);
    void restore(const QByteArray& route) { m_handlers.erase(route); }

    /// Lists live gateways of these names. All confirm a save, but for `silent`, which stops polling at the first one,
    /// and `deleted`, which then leaves the list.
    void loseGatewaysAtSave(const QStringList& names, const QString& silent, const QString& deleted);

    /// What an untroubled server does.
    Response usual(const Request& request);
    /// A colleague's save.
    void change(const QString& key, const QJsonValue& value);

    [[nodiscard]] std::vector<Request> received(const QByteArray& route) const;

    QJsonObject policy;
    /// Empty is open mode.
    QByteArray token = "fake-admin-token";
    std::vector<Request> requests;

private:
    void listen();
    void serve(QTcpSocket& socket, QByteArray& buffer);

    int m_updates = 0;
    std::map<QByteArray, Handler> m_handlers;
    std::unique_ptr<QTcpServer> m_server;
};

inline constexpr const char* getPolicy = "GET /api/v1/runtime-policy";
inline constexpr const char* putPolicy = "PUT /api/v1/runtime-policy";

/// Short pauses, and time limits that a loaded machine still keeps.
deployment::Timing quickTiming();

/// A connection with a store of its own.
struct ApiClient {
    ApiClient(const deployment::Deployment& target, const QString& token, deployment::Timing timing = quickTiming());
    explicit ApiClient(const FakeRolter& server, deployment::Timing timing = quickTiming());

    deployment::Outcome<deployment::StoredPolicy> read();
    /// Reads the policy, edits one field, reviews and commits.
    deployment::Outcome<deployment::StoredPolicy> save(policy::Field field, policy::Value value);

    std::unique_ptr<deployment::Store> store = deployment::Store::inMemory();
    deployment::Connection connection;
};

} // namespace spillway::test

/// Checks an outcome's kind of error and a part of its message.
#define VERIFY_ERROR(outcome, errorKind, part)                                                                         \
    do {                                                                                                               \
        const auto& checked = (outcome);                                                                               \
        QVERIFY(!checked);                                                                                             \
        QVERIFY2(checked.error().kind == (errorKind) && checked.error().message.contains(part),                        \
                 qPrintable(QString::number(int(checked.error().kind)) + ": " + checked.error().message));             \
    } while (false)

#define VERIFY_OK(outcome)                                                                                             \
    do {                                                                                                               \
        const auto& checked = (outcome);                                                                               \
        QVERIFY2(checked, checked ? "" : qPrintable(checked.error().message));                                         \
    } while (false)
