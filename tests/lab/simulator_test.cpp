#include "advice/worst_case.h"
#include "lab/results/metrics.h"
#include "lab/simulator/caller_deadlines.h"
#include "scenario/examples.h"
#include "scripted/arrivals.h"
#include "tests/lab/scenarios.h"
#include "tests/scenario/any_scenario.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

#include <numeric>

namespace spillway::lab {
using namespace std::chrono_literals;
using policy::Field;

class SimulatorTest : public QObject {
    Q_OBJECT

    static bool isWithin(double share, double measured, double expected) {
        if (std::abs(measured - expected) > share * expected) {
            qWarning("%g is not %g", measured, expected);
            return false;
        }
        return true;
    }

    static Scenario markovian(int rate, Duration length) {
        return test::scenarioOf(
            fmt::format("duration: {}\ntraffic: {{model: m, rate: {}, caller: {{retries: 0}}}}\nroutes: {{m: a}}\n"
                        "providers: {{a: {{headers_after: {{mean: 1s}}}}}}",
                        formatDuration(length), rate));
    }

    static Scenario shortExample(std::string_view id) { return exampleWithId(id)->scenario().condensed(3000); }

    static void checkBounds(const Scenario& scenario, const policy::Policy& policy, engine::Release release,
                            const Run& run) {
        const Figures& total = run.total;
        RC_ASSERT(total.upstreamCalls <= total.tries * std::max(policy.maxRetries() + 1, 2));
        RC_ASSERT(total.wastedCalls() <= total.upstreamCalls);
        const bool isBounded = policy.backpressure() != policy::Backpressure::Block && scenario.policyChanges.empty();
        for (const Slice& slice : run.timeline) {
            RC_ASSERT((!isBounded ||
                       *slice.queueDepth <= scenario.gateways * 3 * (policy.queueEnabled() ? policy.capacity() : 0)));
            for (const Waterfall& request : {slice.slowest.value_or(Waterfall()), slice.failed.value_or(Waterfall())}) {
                RC_ASSERT(request.tries.size() <= 3U);
                for (const Waterfall::Try& sent : request.tries) {
                    const bool reachedNoQueue =
                        sent.outcome == Outcome::RouteCap || sent.outcome == Outcome::GatewayError;
                    RC_ASSERT(reachedNoQueue || !sent.spans.empty());
                    RC_ASSERT((sent.spans.empty() || sent.spans.front().start == sent.start));
                    RC_ASSERT((sent.spans.empty() || sent.spans.back().end <= sent.end));
                }
            }
        }
        if (const auto longest = worstCaseOf(policy, release).queueWait; longest && scenario.policyChanges.empty()) {
            RC_ASSERT(total.queueWait.max <= *longest);
        }
    }

private Q_SLOTS:
    // Short runs of lightly loaded queues, for a quick suite. tests/bench/run lab has long ones near saturation.
    void waitsMatchErlangC() {
        // Two workers at a load of 1: a third of all requests wait, for a second on average.
        const Run run =
            test::simulated(markovian(1, 12h), test::policyWith({{Field::Workers, 2}, {Field::Capacity, 100'000}}),
                            engine::Release::Documented, {.count = 20});
        QCOMPARE(run.total.succeeded(), run.total.requests);
        QVERIFY(isWithin(0.02, toSeconds(run.total.queueWait.mean), 1.0 / 3));
        QVERIFY(isWithin(0.02, toSeconds(run.total.queueWait.p95), std::log(20.0 / 3)));
    }

    void sheddingMatchesMMcK() {
        // Two workers and three places at a load of 3. The states weigh 1, 3, 4.5, 6.75, 10.125 and 15.1875.
        const Run run =
            test::simulated(markovian(3, 10h), test::policyWith({{Field::Workers, 2}, {Field::Capacity, 3}}));
        const double full = 15.1875 / 40.5625;
        const double waiting = (6.75 + 2 * 10.125 + 3 * 15.1875) / 40.5625;
        QVERIFY(isWithin(0.02, 1 - run.total.success(), full));
        QVERIFY(isWithin(0.02, toSeconds(run.total.queueWait.mean), waiting / (3 * (1 - full))));
    }

    void everyRequestEndsOnceAndNoBoundIsExceeded() {
        QVERIFY(rc::check([] {
            const Scenario scenario = test::anyScenario();
            const policy::Policy policy =
                test::policyWith({{Field::MaxRetries, test::anyOf(0, 3)},
                                  {Field::HeaderTimeout, test::anyOf(0, 3)},
                                  {Field::ConnectTimeout, test::anyOf(0, 2)},
                                  {Field::QueueEnabled, std::min<int64_t>(test::anyOf(0, 3), 1)},
                                  {Field::Workers, test::anyOf(1, 4)},
                                  {Field::Capacity, test::anyOf(1, 9)},
                                  {Field::Backpressure, test::anyOf(0, 2)}});
            const engine::Release release = *rc::gen::elementOf(engine::releases);
            const Run run = test::simulated(scenario, policy, release);
            uint64_t arrived = 0;
            for (Arrivals arrivals(scenario, 1); arrivals.nextTime() != never; ++arrived) {
                arrivals.take();
            }
            // Unanswered, each agent has asked only once.
            const bool hasAgents =
                std::ranges::any_of(scenario.traffic, [](const Traffic& each) { return each.agents.has_value(); });
            RC_ASSERT((hasAgents ? run.total.requests >= arrived : run.total.requests == arrived));
            RC_ASSERT(std::reduce(run.total.endings.begin(), run.total.endings.end()) == run.total.requests);
            checkBounds(scenario, policy, release, run);
        }));
    }

    void oneSeedGivesOneResultAndPoliciesShareItsDraws() {
        const Scenario scenario = shortExample("steady-day");
        const policy::Policy roomy = test::policyWith({{Field::Workers, 500}});
        const auto rehearsal =
            rehearse(scenario, {{"a", roomy}, {"b", roomy.with(Field::Workers, 600)}}, {.first = 7, .count = 3});
        QVERIFY(rehearsal->runs[0].seeds == rehearsal->runs[1].seeds);
        QVERIFY(rehearsal->runs[0].seeds[0] != rehearsal->runs[0].seeds[1]);
        QCOMPARE(test::simulated(scenario, roomy, engine::Release::Documented, {.first = 9}).total,
                 rehearsal->runs[0].seeds[2]);
        QCOMPARE(compare(Metric::LatencyP99, rehearsal->runs[0], rehearsal->runs[1]), Comparison::Same);
    }

    void noiseIsNotReadAsAGain() {
        const auto runWith = [](std::initializer_list<uint64_t> successes) {
            Run run;
            for (const uint64_t count : successes) {
                run.seeds.push_back({{.requests = 100, .endings = {count}}});
            }
            return run;
        };
        QCOMPARE(compare(Metric::Success, runWith({50, 70, 90}), runWith({53, 72, 93})), Comparison::Better);
        QCOMPARE(compare(Metric::Success, runWith({53, 72, 93}), runWith({50, 70, 90})), Comparison::Worse);
        QCOMPARE(compare(Metric::Success, runWith({50, 70, 90}), runWith({60, 68, 95})), Comparison::Unclear);
        QCOMPARE(compare(Metric::Success, runWith({50}), runWith({99})), Comparison::Unclear);
    }

    void retryLayersMultiply() {
        const std::vector<std::string> down(3, "faults: {status: 503}");
        QCOMPARE(test::simulated(test::burstAt(down)).total.upstreamCalls, 3U);
        QCOMPARE(test::simulated(test::burstAt(down, "openai-sdk")).total.upstreamCalls, 9U);
        QCOMPARE(worstCaseOf({}, engine::Release::Documented, 3).callsWithCaller, 9);
        QCOMPARE(worstCaseOf({}, engine::Release::Documented, 1).callsWithCaller, 3);
    }

    void theRealWaitIsTimeoutTimesAttempts() {
        const policy::Policy policy =
            test::policyWith({{Field::HeaderTimeout, 1}, {Field::MaxRetries, 3}, {Field::BackoffCap, 400}});
        const WorstCase worst = worstCaseOf(policy, engine::Release::Documented, 4);
        QCOMPARE(worst.backoff, (std::vector<Duration>{100ms, 200ms, 400ms}));
        QCOMPARE(*worst.wait, 4700ms);
        QCOMPARE(*worst.waitWithRetryAfter, 96s);
        QCOMPARE(worst.warning, "");
        const Run run = test::simulated(test::burstAt({4, "faults: {effect: hang}"}), policy);
        QVERIFY(run.worstRequest(0s, 1s)->latency() >= 4s && run.worstRequest(0s, 1s)->latency() <= worst.wait);
        QCOMPARE(run.total.duplicatedCalls, 3U);
        VERIFY_CONTAINS(
            worstCaseOf(test::policyWith({{Field::HeaderTimeout, 300}}), engine::Release::Documented).warning,
            "10 min");
        VERIFY_CONTAINS(worstCaseOf({}, engine::Release::Documented).warning, "wait 32 min in its full queue");
        QCOMPARE(worstCaseOf(test::policyWith({{Field::Capacity, 8}}), engine::Release::Documented).warning, "");
        QVERIFY(!worstCaseOf(test::policyWith({{Field::HeaderTimeout, 0}}), engine::Release::Documented).wait);
        QCOMPARE(*worstCaseOf({}, engine::Release::Documented).queueWait, 32min);
        QCOMPARE(*worstCaseOf({}, engine::Release::V010).queueWait, 256min);
        QCOMPARE(*worstCaseOf({}, engine::Release::V010, 1).wait, 60'100ms);
    }

    void abandonedRequestsAreStillSentAndCounted() {
        const Scenario scenario = test::burstAt({"headers_after: 2s"}, "{retries: 0, timeout: 3s}", 4);
        const Figures total = test::simulated(scenario, test::policyWith({{Field::Workers, 1}})).total;
        QCOMPARE(total.ended(Outcome::CallerTimeout), 3U);
        QCOMPARE(total.upstreamCalls, 4U);
        QCOMPARE(total.abandonedCalls, 3U);
    }

    void callersGiveUpOnTimeUnlessAnswered() {
        QVERIFY(rc::check([] {
            Scenario scenario;
            scenario.traffic.resize(test::anyOf(1, 5));
            for (Traffic& traffic : scenario.traffic) {
                traffic.caller.timeout = test::anySeconds(1, 9);
            }
            CallerDeadlines deadlines(scenario);
            std::map<CallerDeadlines::Entry*, TimePoint> due;
            std::vector<CallerDeadlines::Entry> entries(30);
            TimePoint now;
            const auto passUntil = [&](TimePoint end) {
                while ((now = std::min(deadlines.next(), end)) < end) {
                    deadlines.expire(now, [&](CallerDeadlines::Entry& late) {
                        RC_ASSERT(due.at(&late) == now);
                        due.erase(&late);
                    });
                }
            };
            for (CallerDeadlines::Entry& entry : entries) {
                passUntil(now + test::anySeconds(0, 3));
                const size_t traffic = test::anyOf(0, std::ssize(scenario.traffic) - 1);
                deadlines.startWaiting(entry, traffic, now);
                due[&entry] = now + scenario.traffic[traffic].caller.timeout;
                CallerDeadlines::Entry& answered = entries[test::anyOf(0, std::ssize(entries) - 1)];
                answered.stopWaiting();
                due.erase(&answered);
            }
            passUntil(never);
            RC_ASSERT(due.empty());
        }));
    }

    void anyNumberOfSourcesArriveWholeAndInOrder() {
        QVERIFY(rc::check([] {
            std::string yaml = "duration: 9s\nroutes: {m: a}\nproviders: {a: {headers_after: 1s}}\ntraffic:\n";
            std::vector<int64_t> owed(test::anyOf(1, 20));
            for (int64_t& requests : owed) {
                yaml += "- model: m\n  bursts:\n";
                for (int64_t bursts = test::anyOf(1, 3); bursts > 0; --bursts) {
                    const int64_t size = test::anyOf(1, 9);
                    requests += size;
                    yaml += fmt::format("  - {{requests: {}, at: {}s, over: {}s}}\n", size, test::anyOf(0, 3),
                                        test::anyOf(0, 3));
                }
            }
            const Scenario scenario = test::scenarioOf(yaml);
            std::vector<std::pair<TimePoint, uint32_t>> order;
            for (Arrivals arrivals(scenario, 1); arrivals.nextTime() != never;) {
                const Arrival arrival = arrivals.take();
                order.emplace_back(arrival.at, arrival.traffic);
                --owed[arrival.traffic];
            }
            RC_ASSERT(std::ranges::is_sorted(order));
            RC_ASSERT(owed == std::vector<int64_t>(owed.size()));
        }));
    }

    void theSdksDisagreeOnALongHint() {
        const std::vector<std::string> limited{"faults: {to: 1s, status: 429, retry_after: 121s}"};
        QCOMPARE(test::simulated(test::burstAt(limited, "openai-sdk")).total.ended(Outcome::UpstreamRateLimited), 1U);
        QCOMPARE(test::simulated(test::burstAt(limited, "anthropic-sdk")).total.latency.p50, 121s);
    }

    void providersKeepTheirLimits() {
        const auto served = [](const std::string& provider) {
            Scenario scenario = test::burstAt({provider}, "{retries: 0}", 8);
            scenario.traffic[0].inputTokens = 100;
            scenario.traffic[0].outputTokens = 50;
            scenario.traffic[0].bursts[0].over = 8ms;
            return test::simulated(scenario).total;
        };
        QCOMPARE(served("body_for: 1s, max_concurrency: 3").succeeded(), 3U);
        QCOMPARE(served("requests_per_minute: 5").succeeded(), 5U);
        QCOMPARE(served("headers_after: 1s, slows_above: 2").latency.max, 4s);
        const Figures byTokens = served("per_input_token: 1ms, per_output_token: 20ms");
        QCOMPARE(byTokens.firstToken.p99, 100ms);
        QCOMPARE(byTokens.latency.p99, 1100ms);
    }

    void healthChecksSteerAwayFromADeadProvider() {
        Scenario scenario = test::scenarioOf(
            "duration: 100s\ntraffic: {model: m, rate: 10, caller: {retries: 0}}\nroutes: {m: [a, b]}\n"
            "cooldown: off\nproviders: {a: {faults: {effect: refuse}}, b: }");
        const policy::Policy once = test::policyWith({{Field::MaxRetries, 0}});
        QVERIFY(isWithin(0.02, test::simulated(scenario, once).total.success(), 0.5));
        scenario.healthChecks.enabled = true;
        QVERIFY(isWithin(0.03, test::simulated(scenario, once).total.success(), 0.9));
    }

    void healthChecksAfterAQuietSpellComeWhenTheyWouldHave() {
        Scenario scenario = test::scenarioOf(
            "duration: 1h\ntraffic: {model: m, rate: 1, caller: {retries: 0}}\nroutes: {m: [a, b]}\ncooldown: off\n"
            "health_checks: on\nproviders: {a: {faults: {status: 503, share: 0.8, from: 50m, to: 55m}}, b: , idle: }");
        const policy::Policy once = test::policyWith({{Field::MaxRetries, 0}});
        const double skipping = test::simulated(scenario, once).total.success();
        // Its probes pass, but nobody can know that ahead, so every sweep is played.
        scenario.providers[2].faults.push_back({.status = 404});
        QCOMPARE(test::simulated(scenario, once).total.success(), skipping);
        QVERIFY(skipping < 1);
    }

    void aStormOutlastsItsCauseUntilThePolicyChanges() {
        Scenario storm = exampleWithId("retry-storm")->scenario();
        QVERIFY(!test::simulated(storm).total.recovery->complete);
        storm.policyChanges.push_back({.at = 7min});
        storm.policyChanges[0].set[Field::Capacity] = 20;
        const Recovery recovery = *test::simulated(storm).total.recovery;
        QVERIFY(recovery.complete && recovery.time > 130s && recovery.time < 200s);
    }

    void aRunThatShowsNothingSaysSo() {
        Scenario scenario = test::burstAt({"faults: {from: 3m, status: 503}"}).withTraffic(0.1);
        scenario.objective.success = 0.5;
        const Run run = test::simulated(scenario);
        QVERIFY(run.standing() == Standing::Unknown && !valueOf(Metric::Success, run.total));
        VERIFY_CONTAINS(run.notices.at(0), "“a 503” at 3 min comes after");
        QVERIFY(!test::simulated(test::burstAt({"faults: {status: 503}"})).total.recovery);
    }

    void aRunReportsProgressAndCanBeCancelled() {
        std::stop_source stop;
        const Job job{stop.get_token(), [&](double share) {
                          if (share > 0 && share < 0.01) {
                              stop.request_stop();
                          }
                      }};
        QCOMPARE(rehearse(markovian(5, 8000h), {{}}, {.count = 4}, job).error(), cancelled().value());
    }

    void aPreviewOfALargeScenarioSaysThatItIsShortened() {
        const Run run = preview(markovian(5, 8000h), {{}})->runs.front();
        QVERIFY(isWithin(0.02, static_cast<double>(run.total.requests), previewRequests));
        VERIFY_CONTAINS(run.notices.at(0), "shortened");
    }
};

SPILLWAY_TEST(SimulatorTest)

} // namespace spillway::lab

#include "simulator_test.moc"
