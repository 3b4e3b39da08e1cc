#include "base/reader.h"
#include "http/fetch.h"
#include "lab/live/gateways.h"
#include "lab/live/live_rehearsal.h"
#include "scripted/scripted_provider.h"
#include "tests/lab/scenarios.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace spillway::lab {
using namespace std::chrono_literals;
using policy::Field;

/// The same calls go through Rolter 0.1.0 and through the embedded gateway under its profile, in real time.
class ReleaseProfileTest : public QObject {
    Q_OBJECT

    struct Case {
        const char* name;
        /// Status, error code and upstream calls.
        std::string expected;
        Duration takes;
        /// For each provider, its answers in turn.
        std::vector<std::vector<Answer>> providers;
        policy::Policy policy = {};
        /// The timeouts of requests that go out before it, 80 ms apart.
        std::vector<Duration> earlier = {};
        std::optional<http::DeadPort::Mode> firstIs = {};
        std::function<void(Route&)> adjust = [](Route& /*route*/) {};
    };

    static std::vector<Case> cases() {
        const Answer ok;
        const Answer slow{.headersAfter = 1s};
        const Answer broken{.status = 500};
        const Answer limited{.status = 429, .retryAfter = 2s};
        const auto tight = test::policyWith({{Field::Capacity, 1}, {Field::BlockTimeout, 300}});
        const auto impatient = test::policyWith({{Field::HeaderTimeout, 1}});
        using Mode = http::DeadPort::Mode;
        return {
            {"ok", "200 - 1", 0s, {{ok}}},
            {"stream outlasts the timeout", "200 - 1", 2s, {{{.bodyFor = 2s}}}, impatient},
            {"401 is relayed", "401 - 1", 0s, {{{.status = 401}}, {ok}}},
            {"failover", "200 - 2", 0s, {{broken}, {ok}}},
            {"one target, 500", "503 - 1", 0s, {{broken}}},
            {"one target, 429 with a hint", "503 - 1", 2s, {{limited}}},
            {"no retries", "429 - 1", 0s, {{limited}}, test::policyWith({{Field::MaxRetries, 0}})},
            {"both targets fail", "503 - 2", 0s, {{broken}, {broken}}},
            {"retries spent", "504 - 3", 0s, {{broken}, {{.status = 502}}, {{.status = 504}}, {ok}}},
            {"provider listed twice",
             "200 - 2",
             0s,
             {{broken, ok}},
             {},
             {},
             {},
             [](Route& route) { route.targets.push_back({"a"}); }},
            {"hint beats the cap", "200 - 2", 2s, {{limited}, {ok}}, test::policyWith({{Field::BackoffCap, 100}})},
            {"hint on 503 is ignored", "200 - 2", 0s, {{{.status = 503, .retryAfter = 2s}}, {ok}}},
            {"header timeout", "502 - 1", 1s, {{{.headersAfter = 5s}}}, impatient},
            {"connect timeout",
             "502 - 0",
             1s,
             {{ok}},
             test::policyWith({{Field::ConnectTimeout, 1}}),
             {},
             Mode::Stalls},
            {"refused, then 500", "502 - 1", 0s, {{ok}, {broken}}, {}, {}, Mode::Refuses},
            {"cut in mid-stream", "cut - 1", 200ms, {{{.kind = Answer::Kind::Cut, .bodyFor = 400ms}}, {ok}}},
            {"route overrides are ignored",
             "200 - 2",
             1500ms,
             {{broken}, {{.headersAfter = 1500ms}}},
             {},
             {},
             {},
             [](Route& route) {
                 route.retries = 0;
                 route.timeout = 1s;
             }},
            {"shed: error", "429 queue_full 2", 0s, {{slow}}, tight, {9s, 9s}},
            {"shed: drop", "503 queue_dropped 2", 0s, {{slow}}, tight.with(policy::Backpressure::Drop), {9s, 9s}},
            {"shed: block", "429 queue_timeout 2", 300ms, {{slow}}, tight.with(policy::Backpressure::Block), {9s, 9s}},
            {"64 workers go one at a time",
             "200 - 4",
             3760ms,
             {{slow}},
             test::policyWith({{Field::Workers, 64}}),
             {9s, 9s, 9s}},
            {"queue off", "200 - 4", 1s, {{slow}}, test::policyWith({{Field::QueueEnabled, 0}}), {9s, 9s, 9s}},
            {"caller leaves the queue", "200 - 3", 2840ms, {{slow}}, {}, {9s, 60ms}},
        };
    }

    static std::filesystem::path program() { return qEnvironmentVariable("ROLTER_BIN").toStdString(); }

    static std::string statusAndCode(const http::Fetch::Outcome& response) {
        if (!response) {
            return "cut -";
        }
        Diagnostics ignored;
        const Node body = parseJson(response->body).value_or(Node());
        return fmt::format("{} {}", response->status,
                           Reader(body, ignored, Reader::Keys::Exact)["error"]["code"].text().value_or("-"));
    }

    static Result<std::pair<std::string, Duration>> play(const Case& given, bool real) {
        http::EventLoop loop;
        Scenario scenario = test::burstAt(std::vector<std::string>(given.providers.size()));
        given.adjust(scenario.routes[0]);
        LiveGateways::Testbed testbed{loop, scenario};
        std::vector<std::unique_ptr<ScriptedProvider>> providers;
        for (const auto& answers : given.providers) {
            testbed.providers.push_back(
                providers.emplace_back(ScriptedProvider::start(loop, inTurn(answers)).value())->url());
        }
        if (const Result<> down = providers.front()->setUnreachable(given.firstIs); !down) {
            return failure(down.error());
        }
        const auto gateways = real ? startRolter(testbed, given.policy, program(), {})
                                   : startEmbedded(testbed, {"", given.policy, engine::Release::V010});
        if (!gateways) {
            return failure(gateways.error());
        }
        const auto gateway = std::make_shared<http::Upstream>(loop, http::Url{.address = (*gateways)->address(0, 0)});
        const http::Request request{"POST",
                                    std::string(livePath),
                                    {{"Content-Type", "application/json"}},
                                    "{\"model\":\"m\",\"stream\":true,\"messages\":[]}"};
        std::list<http::Fetch> fetches;
        for (const Duration timeout : given.earlier) {
            fetches.emplace_back(loop).start(gateway, request, timeout,
                                             [](const http::Fetch::Outcome& /*response*/) {});
            for (const TimePoint next = loop.now() + 80ms; loop.now() < next;) {
                loop.poll(1ms);
            }
        }
        std::string seen;
        const TimePoint sent = loop.now();
        Duration took{};
        fetches.emplace_back(loop).start(gateway, request, 9s, [&](const http::Fetch::Outcome& response) {
            seen = statusAndCode(response);
            took = loop.now() - sent;
        });
        while (std::ranges::any_of(fetches, &http::Fetch::isActive) || seen.empty()) {
            loop.poll(10ms);
        }
        uint64_t calls = 0;
        for (const auto& provider : providers) {
            calls += provider->calls();
        }
        return std::pair(fmt::format("{} {}", seen, calls), took);
    }

private Q_SLOTS:
    void theProgramIsRecognised() {
        const Scenario brief = *parseScenario("duration: 1s\ntraffic: {model: chat, rate: 5}\nroutes: {chat: a}\n"
                                              "providers: {a: {headers_after: 10ms}}\n");
        const auto both =
            rehearseLive(brief, {{"Live"}}, {}, {.rolter = program(), .simulatedBeside = {{"Simulated"}}});
        QVERIFY2(both, both.error().c_str());
        QCOMPARE(both->runs.at(0).mode, Run::Mode::Simulated);
        for (const Run& run : both->runs) {
            QCOMPARE(name(run.contender.release), "0.1.0");
        }
    }

    void bothGatewaysAnswerAlike_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Case& each : cases()) {
            QTest::newRow(each.name) << index++;
        }
    }

    void bothGatewaysAnswerAlike() {
        QFETCH(int, index);
        const Case given = cases().at(index);
        for (const bool real : {true, false}) {
            const auto seen = play(given, real);
            QVERIFY2(seen, seen.error().c_str());
            QCOMPARE(seen->first, given.expected);
            // Wide enough for backoff and a busy machine, and still apart from any wait that should not happen.
            QVERIFY2(seen->second > given.takes - 200ms && seen->second < given.takes + 900ms,
                     formatDuration(seen->second).c_str());
        }
    }

    void aPolicyChangeReachesTheProgramInMidRun() {
        const Scenario scenario = test::scenarioOf(
            "duration: 5s\ntraffic: {model: m, bursts: {requests: 4, over: 200ms, every: 4s}, caller: {retries: "
            "0}}\nroutes: {m: a}\n"
            "providers: {a: {headers_after: 500ms}}\npolicy_changes: {at: 1s, set: {queue_enabled: false}}");
        const policy::Policy tight = test::policyWith({{Field::Capacity, 1}});
        const auto live = rehearseLive(scenario, {{"", tight}}, {}, {.rolter = program()});
        QVERIFY2(live, live.error().c_str());
        QCOMPARE(live->runs[0].total.succeeded(), 6U);
        QCOMPARE(live->runs[0].total.endings, test::simulated(scenario, tight, engine::Release::V010).total.endings);
    }
};

SPILLWAY_TEST(ReleaseProfileTest)

} // namespace spillway::lab

#include "release_profile_test.moc"
