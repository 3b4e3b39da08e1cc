#include "lab/rehearsal.h"
#include "tests/lab/scenarios.h"
#include "tests/support/suite.h"
#include "tuner/capacity.h"

#include <fmt/format.h>

#include <cmath>

namespace spillway::lab {

class AlternativesTest : public QObject {
    Q_OBJECT

    static Scenario twinOf(const std::string& traffic, const std::string& provider) {
        Scenario twin = test::scenarioOf(fmt::format(
            "duration: 10m\ntraffic: [{{model: chat, {}}}]\nroutes: {{chat: [a]}}\nproviders: {{a: {{{}}}}}\n"
            "objective: {{success: 0.98}}",
            traffic, provider));
        twin.twin = {.watched = std::chrono::minutes(1), .rate = twin.traffic.at(0).rate.at(0).rate};
        return twin;
    }

    static Run runOf(const Scenario& scenario) { return rehearse(scenario, {{.name = "now"}}).value().runs.at(0); }

    static const Alternative* find(const Run& run, Alternative::Kind kind) {
        const auto found = std::ranges::find(run.alternatives, kind, &Alternative::kind);
        return found != run.alternatives.end() ? &*found : nullptr;
    }

    static constexpr const char* flaky = "headers_after: 50ms, faults: {status: 503, share: 0.2}";

private Q_SLOTS:
    void unknownRetriesGiveARangeAtTheSameLoadOnTheGateway() {
        const Run run = runOf(twinOf("rate: 20, seen_success: 0.8, caller: {retries: 0}", flaky));
        QVERIFY(std::abs(run.total.success() - 0.8) < 0.02);
        const Alternative* retrying = find(run, Alternative::Kind::CallersRetry);
        QVERIFY(retrying != nullptr && !find(run, Alternative::Kind::CallersDoNotRetry));
        QVERIFY(std::abs(retrying->figures.success() - 0.992) < 0.005);
        QVERIFY(std::abs(static_cast<double>(retrying->figures.tries) / static_cast<double>(run.total.tries) - 1) <
                0.04);
        VERIFY_CONTAINS(run.notices.back(), "retry as the SDKs do");
        QCOMPARE(run.standing(), Standing::Missed);
    }

    void aPassThatRestsOnGuessedRetriesIsNone() {
        const Run guessed = runOf(twinOf("rate: 20, seen_success: 0.8, retries_guessed: true", flaky));
        QVERIFY(guessed.total.success() > 0.98);
        QCOMPARE(guessed.standing(), Standing::Unknown);
        QCOMPARE(guessed.seedsMeeting(), 0U);
        VERIFY_CONTAINS(guessed.total.verdict.value().reasons.at(0).text, "do not retry");

        const Run told = runOf(twinOf("rate: 20, seen_success: 0.8", flaky));
        QCOMPARE(told.standing(), Standing::Met);
        QVERIFY(told.notices.empty());
    }

    void retriesDoNotCureErrorsThatMayBeALimit() {
        const Run run = runOf(twinOf("rate: 20", std::string(flaky) + ", possible_limit: 1100, limit_window: 1s"));
        QVERIFY(run.total.success() > 0.98);
        QCOMPARE(run.standing(), Standing::Unknown);
        const Alternative* limited = find(run, Alternative::Kind::Limited);
        QVERIFY(limited != nullptr && limited->figures.success() < 0.93);
    }

    void capacityDoesNotRestOnThemEither() {
        const auto headroom = [](const std::string& traffic) {
            return capacityOf(twinOf(traffic, flaky), {{.name = "now"}}, 1).value().headrooms.at(0).factor;
        };
        QVERIFY(headroom("rate: 20") > 1);
        QVERIFY(headroom("rate: 20, seen_success: 0.8, retries_guessed: true") < 1);
    }

    void aPassAtTheEdgeOfCapacityIsNone() {
        // Eight workers take 20 requests a second.
        const Scenario tight = twinOf("rate: 19.4, caller: {retries: 0}", "headers_after: 400ms");
        QCOMPARE(runOf(tight).total.success(), 1.0);
        QCOMPARE(runOf(tight).standing(), Standing::Unknown);
        QCOMPARE(preview(tight, {{.name = "now"}}).value().runs.at(0).standing(), Standing::Unknown);
        QCOMPARE(runOf(tight.withTraffic(0.8)).standing(), Standing::Met);
    }

    void aWrittenScenarioIsTakenAtItsWord() {
        Scenario written = twinOf("rate: 19.4, seen_success: 0.8", "headers_after: 400ms");
        written.twin.reset();
        const Run run = runOf(written);
        QVERIFY(run.alternatives.empty());
        QCOMPARE(run.standing(), Standing::Met);
    }
};

SPILLWAY_TEST(AlternativesTest)

} // namespace spillway::lab

#include "alternatives_test.moc"
