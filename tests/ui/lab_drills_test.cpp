#include "report/drill_report.h"
#include "scenario/scenario_file.h"
#include "tests/ui/lab_user.h"
#include "ui/charts/time_chart.h"

#include <QTableView>

namespace spillway::test {

class LabDrillsTest : public QObject {
    Q_OBJECT

    /// Eight workers serve 16 requests a second at each provider. "classify" has nowhere else to go.
    static constexpr const char* twoRoutes =
        "name: Two routes\nduration: 1m\n"
        "traffic: [{model: chat, rate: 16, caller: {retries: 0}}, {model: classify, rate: 2, caller: {retries: 0}}]\n"
        "routes: {chat: [east, west], classify: [east]}\n"
        "providers: {east: {headers_after: 500ms}, west: {headers_after: 500ms}}\n"
        "objective: {success: 0.99, p99: 4s}\n";

    static void openDrills(const LabUser& user) {
        user.type("Workers", "64");
        user.openScenario(twoRoutes);
        user.openTab("Drills and capacity");
        user.await("Drills", QTableView::staticMetaObject);
    }

private Q_SLOTS:
    void showsWhatTheLibraryFinds() {
        const LabUser user;
        openDrills(user);
        user.awaitJob();
        using Role = lab::Contender::Role;
        const auto drilled = lab::runDrills(
            *lab::parseScenario(twoRoutes),
            {lab::Contender::as(Role::Saved, {}), lab::Contender::as(Role::Draft, user.workspace().draft().values())});
        QVERIFY(drilled && drilled->passedBy(1) > drilled->passedBy(0) && !drilled->allPassed());
        user.sees(QString::fromStdString(lab::headlineOf(*drilled)));
        user.sees(QString::fromStdString(lab::markOf(lab::Standing::Missed) + lab::statusOf(*drilled)));
        const QStringList rows = user.rows("Drills");
        QCOMPARE(rows.size(), std::ssize(drilled->drills));
        QVERIFY2(rows.filter(QRegularExpression("^east is down \\| classify \\| . 0% \\| . 0%$")).size() == 1,
                 qPrintable(rows.join('\n')));
        user.sees("Beyond the policy");
        user.sees("second target");

        user.pick("Export", "HTML report");
        user.chooseFile(user.directory.filePath("drills.html"));
        user.sees("Exported to drills.html");
        const QByteArray page = contentsOf(user.directory.filePath("drills.html"));
        QVERIFY(page.contains("east is down") && page.contains("holds up to"));
    }

    void aDrillOpensInCompareAndLeavesTheScenarioAlone() {
        const LabUser user;
        openDrills(user);
        user.selectRow("Drills", 1);
        user.sees("Drill: Twice the traffic");
        user.sees("✓ The draft meets the objective");
        user.sees("better\nSaved: ");
        QCOMPARE(user.value("Scenario"), "Two routes");
        QCOMPARE(user.focused(), "Back to the drills");
        user.press(Qt::Key_Space);
        QCOMPARE(user.focused(), "Drills");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        user.sees("Drill: east is down");
        user.sees("✕ The draft misses the objective");
        QVERIFY(!user.document().isEdited());

        user.click("Edit as a scenario");
        user.seesNo("Drill: ");
        QCOMPARE(user.document().scenario().providers.at(0).faults.size(), 1U);
    }

    void aListThatScrollsStartsWithTheFailures() {
        const LabUser user;
        user.openScenario("duration: 1m\ntraffic: [{model: chat, rate: 2}, {model: classify, rate: 1}]\n"
                          "routes: {chat: [a, b, c], classify: [d]}\nobjective: {success: 0.99}\n"
                          "providers: {a: {headers_after: 50ms}, b: {headers_after: 50ms}, c: {headers_after: 50ms},\n"
                          "  d: {headers_after: 50ms}}\n");
        user.openTab("Drills and capacity");
        user.await("Drills", QTableView::staticMetaObject);
        const QStringList rows = user.rows("Drills");
        QVERIFY(rows.size() > 15 && !rows.first().contains("✓") && rows.last().contains("✓"));
        user.selectRow("Drills", 0);
        user.sees("Drill: " + rows.first().section(" | ", 0, 0));
    }

    void capacityAnswersBothQuestions() {
        const LabUser user;
        openDrills(user);
        user.awaitJob();
        user.sees("The draft holds up to ");
        user.sees("Workers for “east”");
        user.sees("At 3× the traffic, the objective is met.");
        const auto* chart = user.control<ui::TimeChart>("Capacity");
        QVERIFY(chart && chart->data().series.size() == 2);
        QVERIFY(chart->data().series[0].points.back().y() < chart->data().series[1].points.back().y());

        // East then gets 200 calls a second, and a gateway's 64 workers serve 128.
        user.type("Plan for", "20");
        user.sees("At 20× the traffic, the objective is missed.");
        user.sees("2 gateways with this policy");
        user.type("Plan for", "many");
        QVERIFY(!user.problem("Plan for").isEmpty());
    }

    void anotherMultipleIsPlannedOnTheChosenSeed() {
        const LabUser user;
        user.openScenario(twoRoutes);
        user.openTab("Drills and capacity");
        user.pick("What to run", "Seeds…");
        user.type("First seed", "7");
        user.click("Run");
        user.awaitJob();
        const auto exported = [&](const QString& name) {
            user.sees("At 3× the traffic");
            user.pick("Export", "JSON of the capacity");
            user.chooseFile(user.directory.filePath(name));
            user.sees("Exported to " + name);
            return contentsOf(user.directory.filePath(name));
        };
        const QByteArray first = exported("first.json");
        user.type("Plan for", "1");
        user.sees("At 1× the traffic");
        user.type("Plan for", "3");
        QCOMPARE(exported("again.json"), first);
    }

    void theyCanBeStoppedAndRunAgain() {
        const LabUser user;
        user.openScenario(twoRoutes);
        user.openTab("Drills and capacity");
        user.click("Run");
        QVERIFY(user.sight().contains("Drilling… "));
        user.click("Stop");
        user.sees("No results yet");
        user.press(Qt::CTRL | Qt::Key_Return);
        user.sees("The saved policy passes ");
    }
};

SPILLWAY_TEST(LabDrillsTest)

} // namespace spillway::test

#include "lab_drills_test.moc"
