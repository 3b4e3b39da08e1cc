#include "deployment/client/diagnosis.h"

#include "deployment/client/wording.h"

#include <QTimer>

namespace spillway::deployment {
namespace {

/// Asks without credentials. A failure gives an empty object.
void probe(Api& api, const QUrl& url, const std::function<void(const JsonView&)>& done) {
    api.exchange({.url = url, .credential = Request::Credential::None, .timeout = asideTimeout},
                 {&api, [done](const Outcome<Answer>& answer) { done(answer ? answer->json() : JsonView()); }});
}

std::optional<Error> databaseFailure(const Api& api, const JsonView& readiness) {
    const QString host = api.deployment().url.authority();
    const QString database = readiness["checks"]["database"].text("ok");
    if (database == "not configured") {
        return Error{
            Error::Kind::NoDatabase,
            Tr::tr("The control plane at %1 runs without a database, so it has no runtime policy to edit. Start "
                   "a Rolter build that has the postgres feature with --database-url, or export the policy "
                   "into each gateway's rolter.toml.")
                .arg(host)};
    }
    if (database != "ok") {
        return Error{
            Error::Kind::DatabaseDown,
            Tr::tr(
                "The control plane at %1 is running, but its database does not answer (%2). Try again once it is back.")
                .arg(host, outsideText(withoutAnySecret(database)))};
    }
    return std::nullopt;
}

/// The address may be that of a dashboard page. The root is only suggested: it could be another deployment.
void suggestRoot(Api& api, const Error& error, const std::function<void(const Error&)>& done) {
    const QUrl root = api.deployment().url.adjusted(QUrl::RemovePath);
    if (root == api.deployment().url) {
        done(error);
        return;
    }
    probe(api, root.resolved(QUrl("/api/v1/ping")), [root, error, done](const JsonView& ping) {
        Error found = error;
        if (ping["pong"].boolean()) {
            found.message += ' ' + Tr::tr("A control plane answers at %1.").arg(root.toString());
            found.suggestion = root;
        }
        done(found);
    });
}

void identifyStranger(Api& api, const Error& error, const std::function<void(const Error&)>& done) {
    const QUrl& url = api.deployment().url;
    probe(api, url.resolved(QUrl(url.path().isEmpty() ? "/" : ".")), [&api, error, done](const JsonView& root) {
        if (root["service"] != "rolter-gateway") {
            suggestRoot(api, error, done);
            return;
        }
        probe(api, api.page("/admin/ping"), [&api, done](const JsonView& ping) {
            Error gateway{
                Error::Kind::GatewayUrl,
                Tr::tr(
                    "%1 is a gateway. The policy is kept by the control plane, which listens on port 4001 by default.")
                    .arg(api.deployment().url.authority())};
            if (ping["pong"].boolean()) {
                gateway.suggestion = api.page("/admin");
                gateway.message += ' ' + Tr::tr("This gateway relays to it at %1.").arg(gateway.suggestion.toString());
            }
            done(gateway);
        });
    });
}

} // namespace

void diagnose(Api& api, const Error& error, const std::function<void(const Error&)>& done) {
    switch (error.kind) {
    case Error::Kind::Missing:
    case Error::Kind::ServerFailed:
        probe(api, api.page("/readyz"), [&api, error, done](const JsonView& readiness) {
            done(databaseFailure(api, readiness).value_or(error));
        });
        break;
    case Error::Kind::NotRolter:
    case Error::Kind::WebPage:
        identifyStranger(api, error, done);
        break;
    default:
        done(error);
    }
}

void fetchPolicy(Api& api, std::chrono::milliseconds patience, const Reply<StoredPolicy>& reply) {
    const auto waiting = std::make_shared<bool>(true);
    // With its database stopped, Rolter takes 30 s to fail a read, but only 2 s to say that it is not ready.
    QTimer::singleShot(patience, &api, [&api, waiting, reply] {
        if (*waiting) {
            probe(api, api.page("/readyz"), [&api, waiting, reply](const JsonView& readiness) {
                if (const auto error = databaseFailure(api, readiness); error && std::exchange(*waiting, false)) {
                    reply.fail(*error);
                }
            });
        }
    });
    api.call({.url = api.endpoint("/runtime-policy"), .lane = Request::Lane::Policy},
             {&api, [&api, waiting, reply](const Outcome<Answer>& answer) {
                  if (!std::exchange(*waiting, false)) {
                      return;
                  }
                  if (answer) {
                      reply(parseStoredPolicy(answer->body, answer->etag));
                  } else {
                      diagnose(api, answer.error(), [reply](const Error& error) { reply.fail(error); });
                  }
              }});
}

} // namespace spillway::deployment
