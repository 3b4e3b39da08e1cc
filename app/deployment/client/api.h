#pragma once

#include "deployment/client/concealment.h"
#include "deployment/client/deployment.h"
#include "deployment/client/outcome.h"
#include "storage/json_view.h"

#include <QObject>

#include <chrono>
#include <map>
#include <memory>
#include <vector>

class QNetworkAccessManager;
class QSslConfiguration;

namespace spillway::deployment {

/// For a request that only explains a failure or tidies up. Rolter takes 2 s to say that it is not ready.
inline constexpr std::chrono::seconds asideTimeout{5};

struct Request {
    enum class Credential { Token, None, InBody };
    /// Each has connections of its own. Qt opens six to a host, and endpoints that hang could take them all.
    enum class Lane { Details, Policy, Gateways };

    QUrl url;
    QByteArray method = "GET";
    /// A request that has a body goes out at most once.
    QByteArray body;
    QByteArray contentType = "application/json";
    QByteArray ifMatch;
    Credential credential = Credential::Token;
    /// For the whole exchange. Without one, the Api's own applies.
    std::optional<std::chrono::milliseconds> timeout;
    Lane lane = Lane::Details;
};

struct Answer {
    int status = 0;
    QByteArray contentType;
    QByteArray etag;
    QByteArray retryAfter;
    QByteArray body;

    [[nodiscard]] JsonView json() const { return JsonView::parse(body); }
};

/// HTTP to one deployment, under the rules that keep its secrets safe: TLS is verified, no redirect is followed,
/// and the token goes only to the control plane's origin, over plain HTTP only if that is allowed.
class Api : public QObject {
    Q_OBJECT

public:
    Api(Deployment deployment, std::chrono::milliseconds timeout, QObject* parent = nullptr);
    ~Api() override;

    void setToken(const QString& token);
    /// In place of a token, and under the same rules.
    void setBasicAuth(const QString& user, const QString& password);
    /// Keeps a password or a code out of all that is shown, should the server repeat it. A token needs no such call.
    void keepSecret(const QString& secret);
    [[nodiscard]] bool hasToken() const { return !m_token.isEmpty(); }
    [[nodiscard]] const Deployment& deployment() const { return m_deployment; }

    /// The address of a path under /api/v1, such as "/cluster/nodes". It may end in an encoded query.
    [[nodiscard]] QUrl endpoint(const QString& path) const;
    /// The address of a path at the server's root, such as "/readyz".
    [[nodiscard]] QUrl page(const QString& path) const;
    /// The one gateway's metrics that can be read without knowing a gateway's address.
    [[nodiscard]] QUrl relayedMetrics() const;

    /// Gives the answer whatever its status, unless that is a redirect.
    void exchange(const Request& request, const Reply<Answer>& reply);
    /// Gives a successful answer that is no web page, and turns any other into an error.
    void call(const Request& request, const Reply<Answer>& reply);
    /// call() for a GET of endpoint(path).
    void get(const QString& path, const Reply<Answer>& reply) { call({.url = endpoint(path)}, reply); }

private:
    Outcome<> admit(const Request& request);

    Deployment m_deployment;
    std::chrono::milliseconds m_timeout;
    QString m_token;
    QByteArray m_scheme = "Bearer";
    /// The address is a gateway's /admin, which stands for /api/v1.
    bool m_viaGateway = false;
    std::vector<Concealment> m_concealed;
    std::map<Request::Lane, QNetworkAccessManager*> m_lanes;
    std::unique_ptr<QSslConfiguration> m_tls;
};

} // namespace spillway::deployment
