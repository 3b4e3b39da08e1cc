#include "lab/rehearsal.h"
#include "scenario/scenario_file.h"
#include "tests/support/fake_rolter.h"
#include "tests/ui/lab_user.h"
#include "ui/charts/time_chart.h"
#include "ui/screens/lab/results_view.h"
#include "ui/widgets/backoff_bars.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/waterfall.h"
#include "ui/workspace/forecast.h"
#include "ui/workspace/open_in_lab.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace spillway::test {

class LabScreenTest : public QObject {
    Q_OBJECT

    /// What the library says of the crowded scenario, as the window writes it.
    static QString successWith(policy::Value workers, engine::Release release, size_t seeds) {
        const policy::Policy policy = policy::Policy().with(policy::Field::Workers, workers);
        const auto rehearsal =
            lab::rehearse(*lab::parseScenario(crowdedScenario), {{"Policy", policy, release}}, {.count = seeds});
        return ui::Forecast::format(lab::Metric::Success, rehearsal->runs.front());
    }

    static void chooseRelease(const LabUser& user, engine::Release release) {
        user.waitFor([&] { return user.workspace().savedPolicy().has_value(); }, "the policy");
        deployment::Deployment current = user.workspace().current();
        current.release = release;
        user.workspace().amendCurrent(current);
    }

private Q_SLOTS:
    void neverRoundsAMissUpToTheObjective() {
        QCOMPARE(ui::Forecast::format(0.9896, lab::Unit::Share), "98.9%");
        QCOMPARE(ui::Forecast::format(0.99, lab::Unit::Share), "99%");
        QCOMPARE(ui::Forecast::format(5.04, lab::Unit::Seconds), "5.04 s");
        QCOMPARE(ui::Forecast::scaleOf(lab::Curve::LatencyP99).format(5.04), "5.04 s");
    }

    void greenMeansThatTheObjectiveIsMet() {
        const auto toneWith = [](policy::Value workers) {
            const policy::Policy policy = policy::Policy().with(policy::Field::Workers, workers);
            const auto runs =
                lab::rehearse(*lab::parseScenario(crowdedScenario), {{"Saved"}, {"Draft", policy}}, {.count = 3})->runs;
            return ui::Forecast::toneOf(lab::compare(lab::Metric::Success, runs[0], runs[1]), runs[1]);
        };
        QCOMPARE(toneWith(12), ui::Tone::Neutral);
        QCOMPARE(toneWith(32), ui::Tone::Good);
    }

    void showsEachRoute() {
        const LabUser user;
        user.openScenario("duration: 5m\ntraffic: [{model: chat, rate: 5}, {model: think, rate: 0.02}]\n"
                          "routes: {chat: a, think: b}\nobjective: {success: 0.99}\n"
                          "providers: {a: {headers_after: 200ms}, b: {faults: {status: 400}}}\n");
        user.sees("✕ The saved policy misses the objective");
        user.sees("Route “think”: No request succeeds.");
        const QStringList rows = user.rows("Each route");
        QCOMPARE(rows.size(), 2);
        QVERIFY(rows[0].startsWith("think") && rows[0].endsWith("0% | – | – | – | – | missed"));
        QVERIFY(rows[1].endsWith("100% | 200 ms | 200 ms | 200 ms | 200 ms | met"));
        QVERIFY(user.rows("All results").contains("Seeds that meet the objective | 0 of 10 | "));
    }

    void aGrowingBacklogIsNotGreen() {
        const LabUser user;
        user.openScenario("duration: 20s\ntraffic: {model: chat, rate: 24}\nroutes: {chat: a}\n"
                          "objective: {success: 0.99}\nproviders: {a: {headers_after: 500ms}}\n");
        user.sees("? The saved policy is not shown to meet the objective");
        user.sees("The backlog is still growing");
    }

    void comparesTheSavedPolicyWithTheDraft() {
        const LabUser user;
        user.type("Workers", "32");
        user.openScenario(crowdedScenario);
        user.sees("✓ The draft meets the objective\nin 10 of 10 seeds");
        QCOMPARE(user.figure("Requests that succeed"), "100%");
        user.sees("better\nSaved: " + successWith(8, engine::Release::Documented, 10));
        user.sees("Modelled on Rolter's manual, which is newer than 0.1.0.");
        for (const char* row : {"p95 first token", "p99 queue wait", "Upstream calls per request", "Shed: queue full",
                                "Possible duplicate work", "Retries before Retry-After", "| 100% · better |"}) {
            QVERIFY2(user.rows("All results").join('\n').contains(row), row);
        }
        user.sees("Recovery after the fault");

        user.openTab("Scenario");
        user.type("Rate", "80");
        user.sees("✕ The draft misses the objective");
        user.type("Rate", "");
        user.sees("The scenario has 1 problem\n");
        user.openTab("Compare");
        user.click("Run");
        QCOMPARE(user.focused(), "Rate");
    }

    void runsTheDeploymentsReleaseAndComparesBoth() {
        const LabUser user;
        chooseRelease(user, engine::Release::V010);
        user.openScenario(QByteArray(crowdedScenario) + "release: documented\n");
        user.sees("Rolter 0.1.0 ignores Workers");
        const QString old = successWith(8, engine::Release::V010, 10);
        QCOMPARE(user.figure("Requests that succeed"), old);
        user.pick("What to run", "Both releases");
        user.sees("better\nSaved (0.1.0): " + old);
        QCOMPARE(user.figure("Requests that succeed"), successWith(8, engine::Release::Documented, 10));
    }

    void neverGuessesARelease() {
        FakeRolter server;
        server.on("GET /api/v1/version", FakeRolter::Response::error(500, "down"));
        const LabUser user(server);
        user.pick("Scenario of the preview", "Provider outage");
        user.sees("That is the scenario's release. The deployment's is not known.");
        user.openScenario(crowdedScenario);
        user.sees("Which release?");
        QVERIFY(!user.isEnabled("Export"));
    }

    void leadsFromAChartToARequest() {
        const LabUser user;
        user.openScenario("version: 1\nduration: 30s\n"
                          "traffic: [{model: chat, rate: 5, caller: {retries: 0}}]\n"
                          "routes: {chat: [only]}\n"
                          "providers: {only: {headers_after: 200ms, faults: [{from: 10s, to: 20s, effect: cut}]}}\n");
        user.sees("The slowest failure in the charts' range");
        auto* chart = user.control<ui::TimeChart>("Success");
        QVERIFY(chart);
        QCOMPARE(chart->data().spans.size(), 1U);
        QVERIFY((chart->data().spans.front().interval == ui::Interval{10, 20}));
        QCOMPARE(user.control<ui::TimeChart>("Queue depth")->axis(), chart->axis());

        chart->axis()->zoomTo({0, 8});
        user.sees("The slowest in the charts' range");
        QVERIFY(user.control<ui::Waterfall>("Waterfall")->lines().first().contains("200 after 200 ms"));
        user.click("Show all");
        const auto& points = chart->data().series.front().points;
        chart->axis()->setCursor(std::ranges::find(points, 0.0, &QPointF::y)->x());
        QTest::keyClick(chart, Qt::Key_Return);
        user.sees("The slowest failure at that point");
        QVERIFY(user.control<ui::Waterfall>("Waterfall")->lines().last().contains("cut"));
    }

    void aClickedChartStaysInSightWithItsRequest() {
        const LabUser user;
        user.click("Open in Lab");
        for (const char* name : {"Success", "Queue depth", "Sheds per second", "p99 latency"}) {
            auto* chart = user.control<ui::TimeChart>(name);
            QVERIFY(chart);
            ui::scrollIntoSight(chart);
            QTest::mouseClick(chart, Qt::LeftButton);
            const auto isWhole = [](const QWidget* widget) { return widget->visibleRegion() == widget->rect(); };
            user.waitFor([&] { return isWhole(chart) && isWhole(user.control<ui::Waterfall>("Waterfall")); }, name);
        }
    }

    void aLargeWindowHasTheScenarioBesideTallerCharts() {
        const LabUser user;
        user.editScenario(crowdedScenario);
        const int usual = user.window().findChild<ui::ResultsView*>()->findChild<ui::TimeChart*>()->sizeHint().height();
        user.window().resize(2560, 1440);
        const auto* chart = user.control<ui::TimeChart>("Success");
        QVERIFY(chart);
        user.waitFor([&] { return chart->height() > usual * 3 / 2; }, "taller charts");
        const auto* rate = user.control<QWidget>("Rate");
        QVERIFY(rate->width() < 340);
        user.press(Qt::Key_PageDown);
        QVERIFY(!rate->visibleRegion().isEmpty());

        user.click("Performance Tuning");
        QVERIFY(user.control<QWidget>("Workers")->width() < 440);
        QVERIFY(user.control<ui::TimeChart>("Success over time")->height() > usual * 3 / 2);
        user.window().resize(1024, 700);
        user.click("Lab");
        user.openTab("Scenario");
    }

    void aBetterFigureThatStillMissesIsNotGreen() {
        const LabUser user;
        user.type("Workers", "12");
        user.openScenario(crowdedScenario);
        user.sees("✕ Objective missed\nbetter\nSaved: ");
        QCOMPARE(user.front()->findChild<QLabel*>("Requests that succeed")->property("tone"), "bad");
    }

    void oneMultiplierScalesEveryRouteAndEditsNothing() {
        const LabUser user;
        user.openScenario(
            "duration: 10s\nroutes: {chat: a, think: a}\nproviders: {a: {headers_after: 1ms}}\n"
            "traffic: [{model: chat, bursts: [{requests: 10}]}, {model: think, bursts: [{requests: 4}]}]\n");
        user.type("Traffic multiplier", "3");
        user.waitFor([&] { return user.rows("All results").contains("Requests | 42 | "); }, "thrice the requests");
        QVERIFY(!user.document().isEdited());
        user.type("Traffic multiplier", "0");
        user.sees("The traffic multiplier has a problem");
        user.choose("Scenario", "Retry storm");
        QCOMPARE(user.value("Traffic multiplier"), "1");
    }

    void theFocusReturnsToTheRowThatWasEdited() {
        const LabUser user;
        user.editScenario(crowdedScenario);
        user.click("Provider: only");
        user.type("Name", "sole");
        user.click("Done");
        user.waitFor([&] { return user.focused() == "Provider: sole"; }, "the focus on the row");
    }

    void aLongRunWaitsToBeAskedAndCanBeStopped() {
        const LabUser user;
        user.openScenario(QByteArray(crowdedScenario).replace("30s", "1000h"));
        user.sees("Press Run to rehearse this scenario.");
        user.click("Run");
        user.sees("Simulating… ");
        user.click("Stop");
        user.sees("Press Run to rehearse this scenario.");
    }

    void exportsWhatItShows() {
        const LabUser user;
        user.openScenario(crowdedScenario);
        user.pick("What to run", "Seeds…");
        user.type("Seeds", "0");
        user.click("Run");
        QCOMPARE(user.problem("Seeds"), "Enter a whole number from 1 to 10,000.");
        user.type("Seeds", "2");
        user.type("First seed", "7");
        user.click("Run");
        user.sees("in 2 of 2 seeds");
        const auto exported = [&](const QString& kind, const QString& name) {
            user.pick("Export", kind);
            user.chooseFile(user.directory.filePath(name));
            user.sees("Exported to " + name);
            return contentsOf(user.directory.filePath(name));
        };
        const QJsonObject json = QJsonDocument::fromJson(exported("JSON", "results.json")).object();
        QCOMPARE(json["seed"].toInt(), 7);
        const QJsonObject run = json["runs"].toArray().first().toObject();
        QCOMPARE(ui::Forecast::format(run["succeeded"].toDouble() / run["requests"].toDouble(), lab::Unit::Share),
                 user.figure("Requests that succeed"));
        QVERIFY(exported("HTML", "report.html").contains("<svg"));
        QCOMPARE(exported("CSV of the seeds", "seeds.csv").count('\n'), 3);
        QVERIFY(exported("CSV of the charts", "charts.csv").contains("queue_depth"));
    }

    void showsLiveBesideSimulated() {
        const LabUser user;
        user.type("Workers", "32");
        user.openScenario(QByteArray(crowdedScenario).replace("30s", "2s"));
        user.click("Check live…");
        user.choose("Gateway", "My rolter program");
        user.click("Start");
        QCOMPARE(user.problem("Program"), "Choose a program that you may run.");
        user.choose("Gateway", "Embedded, with the policy");
        user.type("Speed", "4");
        user.click("Play “Saved” too");
        user.sees("This takes 1 s,");
        user.click("Start");
        user.sees("Draft, simulated: 100%");
        QCOMPARE(user.figure("Requests that succeed"), "100%");
        QStringList lines;
        for (const ui::Series& series : user.control<ui::TimeChart>("Success")->data().series) {
            lines.append(series.name);
        }
        QCOMPARE(lines, QStringList({"Saved, simulated", "Saved, live", "Draft, simulated", "Draft, live"}));

        user.type("Traffic multiplier", "0.75");
        user.sees("These results are out of date\nPress Run.");
    }

    void opensAGivenScenarioWithItsNotes() {
        const LabUser user;
        lab::Scenario scenario = *lab::parseScenario(crowdedScenario);
        scenario.notes = {"Measured: <i>40</i> requests a second", "Assumed: no faults"};
        ui::openInLab(user.window().workspace(), scenario);
        user.openTab("Scenario");
        user.sees("• Measured: <i>40</i> requests a second\n• Assumed: no faults");
        user.sees("misses the objective");
        ui::openInLab(user.window().workspace(), scenario);
        user.sees("“Crowded” has unsaved edits");
    }

    void thePreviewFollowsTheLastValidDraft() {
        const LabUser user;
        user.openScenario(crowdedScenario);
        user.click("Performance Tuning");
        const QString saved = successWith(8, engine::Release::Documented, 1);
        user.sees(QString("Requests that succeed\n%1\n%1\n").arg(saved));
        user.sees("Simulated with the last valid draft. Modelled on Rolter's manual, which is newer than 0.1.0.");
        user.type("Workers", "32");
        user.sees(QString("Requests that succeed\n%1\n↑ 100%\n").arg(saved));
        user.type("Connect", "900");
        user.type("Workers", "1");
        user.sees("1 problem");
        QVERIFY(user.sight().contains("↑ 100%"));

        user.pick("Scenario of the preview", "Retry storm");
        user.seesNo("Requests that succeed\n" + saved);
        user.click("Open in Lab");
        QCOMPARE(user.value("Scenario"), "Retry storm");
        user.sees("The draft has a problem, so its last valid values run.");
    }

    void theEditorShowsTheWorstCase() {
        const LabUser user;
        user.sees("Upstream calls\n3\nUpstream calls with SDK retries\n9\n");
        user.sees("The widest here has 2");
        user.type("Max retries", "3");
        user.type("Backoff cap", "400");
        user.type("Response headers", "1");
        user.sees("Time in attempts and backoff\n4.7 s\nWith a provider's Retry-After\n");
        const QStringList waits = user.control<ui::BackoffBars>("Backoff schedule")->lines();
        QCOMPARE(waits.size(), 3);
        QVERIFY(waits.last().contains("up to 400 ms"));
        user.seesNo("Attempts and backoff can take");

        user.type("Max retries", "2");
        user.type("Response headers", "300");
        user.sees("longer than the 10 min");
        user.type("Response headers", "0");
        user.sees("Time in attempts and backoff\nNo limit");
    }
};

SPILLWAY_TEST(LabScreenTest)

} // namespace spillway::test

#include "lab_screen_test.moc"
