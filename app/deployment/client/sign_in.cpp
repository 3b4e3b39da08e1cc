#include "deployment/client/sign_in.h"

#include "base/json.h"
#include "deployment/client/diagnosis.h"
#include "deployment/client/wording.h"

#include <QRegularExpression>

namespace spillway::deployment {
namespace {

void useToken(Connection& connection, const QString& token, const Reply<SignInStep>& reply) {
    connection.setToken(token);
    if (connection.secrets() == nullptr || token.isEmpty()) {
        reply(SignInStep{.token = token});
        return;
    }
    connection.secrets()->write(
        connection.deployment(), token,
        {&connection, [token, reply](const Outcome<>& kept) {
             reply(SignInStep{.token = token, .notKept = kept ? std::nullopt : std::optional(kept.error())});
         }});
}

Request logoutRequest(const Api& api) {
    return {.url = api.endpoint("/auth/logout"), .method = "POST", .body = "{}", .timeout = asideTimeout};
}

/// A client of its own for a token that is on trial, so that the connection keeps the one that it has.
Api& apiOnTrial(Connection& connection, const QString& token) {
    auto* api = new Api(connection.deployment(), connection.timing().read, &connection);
    api->setToken(token);
    return *api;
}

/// Ends the sign-in on trial if the connection's own token still reads the policy, or may yet.
void keepBetterToken(Connection& connection, Api& trial, const QString& token, const Reply<SignInStep>& reply) {
    fetchPolicy(
        connection.api(), connection.timing().patience,
        {&connection, [&connection, &trial, token, reply](const Outcome<StoredPolicy>& stored) {
             if (!stored &&
                 (stored.error().kind == Error::Kind::SignInNeeded || stored.error().kind == Error::Kind::Forbidden)) {
                 trial.deleteLater();
                 useToken(connection, token, reply);
                 return;
             }
             trial.call(logoutRequest(trial),
                        {&connection, [&trial, reply](const Outcome<Answer>&) {
                             trial.deleteLater();
                             reply.fail({Error::Kind::Forbidden,
                                         Tr::tr("This account may not read the runtime policy, so the earlier sign-in "
                                                "is kept. To use this account anyway, sign out first.")});
                         }});
         }});
}

/// An account without access may still read the audit log, but it must not displace a token that works.
void useAccountToken(Connection& connection, const QString& token, const Reply<SignInStep>& reply) {
    if (!connection.api().hasToken()) {
        useToken(connection, token, reply);
        return;
    }
    Api& trial = apiOnTrial(connection, token);
    fetchPolicy(trial, connection.timing().patience,
                {&connection, [&connection, &trial, token, reply](const Outcome<StoredPolicy>& stored) {
                     if (!stored && stored.error().kind == Error::Kind::Forbidden) {
                         keepBetterToken(connection, trial, token, reply);
                     } else {
                         trial.deleteLater();
                         useToken(connection, token, reply);
                     }
                 }});
}

void takeLoginAnswer(Connection& connection, const Answer& answer, const Reply<SignInStep>& reply) {
    const JsonView login = answer.json();
    const QString token = parseToken(login["token"].text()).value_or(QString());
    if (!token.isEmpty()) {
        connection.withToken([&connection, token, reply] { useAccountToken(connection, token, reply); });
    } else if (const QString challenge = login["mfa_token"].text(); !challenge.isEmpty()) {
        reply(SignInStep{.challenge = challenge});
    } else if (login["mfa_enrolment_required"].boolean()) {
        reply.fail({Error::Kind::Forbidden,
                    Tr::tr("This account must set up an authenticator app first. Do that in Rolter's own dashboard, "
                           "then sign in here.")});
    } else {
        reply.fail({Error::Kind::NotRolter, Tr::tr("The server's answer to the sign-in holds no token.")});
    }
}

Request loginRequest(const Api& api, const QString& path, const Json& body) {
    return {.url = api.endpoint(path),
            .method = "POST",
            .body = compactJson(body),
            .credential = Request::Credential::InBody};
}

/// `forgotten` is how the keychain's part went.
void endOnServer(Connection& connection, const Outcome<>& forgotten, const Reply<>& reply) {
    connection.api().call(
        logoutRequest(connection.api()),
        {&connection, [&connection, forgotten, reply](const Outcome<Answer>& answer) {
             connection.setToken({});
             // A server without accounts, or one that no longer knows the token, has nothing to end.
             if (answer || answer.error().status / 100 == 4) {
                 reply(forgotten);
             } else if (!forgotten) {
                 reply.fail({forgotten.error().kind, forgotten.error().message + ' ' + answer.error().message});
             } else {
                 reply.fail({answer.error().kind, Tr::tr("The token is forgotten here, but the server could "
                                                         "not be told, so it stays valid until it expires. %1")
                                                      .arg(answer.error().message)});
             }
         }});
}

} // namespace

void signInWithPassword(Connection& connection, const QString& email, const QString& password,
                        const Reply<SignInStep>& reply) {
    Api& api = connection.api();
    api.keepSecret(password);
    const Json credentials{{"email", email.trimmed()}, {"password", password}};
    // The password goes only to a server that has shown itself to be a control plane with accounts.
    api.call({.url = api.endpoint("/auth/methods"), .credential = Request::Credential::None},
             {&connection, [&connection, &api, credentials, reply](const Outcome<Answer>& methods) {
                  if (!methods) {
                      diagnose(api, methods.error(), [reply](const Error& error) { reply.fail(error); });
                  } else if (!methods->json()["password"].isBoolean()) {
                      reply.fail({Error::Kind::NotRolter,
                                  Tr::tr("The server does not offer Rolter's sign-in. Check the address.")});
                  } else {
                      api.call(loginRequest(api, "/auth/login", credentials),
                               reply.after<Answer>(&connection, [&connection, reply](const Answer& answer) {
                                   takeLoginAnswer(connection, answer, reply);
                               }));
                  }
              }});
}

void verifyCode(Connection& connection, const QString& challenge, const QString& code, const Reply<SignInStep>& reply) {
    static const QRegularExpression grouped(R"(^(\d{3})[ -](\d{3})$)");
    const QString typed = code.simplified().replace(grouped, "\\1\\2");
    connection.api().keepSecret(challenge);
    connection.api().keepSecret(typed);
    connection.api().call(
        loginRequest(connection.api(), "/auth/mfa/verify", {{"mfa_token", challenge}, {"code", typed}}),
        {&connection, [&connection, reply](const Outcome<Answer>& answer) {
             if (answer) {
                 takeLoginAnswer(connection, *answer, reply);
             } else if (answer.error().status == 400 || answer.error().status == 401) {
                 reply.fail(
                     {Error::Kind::Refused, Tr::tr("The code was not accepted. After three tries or five minutes, "
                                                   "start again with your password.")});
             } else {
                 reply.fail(answer.error());
             }
         }});
}

void signInWithToken(Connection& connection, const QString& text, const Reply<SignInStep>& reply) {
    const Result<QString> token = parseToken(text);
    if (!token) {
        QTimer::singleShot(0, &connection, [reply, message = QString::fromStdString(token.error())] {
            reply.fail({Error::Kind::BadSettings, message});
        });
        return;
    }
    Api& trial = apiOnTrial(connection, *token);
    fetchPolicy(trial, connection.timing().patience,
                {&connection, [&connection, &trial, token, reply](const Outcome<StoredPolicy>& stored) {
                     trial.deleteLater();
                     if (stored) {
                         useToken(connection, *token, reply);
                     } else {
                         reply.fail(stored.error());
                     }
                 }});
}

void signOut(Connection& connection, const Reply<>& reply) {
    connection.withToken([&connection, reply] {
        if (connection.keychainError()) {
            reply.fail(*connection.keychainError());
        } else if (connection.secrets() == nullptr) {
            endOnServer(connection, {}, reply);
        } else {
            // Forgotten first, because the connection may be gone before the server answers.
            connection.secrets()->forget(connection.deployment(),
                                         {&connection, [&connection, reply](const Outcome<>& forgotten) {
                                              const bool wasInMemory =
                                                  !forgotten && forgotten.error().kind == Error::Kind::NoKeychain;
                                              endOnServer(connection, wasInMemory ? Outcome<>() : forgotten, reply);
                                          }});
        }
    });
}

} // namespace spillway::deployment
