#include "monitor/sources/monitor.h"
#include "tests/interop/real_gateway.h"
#include "tests/sandbox/quick_options.h"
#include "tests/support/fake_rolter.h"
#include "tests/support/suite.h"
#include "tests/support/web.h"

namespace spillway::interop {

class RealGatewayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRealGatewayPollsTheSandboxAndAppliesASavedPolicy() {
        const QTemporaryDir directory;
        const auto running =
            sandbox::Sandbox::start(test::quickOptions(directory, R"({"queue_block_ms": 999999})")).value();
        const sandbox::Endpoints& endpoints = running->endpoints();
        test::RealGateway gateway(endpoints.controlUrl, endpoints.tokens.superadmin, "real");
        VERIFY_STARTS(gateway);
        QTRY_COMPARE_WITH_TIMEOUT(gateway.configVersion(), 1, 15'000);

        test::ApiClient client(deployment::Deployment::sandbox(endpoints.controlUrl), endpoints.tokens.operatorRole);
        client.connection.setWatching(true);
        VERIFY_OK(client.save(policy::Field::Workers, 1));
        VERIFY_OK(client.save(policy::Field::Capacity, 1));
        VERIFY_OK(client.save(policy::Field::Backpressure, policy::Value(policy::Backpressure::Drop)));
        QTRY_VERIFY_WITH_TIMEOUT(
            client.connection.fleet().configVersion == 4 && client.connection.fleet().convergedGateways() == 2, 15'000);
        QCOMPARE(gateway.configVersion(), 4);

        // One call to each provider first: simultaneous first calls can each make a queue.
        QCOMPARE(test::send(test::chat(gateway.url())).status, 200);
        QCOMPARE(test::send(test::chat(gateway.url())).status, 200);
        running->setProviderDelay(std::chrono::seconds(1));
        int dropped = 0;
        for (const test::WebAnswer& answer : test::sendTogether(std::vector(10, test::chat(gateway.url())))) {
            dropped += answer.status == 503 && answer.json()["error"]["code"] == "queue_dropped" ? 1 : 0;
        }
        // Two providers hold one call and one waiter each. A worker that is slow to wake loses its waiter.
        QVERIFY2(dropped >= 6 && dropped <= 8, qPrintable(QString::number(dropped)));
    }

    void theMonitorReadsARealGatewayAndFindsWhatItCountsNowhere() {
        test::FakeRolter provider;
        provider.on("*", [](const auto& request) {
            return test::FakeRolter::Response{.status = request.body.contains("broken") ? 503 : 200, .body = "{}"};
        });
        QByteArray config =
            "[[providers]]\nname = 'a'\nkind = 'openai_compatible'\napi_base = '" + provider.url().toEncoded() + "'\n";
        for (const char* model : {"demo", "broken"}) {
            config += "[[routes]]\nmodel = '" + QByteArray(model) + "'\ntargets = [{provider = 'a'}]\n";
        }
        test::RealGateway gateway(config);
        VERIFY_STARTS(gateway);
        deployment::Deployment target = deployment::Deployment::at(gateway.url());
        target.gateways = {gateway.metricsUrl()};
        test::ApiClient client(target, {});
        VERIFY_ERROR(client.read(), deployment::Error::Kind::GatewayUrl, "is a gateway");

        const monitor::Monitor watching(
            client.connection, monitor::openSource(client.connection, {.interval = std::chrono::milliseconds(250)}));
        const monitor::Present& present = watching.source().present();
        QTRY_VERIFY(!present.readings.empty());
        // Sends the calls, and sums up the reads from just before them to just after.
        const auto observe = [&](const std::vector<test::WebCall>& calls) {
            const monitor::WallTime from = present.now;
            test::sendTogether(calls);
            const auto sent = std::chrono::system_clock::now();
            const bool read = QTest::qWaitFor([&] { return present.readings.back()->to > sent; });
            return read ? monitor::Ledger::of(joined(within(present.readings, from)).counts) : monitor::Ledger();
        };
        std::vector calls(5, test::chat(gateway.url()));
        calls.push_back({gateway.url().resolved(QUrl("/v1/models"))});

        const monitor::Ledger good = observe(calls);
        QCOMPARE(good.succeeded, 5);
        QCOMPARE(good.lost(), 0);
        QTRY_COMPARE(watching.diagnosis().state, monitor::State::Healthy);

        const monitor::Ledger bad = observe(std::vector(5, test::chat(gateway.url(), "broken")));
        QCOMPARE(bad.lost(), 5);
        QTRY_COMPARE(watching.diagnosis().state, monitor::State::Failing);
        const auto check = deployment::await<deployment::ReleaseCheck>(
            [&](const auto& reply) { client.connection.readRelease(reply); });
        QCOMPARE(check->basis, deployment::ReleaseCheck::Basis::Metrics);
        QCOMPARE(bad.noTarget, check->release() == engine::Release::V010 ? 5 : 0);

        VERIFY_STARTS(gateway);
        QTRY_VERIFY(present.gateways[0].restartedAt);
    }
};

SPILLWAY_TEST(RealGatewayTest)

} // namespace spillway::interop

#include "real_gateway_test.moc"
