#include "lab/results/histogram.h"
#include "lab/results/metrics.h"
#include "report/report.h"
#include "tests/lab/scenarios.h"
#include "tests/support/suite.h"
#include "tuner/tuner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>
#include <random>

namespace spillway::lab {
using namespace std::chrono_literals;
using policy::Field;

class ResultsTest : public QObject {
    Q_OBJECT

    static Rehearsal rehearsed(const std::string& yaml,
                               const std::vector<policy::Policy>& policies = {policy::Policy()}, size_t seeds = 1) {
        std::vector<Contender> contenders(policies.size());
        std::ranges::transform(policies, contenders.begin(),
                               [](const policy::Policy& policy) { return Contender{"P", policy}; });
        return rehearse(test::scenarioOf(yaml), contenders, {.count = seeds}).value();
    }

    static QJsonValue lastRunJson(const Rehearsal& rehearsal) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(toJson(rehearsal)))["runs"].toArray().last();
    }

    static std::string cellOf(const Table& table, const std::string& head) {
        const auto row = std::ranges::find_if(table, [&](const auto& cells) { return cells.front() == head; });
        return row == table.end() ? "no such row" : row->back();
    }

    static std::string oneRoute(const std::string& duration, const std::string& traffic, const std::string& provider,
                                const std::string& objective = "success: 0.99") {
        return "duration: " + duration + "\ntraffic: {model: m, " + traffic + "}\nroutes: {m: a}\nproviders: {a: {" +
               provider + "}}\nobjective: {" + objective + "}\n";
    }

    static policy::Policy withWorkers(policy::Value workers) { return test::policyWith({{Field::Workers, workers}}); }

private Q_SLOTS:
    void aLatencyOverSurvivorsIsNoPassAndNoGain() {
        const Rehearsal rehearsal =
            rehearsed(oneRoute("10m", "rate: 2", "headers_after: {median: 10s, p99: 40s}", "p99: 30s"),
                      {withWorkers(64), withWorkers(64).with(Field::HeaderTimeout, 2)}, 4);
        const Run& hasty = rehearsal.runs.back();
        QVERIFY(hasty.total.succeeded() > 0 && hasty.total.latency.p99 < 30s);
        QVERIFY(hasty.standing() == Standing::Missed);
        VERIFY_CONTAINS(verdictOf(hasty), "and the objective is 99%");
        QCOMPARE(compare(Metric::LatencyP99, rehearsal.runs.front(), hasty), Comparison::Survivors);
    }

    void aRareRouteIsJudgedAndShownInEveryForm() {
        const Rehearsal rehearsal =
            rehearsed("duration: 30m\ntraffic: [{model: chat, rate: 4}, {model: <think>, rate: 0.01}]\n"
                      "routes: {chat: a, <think>: b, idle: a}\nobjective: {success: 0.99}\n"
                      "providers: {a: {headers_after: 500ms}, b: {headers_after: {median: 200s, p99: 600s}}}");
        const Figures& total = rehearsal.runs.front().total;
        QVERIFY(total.success() > 0.99 && !total.meetsObjective());
        QCOMPARE(total.routes[0].requests + total.routes[1].requests, total.requests);
        VERIFY_CONTAINS(verdictOf(rehearsal.runs.front()), "misses the objective. Route “<think>”: ");

        const QJsonValue run = lastRunJson(rehearsal);
        QCOMPARE(run["reasons"][0]["route"], "<think>");
        const QJsonValue routes = run["routes"];
        QCOMPARE(routes[0]["latency_ms"]["p99"], 500);
        QCOMPARE(routes[0]["meets_objective"], true);
        QCOMPARE(routes[1]["model"], "<think>");
        QCOMPARE(routes[1]["meets_objective"], false);
        QVERIFY(routes[2]["success"].isNull() && routes[2]["meets_objective"].isNull());

        const Table table = routeTableOf(rehearsal).table;
        QCOMPARE(table.at(1).front(), "<think>");
        QCOMPARE(cellOf(table, "<think>"), "missed");
        VERIFY_CONTAINS(toHtml(rehearsal), "<td>&#60;think&#62;</td>");
        VERIFY_CONTAINS(toCsv(rehearsal), "routes.chat.meets_objective,routes.chat.requests,routes.chat.success");
        VERIFY_CONTAINS(toCsv(rehearsal),
                        ",true," + std::to_string(total.routes[0].requests) + ",1,0.5,0.5,0.5,0.5,false,");
    }

    void aRouteIsHeldToItsOwnLatency() {
        const std::string yaml = "duration: 1m\ntraffic: {model: m, rate: 1}\nproviders: {a: {headers_after: 2s}}\n"
                                 "routes: {m: {targets: a, objective: {p99: ";
        QVERIFY(rehearsed(yaml + "3s}}}").runs.front().standing() == Standing::Met);
        QVERIFY(rehearsed(yaml + "1s}}}").runs.front().standing() == Standing::Missed);
    }

    void aGrowingBacklogIsNoPass_data() {
        QTest::addColumn<QString>("duration");
        QTest::addColumn<QString>("traffic");
        QTest::addColumn<QString>("provider");
        QTest::addColumn<bool>("grows");
        const auto row = [](const char* name, const char* duration, const char* traffic, const char* provider,
                            bool grows) {
            QTest::newRow(name) << QString(duration) << QString(traffic) << QString(provider) << grows;
        };
        // The defaults give eight workers.
        row("too short to fill", "1m", "rate: 10", "headers_after: 1s", true);
        row("slight overload", "5m", "rate: 8.4", "headers_after: 1s", true);
        row("late overload", "10m", "rate: [{at: 0s, rate: 2}, {at: 9m30s, rate: 14}]", "headers_after: 1s", true);
        row("at the provider", "1m", "rate: 10", "body_for: 1s, slows_above: 8", true);
        row("busy but stable", "5m", "rate: 7.2", "headers_after: {mean: 1s}", false);
        row("a step in latency", "5m", "rate: 2", "headers_after: 1s, faults: {from: 3m10s, slowdown: 3}", false);
        row("long streams", "1m", "rate: 20", "body_for: {median: 60s, p99: 200s}", false);
        row("a last burst", "1m", "rate: 2, bursts: {at: 50s, requests: 200}", "headers_after: 1s", false);
    }

    void aGrowingBacklogIsNoPass() {
        QFETCH(QString, duration);
        QFETCH(QString, traffic);
        QFETCH(QString, provider);
        QFETCH(bool, grows);
        const Run run = rehearsed(oneRoute(duration.toStdString(), traffic.toStdString(), provider.toStdString()),
                                  {policy::Policy()}, 10)
                            .runs.front();
        QCOMPARE(run.total.success(), 1.0);
        QVERIFY(run.standing() == (grows ? Standing::Unknown : Standing::Met));
        QCOMPARE(verdictOf(run).find("backlog is still growing") != std::string::npos, grows);
        QVERIFY2(grows ? run.seedsMeeting() <= 3 : run.seedsMeeting() == 10, verdictOf(run).c_str());
    }

    void aBusyRouteDoesNotHideARareOnesBacklog() {
        const Run run = rehearsed("duration: 20m\ntraffic: [{model: chat, rate: 10}, {model: think, rate: 0.3}]\n"
                                  "routes: {chat: a, think: b}\nobjective: {success: 0.99}\n"
                                  "providers: {a: {headers_after: 200ms}, b: {headers_after: 36s}}")
                            .runs.front();
        QVERIFY(run.total.backlogGrows && !run.total.meetsObjective());
    }

    void whatNeverIsWellNeverRecovers() {
        const Rehearsal rehearsal =
            rehearsed(oneRoute("5m", "rate: 20", "headers_after: 1s, faults: {from: 2m, to: 130s, slowdown: 5}",
                               "success: 0.99, p99: 5s"),
                      {withWorkers(32), withWorkers(1)}, 3);
        QVERIFY(valueOf(Metric::RecoveryTime, rehearsal.runs.front().total) < 60);
        QCOMPARE(cellOf(summaryOf(rehearsal), "Recovery after the fault"), "never, worse");
        QVERIFY(lastRunJson(rehearsal)["recovery_s"].isNull());
        QCOMPARE(lastRunJson(rehearsal)["recovered"], false);

        const Rehearsal ailing =
            rehearsed(oneRoute("5m", "rate: 20, caller: {retries: 0}",
                               "faults: [{status: 400, share: 0.05}, {from: 2m, to: 130s, status: 400}]"));
        QVERIFY(!ailing.runs.front().total.recovery->complete);
    }

    void aMissingFigureIsNeverZero() {
        const Rehearsal rehearsal = rehearsed(oneRoute("10s", "rate: 1", "faults: {status: 400}"));
        const QJsonValue run = lastRunJson(rehearsal);
        QVERIFY(run["latency_ms"]["p99"].isNull() && run["first_token_ms"]["mean"].isNull());
        QVERIFY(run["routes"][0]["latency_ms"]["p50"].isNull());
        QCOMPARE(cellOf(summaryOf(rehearsal), "p99 latency"), "–");
    }

    void aMissNeverReadsAsTheObjective() {
        const Rehearsal rehearsal = rehearsed(oneRoute("1m", "rate: 0.2", "body_for: 5001ms", "p99: 5s"));
        QCOMPARE(cellOf(summaryOf(rehearsal), "p99 latency"), "5.01 s");
    }

    void aShortLastSliceMakesNoSpike() {
        const Run run =
            rehearsed(oneRoute("1m15s1ms", "rate: 20", "headers_after: 1s"), {withWorkers(16)}).runs.front();
        for (const Slice& slice : run.timeline) {
            QVERIFY(slice.length >= run.timeline.front().length && valueOf(Curve::UpstreamCalls, slice) < 30);
        }
        QVERIFY(run.timeline.back().from + run.timeline.back().length == 75'001ms);
    }

    void theTunerNamesTheCallersTimeout() {
        const Proposal proposal = tune({.scenarios = {test::scenarioOf(oneRoute(
                                            "1h", "rate: 0.01", "headers_after: {median: 700s, p99: 1200s}"))}})
                                      .value();
        QVERIFY(!proposal.proposed.meetsObjective && !proposal.saved.worst(Metric::LatencyP99));
        VERIFY_CONTAINS(proposal.bottleneck, "give up after 600 s");
    }

    void aHistogramIsTheSameHoweverItIsPutTogether() {
        std::mt19937 random(1);
        std::lognormal_distribution<double> seconds(0, 2);
        TimeHistogram whole;
        TimeHistogram sum;
        std::vector<Duration> times;
        for (const int size : {3, 700, 0, 255, 256, 2000, 40}) {
            TimeHistogram part;
            for (int added = 0; added < size; ++added) {
                part.add(times.emplace_back(scaled(1s, seconds(random))));
                whole.add(times.back());
            }
            sum += part;
        }
        const Percentiles found = sum.percentiles();
        QVERIFY(found == whole.percentiles() && found.count == times.size());
        std::ranges::sort(times);
        QVERIFY(std::abs(toSeconds(found.p95) / toSeconds(times[(times.size() * 95 - 1) / 100]) - 1) < 0.004);
    }
};

SPILLWAY_TEST(ResultsTest)

} // namespace spillway::lab

#include "results_test.moc"
