#include "tests/support/fake_rolter.h"
#include "tests/support/files.h"
#include "tests/ui/user.h"

#include <QAbstractItemModelTester>
#include <QTableView>

namespace spillway::test {

class HistoryScreenTest : public QObject {
    Q_OBJECT

    /// Three versions: the defaults, 16 workers, and then 5 retries.
    static void saveTwiceAndOpenHistory(const User& user) {
        user.type("Workers", "16");
        user.save();
        user.type("Max retries", "5");
        user.save();
        user.click("History");
        user.sees("\n3 versions\n");
    }

private Q_SLOTS:
    void listsWhoChangedWhatFromTheAuditLog() {
        const User user;
        saveTwiceAndOpenHistory(user);
        QVERIFY(!QTest::currentTestFailed());
        const QAbstractItemModelTester tester(user.control<QTableView>("Versions")->model());
        QVERIFY(user.rows("Versions").at(1).endsWith("operator, saved here | Workers: 8 → 16"));
        user.sees("In force");
        QVERIFY(!user.isEnabled("Revert to this version…"));

        const sandbox::Endpoints endpoints = user.workspace().sandbox().endpoints().value();
        ApiClient colleague(deployment::Deployment::at(endpoints.controlUrl), endpoints.tokens.superadmin);
        VERIFY_OK(colleague.save(policy::Field::Capacity, 10));
        user.sees("\n4 versions\n");
        QVERIFY2(user.rows("Versions").at(0).endsWith("superadmin | Capacity: 256 → 10"),
                 qPrintable(user.rows("Versions").at(0)));

        user.click("Export CSV…");
        user.chooseFile(user.directory.filePath("changes"));
        user.sees("Exported to changes.csv");
        QVERIFY(contentsOf(user.directory.filePath("changes.csv")).contains("queue_workers,8,16"));
    }

    void usesItsOwnRecordWhereTheServerShowsNoLog() {
        FakeRolter server;
        const QTemporaryDir data;
        {
            const User user(quickLaunch(data.path(), server));
            saveTwiceAndOpenHistory(user);
            user.sees("audit log");
            server.change("queue_capacity", 10);
            user.sees("\n4 versions\n");
            QVERIFY(user.rows("Versions").value(0).endsWith("Someone else, noticed here | Capacity: 256 → 10"));
        }
        server.on("*", FakeRolter::Response::error(500, "down"));
        const User user(quickLaunch(data.path(), server));
        user.click("History");
        user.sees("\n4 versions\n");
        user.sees("The server failed");
        user.selectRow("Versions", 2);
        QVERIFY(!user.isEnabled("Revert to this version…") && user.isEnabled("Export CSV…"));
    }

    void comparesAnyTwoVersions() {
        const FakeRolter server;
        const User user(server);
        saveTwiceAndOpenHistory(user);
        user.selectRow("Versions", 2, Qt::ControlModifier);
        user.sees("\nMax retries\n2\n→ 5\nWorkers\n8\n→ 16\n");
        user.sees("2 settings differ.");
        user.click("Show all settings");
        user.sees("\nCapacity\n256\n256\n");
    }

    void revertsAndUndoesThroughTheReview() {
        FakeRolter server;
        const User user(server);
        saveTwiceAndOpenHistory(user);
        user.selectRow("Versions", 1);
        server.on(getPolicy, FakeRolter::Response::error(500, "down"));
        user.click("Undo this change…");
        user.sees("Not saved");
        server.restore(getPolicy);
        user.seesNo("The server failed");
        user.click("Undo this change…");
        user.sees("16 → 8");
        user.click("Save");
        user.sees("\n4 versions\n");
        QCOMPARE(server.policy.value("queue_workers"), 8);
        QCOMPARE(server.policy.value("retry_max_retries"), 5);

        user.selectRow("Versions", 2);
        user.click("Revert to this version…");
        user.sees("\nMax retries\n5 → 2\nWorkers\n8 → 16\n");
        user.click("Save");
        user.sees("\n5 versions\n");
        user.seesNo("\nSaved\n");
        QCOMPARE(server.policy.value("queue_workers"), 16);
        QCOMPARE(server.policy.value("retry_max_retries"), 2);
    }

    void loadsAVersionAsTheDraftWithoutLosingTheOldOne() {
        const FakeRolter server;
        const User user(server);
        saveTwiceAndOpenHistory(user);
        user.click("Performance Tuning");
        user.type("Connect", "3");
        user.click("History");
        user.click("Keep draft");
        user.selectRow("Versions", 2);
        user.click("Load as draft");
        user.click("Replace draft");
        user.sees("\n2 unsaved settings\n");
        QCOMPARE(user.value("Workers"), "8");
        QCOMPARE(user.value("Connect"), "10");
        user.pick("More", "Undo");
        QCOMPARE(user.value("Connect"), "3");
        QCOMPARE(server.received(putPolicy).size(), 2);
    }

    void comparesTwoDeployments() {
        FakeRolter server;
        server.change("timeout_request_s", 120);
        const User user(server);
        user.click("History");
        user.click("Compare deployments…");
        QCOMPARE(user.value("With"), "Local sandbox");
        user.sees("\nResponse headers\n120 s\n→ 60 s\n");
        user.click("Load the second as draft");
        QCOMPARE(user.value("Response headers"), "60");
        user.sees("\n1 unsaved setting\n");
    }

    void signsInToTheOtherDeploymentWithoutSwitching() {
        const FakeRolter server;
        FakeRolter other;
        other.change("queue_workers", 64);
        const User user(server);
        QVERIFY(user.workspace().save({.name = "Staging", .url = other.url()}, {}));
        user.click("History");
        user.click("Compare deployments…");
        user.choose("With", "Staging");
        user.click("Sign in…");
        user.sees("Sign in to “Staging”");
        user.type("Token", other.token);
        user.click("Sign in");
        user.sees("\nWorkers\n8\n→ 64\n");
        QVERIFY(!user.find("Sign in…"));
        QCOMPARE(user.workspace().current().url, server.url());
    }
};

SPILLWAY_TEST(HistoryScreenTest)

} // namespace spillway::test

#include "history_screen_test.moc"
