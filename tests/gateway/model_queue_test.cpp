#include "gateway/models/snapshot_poller.h"
#include "tests/gateway/model_rig.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace spillway::gateway {
using namespace std::chrono_literals;

class ModelQueueTest : public QObject {
    Q_OBJECT
    using Rig = test::ModelRig;
    using Fake = test::FakeUpstream;

    static bool isIdle(Rig& rig) {
        return rig.metric("rolter_inflight_requests") == 0 &&
               rig.metric(R"(rolter_provider_inflight{provider="a"})") == 0 &&
               rig.metric(R"(rolter_provider_queue_depth{provider="a"})") == 0;
    }

private Q_SLOTS:
    void eachModeShedsInItsOwnShape_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("type");
        QTest::newRow("drop") << ", backpressure = 'drop'" << 503 << "queue_dropped" << "overloaded_error";
        QTest::newRow("block") << ", backpressure = 'block'" << 429 << "queue_timeout" << "rate_limit_error";
        QTest::newRow("error") << ", backpressure = 'error'" << 429 << "queue_full" << "rate_limit_error";
        QTest::newRow("default") << "" << 429 << "queue_full" << "rate_limit_error";
    }

    void eachModeShedsInItsOwnShape() {
        QFETCH(const QString, setting);
        QFETCH(const int, status);
        QFETCH(const QString, code);
        QFETCH(const QString, type);
        const bool blocks = code == "queue_timeout";
        Rig rig({{Fake::after(2s, Fake::answer(200))}, {Fake::answer(200)}},
                "queue = {workers = 1, capacity = 1, block_timeout_ms = 300" + setting.toStdString() + "}");
        test::Client& first = rig.send("a");
        test::Client& second = rig.send("a");
        // Its route has a healthy sibling, which a shed request must not reach.
        test::Client& third = rig.send("demo");
        QCOMPARE(rig.ask("b").endedAt, TimePoint());

        const test::Reply shed = third.await();
        QCOMPARE(shed.status, status);
        VERIFY_CONTAINS(shed.body, fmt::format(R"("code":"{}")", code.toStdString()));
        VERIFY_CONTAINS(shed.body, fmt::format(R"("param":null,"type":"{}")", type.toStdString()));
        QCOMPARE(shed.endedAt, TimePoint(blocks ? 300ms : 0ms));
        QVERIFY(shed.headers["retry-after"].empty());
        QCOMPARE(first.await().endedAt, TimePoint(2s));
        QCOMPARE(second.await().endedAt, TimePoint(4s));
        QCOMPARE(rig['a'].hits.size() + rig['b'].hits.size(), 3U);
        QCOMPARE(rig.metric("rolter_provider_queue_rejections_total"), blocks ? 0 : 1);
        QCOMPARE(rig.metric("rolter_provider_queue_timeouts_total"), blocks ? 1 : 0);
        QCOMPARE(rig.metric("rolter_retries_total"), 0);
        QCOMPARE(rig.metric("rolter_cooldowns_tripped_total"), 0);
    }

    void blockAdmitsACallerWhenAPlaceComesFree() {
        Rig rig({{Fake::after(2s, Fake::answer(200))}},
                "queue = {workers = 1, capacity = 1, backpressure = 'block', block_timeout_ms = 3000}");
        rig.send();
        rig.send();
        const test::Reply third = rig.ask();
        QCOMPARE(third.status, 200);
        QCOMPARE(third.endedAt, TimePoint(6s));
    }

    void depthAndBusyWorkersCanBeSeen() {
        Rig rig({{Fake::after(1s, Fake::answer(200))}, {Fake::hang()}}, "queue = {workers = 2, capacity = 3}");
        for (int request = 0; request < 7; ++request) {
            rig.send("a");
        }
        QCOMPARE(rig.metric(R"(rolter_provider_inflight{provider="a"})"), 2);
        QCOMPARE(rig.metric(R"(rolter_provider_queue_depth{provider="a"})"), 3);
        QCOMPARE(rig.metric(R"(rolter_provider_inflight{provider="b"})"), 0);
        QCOMPARE(rig.metric(R"(rolter_provider_queue_depth{provider="b"})"), 0);
        QCOMPARE(rig.metric("rolter_provider_queue_rejections_total"), 2);
        QCOMPARE(rig.metric("rolter_provider_queue_timeouts_total"), 0);
        rig.network.pass(3s);
        QVERIFY(isIdle(rig));
        QCOMPARE(rig.metric(R"(rolter_target_requests_total{provider="a",target="a",outcome="ok"})"), 5);
        QCOMPARE(rig.metric(R"(rolter_target_requests_total{provider="a",target="a",outcome="error"})"), 2);
        QCOMPARE(rig.metric(R"(rolter_provider_queue_wait_ms_sum{provider="a"})"), 4000);
        QCOMPARE(rig.metric(R"(rolter_request_latency_ms_sum{model="a"})"), 9000);
        QCOMPARE(rig.metric(R"(rolter_request_latency_ms_bucket{model="a",le="1000"})"), 4);
    }

    void noDisconnectOrTimeoutLeaksASlot() {
        Rig rig({{Fake::hang()}},
                "queue = {workers = 2, capacity = 2, backpressure = 'block'}\ntimeouts = {request_secs = 1}");
        rig.change([](ModelConfig& config) { config.engine.routes.back().targets.push_back({}); });
        const auto inRounds = [&](const Fake::Act& act, size_t callers, bool leave) {
            rig['a'].acts = {act};
            for (int round = 0; round < 10; ++round) {
                std::vector<test::Client*> clients(callers);
                std::ranges::generate(clients, [&] { return &rig.send(); });
                for (test::Client* client : leave ? clients : std::vector<test::Client*>()) {
                    client->leave();
                }
                rig.network.pass(10s);
            }
            return std::exchange(rig['a'].hits, {});
        };
        // Two each await headers, are queued and are blocked. Only the blocked ones are not sent.
        const auto abandoned = inRounds(Fake::hang(), 6, true);
        QCOMPARE(abandoned.size(), 40U);
        QCOMPARE(rig.metric("spillway_wasted_calls_total"), 40);
        const auto backingOff = inRounds(Fake::answer(429, "", "Retry-After: 5\r\nConnection: close\r\n"), 2, true);
        QCOMPARE(backingOff.size(), 20U);
        const auto streaming = inRounds(Fake::send(Rig::streamHead), 2, true);
        QCOMPARE(streaming.back().closedAt, streaming.back().at);
        const auto timedOut = inRounds(Fake::hang(), 2, false);
        QCOMPARE(timedOut.size(), 40U);
        QVERIFY(isIdle(rig));
        QCOMPARE(rig.metric("rolter_client_disconnects_total"), 100);
        QCOMPARE(rig.gateway->log().total(), 120U);

        rig['a'].acts = {Fake::after(100ms, Fake::answer(200))};
        for (test::Client* client : {&rig.send(), &rig.send(), &rig.send(), &rig.send()}) {
            QCOMPARE(client->await().status, 200);
        }
    }

    void backoffHoldsNoWorker() {
        Rig rig({{Fake::answer(429, "", "Retry-After: 5\r\n"), Fake::answer(200)}}, "queue = {workers = 1}");
        rig.change([](ModelConfig& config) { config.engine.routes.back().targets.push_back({}); });
        test::Client& waiting = rig.send();
        QCOMPARE(rig.ask().endedAt, TimePoint());
        waiting.leave();
        rig.network.pass(1min);
        QCOMPARE(rig['a'].hits.size(), 2U);
        QVERIFY(isIdle(rig));
    }

    void withTheQueueOffNothingWaitsAndLeavingAborts() {
        Rig rig({{Fake::hang()}}, "queue = {enabled = false, workers = 0, capacity = 0}");
        rig.send();
        rig.send();
        rig.send().leave();
        QCOMPARE(rig['a'].hits.at(2).closedAt, TimePoint());
        QCOMPARE(rig.metric(R"(rolter_provider_inflight{provider="a"})"), 2);
    }

    void aPolledSnapshotLosesNoRequestAndABadOneChangesNothing() {
        Rig rig({{Fake::after(7s, Fake::answer(200))}}, "queue = {workers = 1}");
        const auto snapshot = [&](int version, const char* queue) {
            return Fake::answer(200,
                                fmt::format(R"({{"version":{},"config":{{"server":{{"require_auth":false}},"queue":{},)"
                                            R"("providers":[{{"name":"a","kind":"openai","api_base":"{}"}}],)"
                                            R"("routes":[{{"model":"new","targets":[{{"provider":"a"}}]}}]}}}})",
                                            version, queue, rig['a'].url()));
        };
        test::Client& running = rig.send();
        test::Client& queued = rig.send();
        Fake control(rig.network, {snapshot(4, R"({"workers":3})"), snapshot(3, "{}"), snapshot(5, R"({"capacity":0})"),
                                   snapshot(6, "null"), Fake::answer(500), Fake::answer(304)});
        const SnapshotPoller poller(rig.network.loop, *rig.gateway,
                                    {.controlPlane = {.address = control.address()}, .token = "t"});
        rig.network.pass(1ms);
        QCOMPARE(control.hits.at(1).head.target, "/internal/snapshot?version=4");
        QCOMPARE(rig.ask("new").endedAt, TimePoint(7001ms));
        QCOMPARE(running.await().status, 200);
        QCOMPARE(queued.await().status, 200);
        rig.network.pass(1min);
        QCOMPARE(rig.metric("rolter_config_version"), 4);
        QCOMPARE(rig.metric("rolter_config_reload_failures_total"), 3);
        QCOMPARE(rig.gateway->status().upstreams.at(0).workers, 3);
    }

    void theLogKeepsFailuresThroughAFloodOfSuccesses() {
        RequestLog log;
        for (int request = 0; request < 5000; ++request) {
            RequestRecord record{.status = request == 0 ? 503 : 200};
            log.add(record);
        }
        QCOMPARE(log.since(0).size(), RequestLog::keptOfEachKind + 1);
        QCOMPARE(log.since(0).front().status, 503);
        QCOMPARE(log.since(4999).at(0).number, 5000U);
    }
};

SPILLWAY_TEST(ModelQueueTest)

} // namespace spillway::gateway

#include "model_queue_test.moc"
