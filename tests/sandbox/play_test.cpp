#include "lab/rehearsal.h"
#include "scenario/examples.h"
#include "scenario/scenario_file.h"
#include "tests/sandbox/quick_options.h"
#include "tests/support/suite.h"
#include "tests/support/web.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <atomic>

namespace spillway::sandbox {

class PlayTest : public QObject {
    Q_OBJECT

    struct Stage {
        explicit Stage(const QByteArray& policy = R"({"retry_max_retries": 0})")
            : sandbox(Sandbox::start(test::quickOptions(directory, policy)).value()) {}

        [[nodiscard]] test::WebCall api(const QString& path) const {
            return {.url = sandbox->endpoints().controlUrl.toString() + path,
                    .token = sandbox->endpoints().tokens.operatorRole};
        }
        [[nodiscard]] QJsonDocument config() const { return test::send(api("/api/v1/config")).json(); }
        [[nodiscard]] int metric(const QString& name) const {
            const QString page = QString::fromUtf8(test::send(api("/gw/metrics")).body);
            return QRegularExpression("\nrolter_" + name + " (\\d+)\n").match(page).captured(1).toInt();
        }
        [[nodiscard]] int ask(const QByteArray& model) const {
            return test::send(test::chat(sandbox->endpoints().gatewayUrl, model)).status;
        }

        QTemporaryDir directory;
        std::unique_ptr<Sandbox> sandbox;
    };

    static Script script(const std::string& traffic, const std::string& provider = "headers_after: 1ms",
                         const std::string& duration = "1m") {
        return scriptFor(lab::parseScenario("version: 1\nduration: " + duration + "\ncooldown: {base: 0s}\n" +
                                            "traffic: [{model: chat, caller: {retries: 0}, " + traffic +
                                            "}]\nroutes: {chat: [gpu]}\nproviders: {gpu: {" + provider + "}}\n")
                             .value())
            .value();
    }

private Q_SLOTS:
    void itTakesTheScenariosRoutesObeysSavesAndGoesBack() {
        const Stage stage;
        QVERIFY(!stage.sandbox->playState());
        QVERIFY(stage.sandbox->play(script("rate: 50")));
        QCOMPARE(stage.config()["routes"][0]["model"], "chat");
        QCOMPARE(stage.config()["providers"][0]["name"], "gpu");
        QCOMPARE(stage.config()["retry"]["max_retries"], 0);
        QTRY_VERIFY(stage.metric("requests_total") > 5);
        QCOMPARE(stage.ask("chat"), 200);
        QCOMPARE(stage.ask("demo"), 404);

        test::WebCall save = stage.api("/api/v1/runtime-policy");
        QJsonObject policy = test::send(save).json().object();
        policy["queue_workers"] = 3;
        save.method = "PUT";
        save.body = QJsonDocument(policy).toJson();
        QCOMPARE(test::send(save).status, 200);
        QTRY_COMPARE(stage.metric("config_version"), 3);
        QCOMPARE(stage.config()["queue"]["workers"], 3);
        QCOMPARE(stage.ask("chat"), 200);

        stage.sandbox->stopPlaying();
        QVERIFY(!stage.sandbox->playState());
        QCOMPARE(stage.config()["routes"][0]["model"], "demo");
        QCOMPARE(stage.config()["queue"]["workers"], 3);
        QCOMPARE(stage.ask("demo"), 200);
        QVERIFY(!stage.sandbox->setBreakage("gpu", Breakage::Hang));
    }

    void aProviderIsBrokenAndMended() {
        const Stage stage;
        QVERIFY(stage.sandbox->play(script("rate: 20", "headers_after: 1ms, faults: [{status: 400}]")));
        QCOMPARE(stage.sandbox->playState()->providers[0].fault->status, 400);
        QCOMPARE(stage.ask("chat"), 400);
        for (const auto& [breakage, status] :
             {std::pair(Breakage::Unavailable, 503), {Breakage::RateLimited, 429}, {Breakage::Refuse, 502}}) {
            QVERIFY(stage.sandbox->setBreakage("gpu", breakage));
            QVERIFY(stage.sandbox->playState()->providers[0].fault == faultOf(breakage));
            QCOMPARE(stage.ask("chat"), status);
        }
        QVERIFY(stage.sandbox->setBreakage("gpu", Breakage::Hang));
        QTRY_VERIFY(stage.metric("inflight_requests") > 8);
        QVERIFY(stage.sandbox->setBreakage("gpu", std::nullopt));
        QVERIFY(!stage.sandbox->playState()->providers[0].fault);
        QCOMPARE(stage.ask("chat"), 200);
        QVERIFY(QTest::qWaitFor([&] { return stage.metric("inflight_requests") == 0; }));
        QVERIFY(!stage.sandbox->setBreakage("primary", Breakage::Hang));
    }

    void aPlayEndsByItselfAndAnotherCanFollow() {
        std::atomic<bool> ended = false;
        const Stage stage;
        QVERIFY(stage.sandbox->play(scriptFor(demoScenario()).value()));
        QVERIFY(stage.sandbox->play(script("rate: 20", "headers_after: 1ms", "1s"), [&] { ended = true; }));
        QTRY_VERIFY(ended);
        QVERIFY(!stage.sandbox->playState());
        QCOMPARE(stage.config()["routes"].toArray().size(), 1);
        QCOMPARE(stage.ask("demo"), 200);
    }

    void aPeakIsCutToTheLimit() {
        const Stage stage;
        QVERIFY(stage.sandbox->play(script("rate: 0, bursts: [{at: 0s, requests: 5000}]")));
        QTRY_VERIFY(stage.sandbox->playState()->leftOut > 4000);
        QTRY_COMPARE(stage.metric("requests_total") + stage.sandbox->playState()->leftOut, 5000);
    }

    void aScenarioIsFittedToOneGatewayAndAnHour() {
        lab::Scenario outage = lab::exampleWithId("provider-outage")->scenario();
        outage.duration = std::chrono::hours(5);
        const Script fitted = scriptFor(outage).value();
        QCOMPARE(fitted.scenario.expectedRequests(), 20.0 * 3600);
        QCOMPARE(fitted.scenario.providers[0].maxConcurrency, 48);
        QCOMPARE(fitted.notices.size(), 2U);
        QVERIFY(!scriptFor(outage.withTraffic(11)));
        for (const lab::Example& example : lab::examples()) {
            QVERIFY(scriptFor(example.scenario()));
        }
    }

    void theDemoIsHealthyAndEveryBreakageLosesRequestsWithinSeconds() {
        const auto success = [](const lab::Scenario& scenario) {
            return lab::rehearse(scenario, {{}}).value().runs[0].total.success();
        };
        QCOMPARE(success(demoScenario()), 1.0);
        for (const size_t provider : {0U, 1U}) {
            for (const Breakage breakage : breakages) {
                lab::Scenario broken = demoScenario();
                broken.duration = std::chrono::seconds(10);
                broken.providers[provider].faults = {faultOf(breakage)};
                QVERIFY(success(broken) < 0.9);
            }
        }
    }
};

SPILLWAY_TEST(PlayTest)

} // namespace spillway::sandbox

#include "play_test.moc"
