#include "http/loop_thread.h"
#include "scripted/scripted_provider.h"
#include "test_gateway/behaviour.h"
#include "test_gateway/snippets.h"
#include "test_gateway/test_gateway.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <rapidcheck.h>

namespace spillway::lab {
using namespace std::chrono_literals;

class TestGatewayTest : public QObject {
    Q_OBJECT

    struct Rig {
        /// Takes snapshots until the condition holds.
        bool reaches(const std::function<bool()>& condition) {
            return QTest::qWaitFor(
                [&] {
                    if (const auto snapshot = gateway.takeSnapshot()) {
                        state = snapshot->state;
                        records.insert(records.end(), snapshot->records.begin(), snapshot->records.end());
                    }
                    return condition();
                },
                20'000);
        }

        bool hasEnded(uint64_t requests) {
            return reaches([&] { return state.totals.requests == requests && !state.burst.isRunning; });
        }

        void script(const char* name, Behaviour behaviour, std::string_view detail = {}) {
            gateway.setAnswers(name, answersFor(behaviour, detail).value());
        }

        TestGateway gateway{[] {}};
        TestGatewayState state;
        std::vector<gateway::RequestRecord> records;
    };

    /// Stands for a provider that costs money, and notes the key of each call.
    class Outsider {
    public:
        Outsider() {
            m_thread.call([this] {
                const auto script = [this](const http::RequestHead& request) {
                    m_keys.emplace_back(request.headers[http::Field::Authorization]);
                    return Answer();
                };
                m_provider = std::move(ScriptedProvider::start(m_thread.loop(), script).value());
                url = m_provider->url();
            });
        }
        ~Outsider() {
            m_thread.call([this] { m_provider.reset(); });
        }

        std::vector<std::string> keys() {
            std::vector<std::string> copy;
            m_thread.call([&] { copy = m_keys; });
            return copy;
        }

        http::Url url;

    private:
        http::LoopThread m_thread;
        std::unique_ptr<ScriptedProvider> m_provider;
        std::vector<std::string> m_keys;
    };

    static GatewaySetup policySetup(const std::vector<PolicyProvider>& providers, UpstreamNames real = {}) {
        GatewaySetup setup = setupForPolicy({}, engine::Release::Documented, providers);
        setup.real = std::move(real);
        return setup;
    }

    static GatewaySetup chainSetup(const std::string& routerKeys = "path: /*") {
        const std::string yaml = "server: {http: {middlewares: {again: {retry: {initial_interval: 1ms}}, "
                                 "out: {service: {loadbalancer: {servers: [{url: 'http://localhost:1'}]}}}}, "
                                 "routers: {api: {middlewares: [again, out], " +
                                 routerKeys + "}}}}";
        return {gateway::parseChainConfig(yaml).value()};
    }

    static BurstOrder orderFor(const GatewaySetup& setup, int64_t count = 1, int64_t atOnce = 1) {
        return {{destinationsOf(setup).front()}, count, atOnce};
    }

private Q_SLOTS:
    void eachBehaviourShowsInTheTrace() {
        Rig rig;
        const GatewaySetup setup = chainSetup();
        rig.gateway.run(setup);
        const auto play = [&](Behaviour behaviour, std::string_view detail) {
            rig.script("localhost:1", behaviour, detail);
            rig.gateway.send(orderFor(setup));
            return rig.hasEnded(rig.state.totals.requests + 1) ? rig.records.back()
                                                               : gateway::RequestRecord{.trace = {{}}};
        };
        QCOMPARE(play(Behaviour::RateLimited, "1s").status, 429);
        QCOMPARE(play(Behaviour::Unavailable, {}).trace.front().reason, engine::Reason::MethodNeedsKey);
        QCOMPARE(play(Behaviour::Reset, {}).trace.front().fault, engine::Fault::Closed);
        QCOMPARE(play(Behaviour::CutStream, {}).ending, gateway::RequestRecord::Ending::Cut);
        const gateway::RequestRecord slow = play(Behaviour::Slow, "60 ms");
        QVERIFY(slow.succeeded() && slow.end - slow.start >= 60ms);
        QCOMPARE(slow.trace.front().place, "localhost:1");

        rig.script("localhost:1", Behaviour::Sequence, "503, 503, 200");
        BurstOrder keyed = orderFor(setup);
        keyed.request.isKeyed = true;
        rig.gateway.send(keyed);
        QVERIFY(rig.hasEnded(6));
        QCOMPARE(rig.records.back().attempts(), 3);
        QCOMPARE(rig.state.totals, (TestTotals{.requests = 6, .succeeded = 2, .retries = 2}));
    }

    void badDetailsNameTheirCause() {
        VERIFY_CONTAINS(answersFor(Behaviour::Sequence, "503, 99").error(), "“99”");
        VERIFY_CONTAINS(answersFor(Behaviour::Sequence, " , ").error(), "such as");
        QVERIFY(!answersFor(Behaviour::Slow, "5"));
        QCOMPARE(answersFor(Behaviour::Sequence, "[503;HANG  200]").value().size(), 3U);
    }

    void aHangingProviderFillsItsQueueAndSheds() {
        Rig rig;
        const GatewaySetup setup{
            gateway::parseRolterToml("queue = {workers = 2, capacity = 3}\n"
                                     "providers = [{name = 'only', kind = 'openai', api_base = 'http://localhost:1'}]\n"
                                     "routes = [{model = 'm', targets = [{provider = 'only'}]}]\n"
                                     "virtual_keys = [{key = 'caller'}]")
                .value()};
        rig.script("only", Behaviour::Hanging);
        rig.gateway.run(setup);
        rig.gateway.send(orderFor(setup, 9, 9));
        QVERIFY(rig.reaches([&] { return rig.state.totals.shed == 4 && rig.state.burst.failed == 4; }));
        const gateway::UpstreamStatus& only = rig.state.upstreams.at(0);
        QCOMPARE(std::tuple(only.busy, only.depth, only.rejections), std::tuple(2, 3, 4U));
        rig.gateway.stop();
        QVERIFY(rig.reaches([&] { return !rig.state.isRunning() && !rig.state.burst.isRunning; }));
    }

    void theUrlAndTheNumbersOutlastAChangeOfKind() {
        Rig rig;
        GatewaySetup setup = policySetup({{"primary"}});
        rig.gateway.run(setup);
        rig.gateway.send(orderFor(setup));
        QVERIFY(rig.hasEnded(1));
        const std::vector<std::string> urls = rig.state.urls;
        setup = chainSetup("path: '/{tenant}/v1/*', host: '*.example.test'");
        rig.gateway.run(setup);
        rig.gateway.send(orderFor(setup));
        QVERIFY(rig.hasEnded(2));
        QCOMPARE(rig.state.urls, urls);
        QCOMPARE(rig.records.back().number, 2U);
        QCOMPARE(rig.records.back().path, "/1/v1/chat/completions");
        QCOMPARE(rig.records.back().status, 200);
    }

    void aTakenPortIsNamed() {
        const Outsider holder;
        Rig rig;
        rig.gateway.run(policySetup({{"primary"}}), holder.url.address.port);
        QVERIFY(rig.reaches([&] { return !rig.state.failure.empty(); }));
        VERIFY_CONTAINS(rig.state.failure, std::to_string(holder.url.address.port));
        QVERIFY(!rig.state.isRunning());
    }

    void aBurstReachesARealProviderOnlyCappedAndAgreed() {
        qputenv("SPILLWAY_TEST_KEY", "sk-from-environment");
        Outsider real;
        Rig rig;
        const std::vector<PolicyProvider> providers{{"paid", real.url.origin() + "/v1", "m", "SPILLWAY_TEST_KEY"}};
        const GatewaySetup setup = policySetup(providers, {"paid"});
        BurstOrder agreed = orderFor(setup, BurstOrder::maxRealCount + 1);
        agreed.agreed = {"paid"};
        for (const BurstOrder& order : {orderFor(setup, 2), agreed}) {
            rig.gateway.run(setup);
            rig.gateway.send(order);
            QVERIFY(rig.reaches([&] { return !rig.state.refusal.empty(); }));
            rig.gateway.stop();
            QVERIFY(rig.reaches([&] { return !rig.state.isRunning(); }));
        }
        QVERIFY(real.keys().empty());

        rig.gateway.run(setup);
        agreed.count = BurstOrder::maxRealCount;
        rig.gateway.send(agreed);
        QVERIFY(rig.hasEnded(20));
        QCOMPARE(real.keys(), std::vector<std::string>(20, "Bearer sk-from-environment"));

        // A large burst to its stand-in must not follow a switch to the real thing.
        rig.gateway.run(policySetup(providers));
        rig.gateway.send(orderFor(setup, 100'000, 20));
        rig.gateway.run(setup);
        QVERIFY(rig.reaches([&] { return !rig.state.refusal.empty() && rig.state.open == 0; }));
        QVERIFY(!rig.state.burst.isRunning);
        QCOMPARE(real.keys().size(), 20U);
    }

    void aKeyInAFileIsNeverSent() {
        Outsider real;
        const GatewaySetup setup{
            gateway::parseRolterToml("providers = [{name = 'p', kind = 'openai', api_key = 'sk-file', api_base = '" +
                                     real.url.origin() + "'}]\nroutes = [{model = 'm', targets = [{provider = 'p'}]}]")
                .value(),
            {"p"}};
        VERIFY_CONTAINS(upstreamsOf(setup).at(0).keyProblem, "api_key_env");
        Rig rig;
        rig.gateway.run(setup);
        rig.gateway.send(orderFor(setup));
        QVERIFY(rig.hasEnded(1));
        QCOMPARE(real.keys(), std::vector<std::string>{""});
        QVERIFY(keyFromEnvironment("sk-pasted").error().find("sk-pasted") == std::string::npos);
    }

    void theShellHandsCurlOutsideTextUnchanged() {
        const TestRequest request{
            .to = {.model = "it's \"$(echo x)\" `echo y` \\ !\n", .path = "a b'$x[1]", .host = "h'$x"},
            .keyVariable = "KEY"};
        const std::string script =
            "KEY=k; curl() { printf '%s\\n' \"$@\"; }; " + snippetFor(SnippetKind::Curl, "http://g", request);
        QProcess shell;
        shell.start("sh", {"-c", QString::fromStdString(script)});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.readAll().toStdString(),
                 "-i\nhttp://g/a%20b'$x%5B1%5D\n-H\nHost: h'$x\n-H\nContent-Type: application/json\n"
                 "-H\nAuthorization: Bearer k\n-d\n" +
                     request.body() + '\n');
        QCOMPARE(parseJson(request.body()).value().children.at(0).text, request.to.model);
    }

    void anyTypedPathMakesOneTarget() {
        QVERIFY(rc::check([](const std::string& typed) {
            const std::string target = requestTarget(typed);
            RC_ASSERT(target.starts_with('/'));
            RC_ASSERT(std::ranges::all_of(target, [](char letter) { return letter > ' ' && letter <= '~'; }));
            RC_ASSERT(requestTarget(target) == target);
        }));
    }
};

SPILLWAY_TEST(TestGatewayTest)

} // namespace spillway::lab

#include "test_gateway_test.moc"
