#include "http/loop_thread.h"
#include "scripted/scripted_provider.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/web.h"

#include <QTimer>

namespace spillway::cli {
using namespace std::chrono_literals;

class GatewayCommandTest : public QObject {
    Q_OBJECT

    struct Provider {
        explicit Provider(const std::vector<lab::Answer>& answers) {
            thread.call(
                [&] { server = std::move(lab::ScriptedProvider::start(thread.loop(), lab::inTurn(answers)).value()); });
        }
        ~Provider() {
            thread.call([this] { server.reset(); });
        }
        Q_DISABLE_COPY_MOVE(Provider)

        [[nodiscard]] uint64_t calls() {
            uint64_t count = 0;
            thread.call([&] { count = server->calls(); });
            return count;
        }
        [[nodiscard]] QByteArray url() const { return QByteArray::fromStdString(server->url().origin()); }
        [[nodiscard]] QByteArray toml() const {
            return "server = {host = '0.0.0.0', port = 0}\n[[providers]]\nname = 'p'\nkind = 'openai'\napi_base = '" +
                   url() +
                   "'\napi_key = 'sk-secret'\n[[routes]]\nmodel = 'demo'\nstrategy = 'fastest'\ntargets = [{provider = "
                   "'p'}]";
        }

        http::LoopThread thread;
        std::unique_ptr<lab::ScriptedProvider> server;
    };

    static QUrl urlOf(test::Process& gateway) {
        return QJsonDocument::fromJson(gateway.readLine())["gateway_url"].toString();
    }

private Q_SLOTS:
    void modelRoutesRunOnLoopbackAndDrainOnSigterm() {
        const Provider provider({{.headersAfter = 700ms}});
        const test::Spillwayctl shell;
        test::putFile(shell.home, "rolter.toml", provider.toml());
        const auto gateway = shell.start({"gateway", "--config", "rolter.toml"});
        const QUrl url = urlOf(*gateway);
        QCOMPARE(url.host(), "127.0.0.1");
        VERIFY_RUN(shell.run({"gateway", "--config", "rolter.toml", "--listen", url.authority()}), 3,
                   "using that port");
        QTimer::singleShot(0, &gateway->process, [&] {
            QTRY_VERIFY(test::send({url.resolved(QUrl("/metrics"))}).body.contains("\nrolter_inflight_requests 1\n"));
            gateway->process.terminate();
        });
        QCOMPARE(test::send(test::chat(url)).status, 200);
        QCOMPARE(gateway->wait(), 0);
        const std::string notes = gateway->process.readAllStandardError().toStdString();
        VERIFY_CONTAINS(notes, "rolter.toml:9: routes[0].strategy: The strategy “fastest” is approximated");
        QVERIFY(notes.find("sk-secret") == std::string::npos);
    }

    void policyAndReleaseChangeTheOutcome() {
        const Provider provider({lab::Answer{.status = 500}});
        const test::Spillwayctl shell;
        test::putFile(shell.home, "rolter.toml", provider.toml());
        test::putFile(shell.home, "none.json", "{\"retry_max_retries\": 0}");
        const auto answer = [&](const QStringList& more) {
            const auto gateway = shell.start(QStringList{"gateway", "--config", "rolter.toml"} + more);
            return test::send(test::chat(urlOf(*gateway))).body.toStdString();
        };
        VERIFY_CONTAINS(answer({}), "upstream_unavailable");
        VERIFY_CONTAINS(answer({"--release", "0.1.0"}), "no target selected");
        VERIFY_CONTAINS(answer({"--policy", "none.json"}), "scripted 500");
        test::putFile(shell.home, "bad.json", "{\"queue_workers\": 0}");
        VERIFY_RUN(shell.run({"gateway", "--config", "rolter.toml", "--policy", "bad.json"}), 2, "queue_workers");
    }

    void aChainRunsAndDrainsAndABadOneIsExplained() {
        Provider provider({{.status = 503}, {.headersAfter = 700ms}});
        const test::Spillwayctl shell;
        const QByteArray chain =
            "server:\n http:\n  routers: {r: {path: /*, middlewares: [again, s]}}\n  middlewares:\n"
            "   s: {service: {loadbalancer: {servers: ['" +
            provider.url() + "']}}}\n   again: ";
        test::putFile(shell.home, "chain.yaml", chain + "{retry: {}}");
        const auto gateway = shell.start({"gateway", "--config", "chain.yaml", "--listen", ":0"});
        const QUrl url = urlOf(*gateway);
        QTimer::singleShot(0, &gateway->process, [&] {
            QTRY_COMPARE(provider.calls(), 2U);
            gateway->process.terminate();
        });
        QCOMPARE(test::send({url}).status, 200);
        QCOMPARE(gateway->wait(), 0);
        VERIFY_RUN(shell.run({"gateway", "--config", "chain.yaml", "--check"}), 0, "never retries a POST");
        VERIFY_RUN(shell.run({"gateway", "--config", "chain.yaml", "--release", "0.1.0"}), 2, "are for a rolter.toml");
        test::putFile(shell.home, "bad.yaml", chain + "{retry: {max_interval: 2}}");
        VERIFY_RUN(shell.run({"gateway", "--config", "bad.yaml"}), 2, "bad.yaml:6: server.http.middlewares.again");
        VERIFY_RUN(shell.run({"gateway", "--config", "absent.toml"}), 2, "No such file");
    }
};

SPILLWAY_TEST(GatewayCommandTest)

} // namespace spillway::cli

#include "gateway_command_test.moc"
