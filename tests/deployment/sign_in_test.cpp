#include "deployment/client/sign_in.h"
#include "tests/support/fake_rolter.h"
#include "tests/support/suite.h"

namespace spillway::deployment {

class SignInTest : public QObject {
    Q_OBJECT

    using Kind = Error::Kind;
    using Response = test::FakeRolter::Response;

    static constexpr const char* login = "POST /api/v1/auth/login";

    struct User {
        explicit User(const test::FakeRolter& server) : connection(Deployment::at(server.url()), *store, &secrets) {}

        Outcome<SignInStep> signIn(const QString& password = "pass word ") {
            return await<SignInStep>(
                [&](const auto& reply) { signInWithPassword(connection, " Me@example.test ", password, reply); });
        }

        QString kept(const Deployment& deployment) {
            return await<QString>([&](const auto& reply) { secrets.read(deployment, reply); }).value();
        }

        std::unique_ptr<Store> store = Store::inMemory();
        Secrets secrets{Secrets::Place::Memory};
        Connection connection;
    };

private Q_SLOTS:
    void aPasswordGivesATokenThatLaterConnectionsUseUntilSignOut() {
        test::FakeRolter server;
        server.token = "rolter_sess_abc";
        server.on(login, Response{.body = "{\"token\": \"rolter_sess_abc\"}",
                                  .headerLines = "Set-Cookie: session=abc; Path=/\r\n"});
        server.on("GET /api/v1/auth/me",
                  Response::json({{"user", QJsonObject{{"id", "u1"}, {"email", "Me@example.test"}}}}));
        server.on("POST /api/v1/auth/logout", Response{.status = 204});
        User user(server);
        VERIFY_OK(user.signIn());
        QCOMPARE(server.received(login).at(0).json(),
                 (QJsonObject{{"email", "Me@example.test"}, {"password", "pass word "}}));

        VERIFY_OK(await<StoredPolicy>([&](const auto& reply) { user.connection.readPolicy(reply); }));
        QCOMPARE(server.requests.back().header("cookie"), "");

        Connection later(user.connection.deployment(), *user.store, &user.secrets);
        later.refresh();
        QTRY_COMPARE(later.access().email, "Me@example.test");
        VERIFY_OK(await([&](const auto& reply) { signOut(later, reply); }));
        QCOMPARE(server.received("POST /api/v1/auth/logout").at(0).header("authorization"), "Bearer rolter_sess_abc");
        QCOMPARE(user.kept(later.deployment()), "");

        user.secrets.write(later.deployment(), "rolter_sess_def");
        server.on("POST /api/v1/auth/logout", Response{.fault = Response::Fault::Close});
        const Outcome<> untold = await([&](const auto& reply) { signOut(later, reply); });
        VERIFY_CONTAINS(untold.error().message.toStdString(), "stays valid until it expires");
        QCOMPARE(user.kept(later.deployment()), "");
    }

    void anAccountWithoutAccessReplacesOnlyATokenThatDoesNotWork() {
        test::FakeRolter server;
        User user(server);
        const QByteArray stored = await<StoredPolicy>([&](const auto& reply) {
                                      user.connection.setToken(server.token);
                                      user.connection.readPolicy(reply);
                                  })
                                      .value()
                                      .document;
        server.on(login, Response::json({{"token", "rolter_sess_member"}}));
        server.on("GET /api/v1/runtime-policy", [&](const auto& request) {
            const QByteArray credential = request.header("authorization");
            return credential == "Bearer working"   ? Response{.body = stored}
                   : credential == "Bearer expired" ? Response::error(401, "expired")
                                                    : Response::error(403, "superadmin required");
        });
        const Deployment deployment = user.connection.deployment();
        const auto signInOver = [&](const QString& kept) {
            user.secrets.write(deployment, kept);
            Connection later(deployment, *user.store, &user.secrets);
            return await<SignInStep>([&](const auto& reply) { signInWithPassword(later, "a@b", "c", reply); });
        };
        VERIFY_ERROR(signInOver("working"), Kind::Forbidden, "earlier sign-in is kept");
        QCOMPARE(user.kept(deployment), "working");
        QCOMPARE(server.received("POST /api/v1/auth/logout").at(0).header("authorization"),
                 "Bearer rolter_sess_member");
        VERIFY_OK(signInOver("expired"));
        QCOMPARE(user.kept(deployment), "rolter_sess_member");
    }

    void totpTakesASecondStep() {
        test::FakeRolter server;
        server.on(login, Response::json({{"mfa_required", true}, {"mfa_token", "rolter_mfa_1"}}));
        server.on("POST /api/v1/auth/mfa/verify", [](const auto& request) {
            return request.json() == QJsonObject{{"mfa_token", "rolter_mfa_1"}, {"code", "012345"}}
                       ? Response::json({{"token", "rolter_sess_abc"}})
                       : Response::error(401, "invalid code", "invalid_credentials");
        });
        User user(server);
        const SignInStep step = user.signIn().value();
        QVERIFY(step.needsCode() && !user.connection.api().hasToken());
        const auto verify = [&](const char* code) {
            return await<SignInStep>(
                [&](const auto& reply) { verifyCode(user.connection, step.challenge, code, reply); });
        };
        VERIFY_ERROR(verify("999999"), Kind::Refused, "code was not accepted");
        VERIFY_OK(verify(" 012 345\n"));
        QCOMPARE(user.kept(user.connection.deployment()), "rolter_sess_abc");
    }

    void eachRefusalHasItsOwnMessage() {
        const std::vector<std::tuple<Response, Kind, QString>> answers{
            {Response::error(401, "invalid email or password", "invalid_credentials"), Kind::SignInNeeded,
             "password is wrong"},
            {Response::error(403, "disabled", "password_login_disabled"), Kind::Forbidden, "turned off"},
            {Response::json({{"mfa_enrolment_required", true}}), Kind::Forbidden, "set up an authenticator"},
            {{.status = 429, .headerLines = "Retry-After: 30\r\n"}, Kind::Throttled, "30 s"},
            {Response::text(422, "missing field `password`"), Kind::Refused, "missing field"},
            {Response::json({}), Kind::NotRolter, "no token"},
            {{.fault = Response::Fault::Close}, Kind::Unreachable, "closed"}};
        for (const auto& [response, kind, part] : answers) {
            test::FakeRolter server;
            server.on(login, response);
            VERIFY_ERROR(User(server).signIn(), kind, part);
            QCOMPARE(server.received(login).size(), 1);
        }
    }

    void aServerThatIsNotRolterNeverSeesThePassword() {
        test::FakeRolter server;
        server.on("*", Response::text(200, "<html>", "text/html"));
        VERIFY_ERROR(User(server).signIn(), Kind::WebPage, "web page");
        QVERIFY(server.received(login).empty());
    }

    void aTokenIsKeptOnlyIfItWorksAndOnlyForItsAddress() {
        test::FakeRolter server;
        User user(server);
        const auto offer = [&](const QString& text) {
            return await<SignInStep>([&](const auto& reply) { signInWithToken(user.connection, text, reply); });
        };
        Deployment deployment = user.connection.deployment();
        VERIFY_ERROR(offer("wrong"), Kind::SignInNeeded, "did not accept");
        QCOMPARE(user.kept(deployment), "");
        VERIFY_OK(offer("Bearer " + server.token + '\n'));
        QVERIFY(!offer("wrong"));
        VERIFY_OK(await<StoredPolicy>([&](const auto& reply) { user.connection.readPolicy(reply); }));
        QCOMPARE(user.kept(deployment), server.token);
        deployment.url.setPath("/moved");
        QCOMPARE(user.kept(deployment), "");
    }
};

SPILLWAY_TEST(SignInTest)

} // namespace spillway::deployment

#include "sign_in_test.moc"
