#include "deployment/client/concealment.h"
#include "deployment/history/store.h"
#include "monitor/sources/deployment_setup.h"
#include "monitor/sources/monitor.h"
#include "tests/support/fake_rolter.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace spillway::monitor {

class MonitorTest : public QObject {
    Q_OBJECT

    using Response = test::FakeRolter::Response;
    using Deployment = deployment::Deployment;
    static inline const SourceOptions quick{.interval = std::chrono::milliseconds(50)};

private Q_SLOTS:
    void prometheusTextIsReadWhateverItsLabelsHold() {
        const QByteArray text = "# HELP rolter_requests_total all\r\n"
                                "rolter_requests_total 4.6e1 1700000000\r\n"
                                "rolter_requests_total_other 9\nother_series 1\nrolter_retries_total NaN\n"
                                "rolter_provider_queue_depth{provider=\"a} \\\"1,le=\\\\\"} 3\n"
                                "rolter_provider_queue_depth{ provider=\"b\", } 2\n"
                                "rolter_provider_queue_depth{provider=\"cut\n"
                                "# TYPE rolter_provider_inflight gauge\n"
                                "rolter_target_requests_total{outcome=\"ok\",provider=\"a\"} 16\n"
                                "rolter_target_requests_total{provider=\"ok\",outcome=\"error\"} 3\n"
                                "rolter_request_latency_ms_bucket{model=\"a\",le=\"25.0\"} 5\n"
                                "rolter_request_latency_ms_bucket{model=\"b\",le=\"25\"} 1\n"
                                "rolter_request_latency_ms_bucket{model=\"b\",le=\"+Inf\"} 8";
        const metrics::Counts counts = metrics::readPage(text.toStdString()).value().counts;
        QCOMPARE(counts.requests, 46);
        QCOMPARE(counts.retries, 0);
        QCOMPARE(counts.queues.at("a} \"1,le=\\").waiting.last, 3);
        QCOMPARE(counts.queues.at("b").waiting.last, 2);
        QVERIFY(counts.showsQueues);
        QCOMPARE(counts.targets.at({"a", ""}).ok, 16);
        QCOMPARE(counts.targets.at({"ok", ""}).errors, 3);
        QCOMPARE(counts.times().latency.counts[4], 6);
        QCOMPARE(counts.times().latency.count(), 8);
        QVERIFY(!metrics::readPage("go_goroutines 5\n"));
        QVERIFY(rc::check([&] {
            const auto cut = *rc::gen::resize(100, rc::gen::inRange<qsizetype>(70, text.size()));
            const std::string noise = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("\"\\{}=, a1")));
            RC_ASSERT(metrics::readPage(text.left(cut).toStdString() + noise).value().counts.requests == 46.0);
        }));
    }

    void noPagesEverGiveANegativeCountOrASpike() {
        QVERIFY(rc::check([](const std::vector<std::pair<uint8_t, uint8_t>>& steps) {
            FleetReader fleet(std::chrono::seconds(1));
            WallTime time(std::chrono::hours(1));
            double total = 1e9;
            for (const auto& [event, requests] : steps) {
                time += std::chrono::seconds(event % 7 == 0 ? (event % 9) - 2 : 1);
                total = (event % 5 == 0 ? 0 : total) + requests;
                fleet.take("one", time, std::make_shared<metrics::Page>(metrics::Page{{.requests = total}}));
                const auto reading = fleet.endRound(time);
                RC_ASSERT((!reading ||
                           (reading->counts.requests >= 0 && reading->counts.requests < 256 * reading->seconds())));
            }
        }));
    }

    void gatewaysAreScrapedOverHttpAndASilentOneHoldsNobodyUp() {
        test::FakeRolter server;
        int reads = 0;
        const auto secret = deployment::conceal("an-echoed-secret");
        server.on("GET /one", [&](const auto&) {
            return Response::text(200, "rolter_provider_inflight{provider=\"a an-echoed-secret\"} 1\n"
                                       "rolter_provider_queue_depth{provider=\"a an-echoed-secret\"} 4\n"
                                       "rolter_requests_total " +
                                           QByteArray::number(++reads));
        });
        server.on("GET /silent", Response{.fault = Response::Fault::Silence});
        Deployment target = Deployment::at(server.url());
        for (const char* path : {"/one", "/silent", "/absent"}) {
            target.gateways << server.url().resolved(QUrl(path));
        }
        test::ApiClient client(target, server.token);
        VERIFY_OK(client.read());
        const Monitor monitor(client.connection, openSource(client.connection, quick));
        QTRY_VERIFY(monitor.status()->present.readings.size() > 4);
        const Present present = monitor.status()->present;
        QVERIFY(present.readings.back()->partial);
        QCOMPARE(present.readings.back()->counts.queues.at("a …").waiting.last, 4);
        QVERIFY(!present.gateways[0].error && present.gateways[2].error);
        QVERIFY(monitor.diagnosis().state >= State::Unknown);
        QCOMPARE(server.received("GET /silent").size(), 1);
        using deployment::ReleaseCheck;
        QCOMPARE(client.connection.release(), (ReleaseCheck{engine::Release::V010, ReleaseCheck::Basis::Load}));

        const auto range = deployment::await<Readings>([&](const auto& reply) {
            monitor.source().read(present.now - std::chrono::hours(1), present.now, std::chrono::hours(1), reply);
        });
        QVERIFY(range->size() <= 2);
        QCOMPARE(joined(*range).counts.requests, joined(present.readings).counts.requests);
    }

    void aControlPlaneThatRelaysNoMetricsSaysWhatToDo() {
        test::FakeRolter server;
        server.on("GET /gw/metrics", Response::error(502, "gateway unreachable"));
        test::ApiClient client(server);
        const Monitor monitor(client.connection, openSource(client.connection));
        QTRY_VERIFY(!monitor.diagnosis().causes.empty());
        QVERIFY(QString::fromStdString(monitor.diagnosis().causes[0].text).contains("Add your gateways' addresses"));
        QCOMPARE(monitor.diagnosis().state, State::Unknown);
    }

    void theSetupSpellsNamesAsTheMetricsDoAndKnowsBreakers() {
        test::FakeRolter server;
        server.on("GET /api/v1/config", Response{.body = R"({"breaker": {"enabled": true},
            "providers": [{"name": "shared"}, {"name": "shared"}, {"name": "seen"}, {"name": "spare"}],
            "routes": [{"model": "chat", "tenancy": {"org_id": "o1"}, "targets": [
                           {"provider": "shared", "model": "gpt"}, {"provider": "seen"},
                           {"provider": "spare", "takes_over": ["timeout"]}]},
                       {"model": "split", "targets": [{"provider": "seen"}],
                        "variants": [{"targets": [{"provider": "spare"}]}]}]})"});
        server.on("GET /api/v1/breaker-state", Response{.body = R"({"targets": [
            {"org_id": "o1", "model": "chat", "provider": "shared", "upstream_model": "gpt", "state": "open"},
            {"org_id": "o2", "model": "chat", "provider": "seen", "upstream_model": "chat", "state": "open"}]})"});
        server.on("GET /gw/metrics",
                  Response::text(200, "rolter_requests_total 0\nrolter_provider_inflight{provider=\"seen@o1\"} 0\n"));
        test::ApiClient client(server);
        client.connection.refresh();
        const Monitor monitor(client.connection, openSource(client.connection, quick));
        QTRY_VERIFY(monitor.status()->setup.routes.contains("chat") &&
                    monitor.status()->setup.routes.at("chat")[0].breaker);
        const Setup setup = monitor.status()->setup;
        const auto& chat = setup.routes.at("chat");
        QVERIFY(chat.at(0).name == metrics::TargetName({"shared@o1", "gpt"}));
        QVERIFY(chat.at(1).name == metrics::TargetName({"seen@o1", "chat"}));
        QVERIFY(chat[0].breaker == Setup::Breaker::Open && chat[1].breaker == Setup::Breaker::Closed);
        QVERIFY(!chat[1].isStandby && chat.at(2).isStandby);
        QCOMPARE(setup.routes.at("split").size(), 1);
        QCOMPARE(setup.routes.at("split")[0].name.provider, "spare");
    }

    void eachDeploymentKeepsItsObjectiveAndSoDoesTheSandbox() {
        const auto store = deployment::Store::inMemory();
        const objective::Objective goal{.success = 0.995, .p99 = std::chrono::milliseconds(8250)};
        Deployment sandbox = store->sandbox({});
        QVERIFY(sandbox.objective.empty());
        sandbox.objective = goal;
        QVERIFY(store->save(sandbox) && store->save({.name = "eu", .objective = goal}));
        QCOMPARE(store->deployments()->size(), 1);
        QVERIFY(store->deployments()->front().objective == goal && store->sandbox({}).objective == goal);
    }
};

SPILLWAY_TEST(MonitorTest)

} // namespace spillway::monitor

#include "monitor_test.moc"
