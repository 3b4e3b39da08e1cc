#include "tests/support/fake_rolter.h"
#include "tests/ui/user.h"

#include <QJsonArray>

namespace spillway::test {

class ReviewTest : public QObject {
    Q_OBJECT

    using Response = FakeRolter::Response;

    /// A window on the sandbox that `host` runs, which hears of others' saves only when it reviews its own.
    static ui::Launch colleagueOf(const User& host) {
        host.sees("Up to date");
        const sandbox::Endpoints endpoints = host.workspace().sandbox().endpoints().value();
        ui::Launch launch = quickLaunch({});
        launch.url = endpoints.controlUrl;
        launch.token = endpoints.tokens.superadmin;
        launch.timing.poll = std::chrono::hours(1);
        return launch;
    }

private Q_SLOTS:
    void showsOldAndNewThenSendsTheFullPolicy() {
        const FakeRolter server;
        const User user(server);
        user.type("Base backoff", "250");
        user.click("Save changes");
        user.sees("\nBase backoff\n100 ms → 250 ms\n");
        user.seesNo("old and new workers");
        user.click("Cancel");
        QVERIFY(server.received(putPolicy).empty());

        user.type("Capacity", "10");
        user.click("Save changes");
        user.sees("old and new workers run together");
        user.click("Save");
        user.sees("\nSaved\n");
        QCOMPARE(server.received(putPolicy).size(), 1);
        for (const policy::FieldSpec& spec : policy::fields) {
            VERIFY_CONTAINS(server.received(putPolicy).front().body.toStdString(), spec.key);
        }
        user.seesNo("Edited");
    }

    void twoWindowsKeepEachOthersChanges() {
        const User first;
        const User second(colleagueOf(first));
        second.type("Capacity", "512");
        first.type("Max retries", "5");
        first.save();

        second.click("Save changes");
        second.sees("Their change is kept: Max retries: 2 → 5.");
        second.click("Save");
        second.sees("Superadmin · version 3");
        QCOMPARE(second.value("Max retries"), "5");
        first.waitFor([&] { return first.value("Capacity") == "512"; }, "the colleague's change");
        QCOMPARE(first.value("Max retries"), "5");
    }

    void twoWindowsThatChangeOneFieldMustChoose() {
        const User first;
        const User second(colleagueOf(first));
        second.type("Workers", "48");
        second.type("Connect", "5");
        first.type("Workers", "16");
        first.save();

        second.click("Save changes");
        second.sees("Someone else changed the same settings.");
        second.sees("\nWorkers\n8\n");
        QVERIFY(second.find("Workers: theirs, 16") && second.find("Workers: mine, 48"));
        QVERIFY(!second.isEnabled("Save"));
        second.click("Cancel");
        QCOMPARE(second.value("Workers"), "48");
        second.sees("Workers: 8 → 16. Saving merges the two");

        second.click("Save changes");
        second.click("Workers: mine, 48");
        second.sees("16 → 48");
        second.click("Workers: theirs, 16");
        second.seesNo("16 → 48");
        second.click("Save");
        second.sees("\nSaved\n");
        QCOMPARE(second.value("Workers"), "16");
        first.waitFor([&] { return first.value("Connect") == "5"; }, "the colleague's change");
    }

    void aChangeDuringTheReviewIsReviewedToo() {
        FakeRolter server;
        const User user(server);
        user.type("Max retries", "5");
        user.click("Save changes");
        user.sees("2 → 5");
        server.change("queue_workers", 64);
        user.click("Save");
        user.sees("Their change is kept: Workers: 8 → 64.");
        QVERIFY(server.received(putPolicy).empty());
        user.click("Save");
        user.sees("\nSaved\n");
        QCOMPARE(server.policy.value("queue_workers"), 64);
    }

    void aMergeThatBreaksARuleGoesBackToTheEditor() {
        FakeRolter server;
        const User user(server);
        user.type("Base backoff", "1500");
        server.change("retry_max_ms", 1000);
        user.click("Save changes");
        user.sees("“Backoff cap” would break a rule.");
        QVERIFY(!user.isEnabled("Save"));
        user.click("Continue in the editor");
        QCOMPARE(user.value("Backoff cap"), "1,000");
        QCOMPARE(user.value("Base backoff"), "1500");
        QVERIFY(user.problem("Backoff cap").startsWith("The cap cannot be lower"));
    }

    void aRefusalAppearsUnderTheFieldThatItNames() {
        FakeRolter server;
        server.on(putPolicy, Response::error(400, "config error: queue_workers must be between 1 and <b>32</b>"));
        const User user(server);
        user.type("Workers", "48");
        user.type("Connect", "5");
        user.save();
        QVERIFY(user.problem("Workers").contains("must be between 1 and <b>32</b>"));
        QCOMPARE(user.focused(), "Workers");
        user.sees("\n2 unsaved settings\n");
        user.type("Workers", "32");
        QCOMPARE(user.problem("Workers"), "");
    }

    void aFailedSaveKeepsTheDraftAndIsNotCalledSaved_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("server error") << 500 << "still holds the previous policy";
        QTest::newRow("role") << 403 << "Not saved";
        QTest::newRow("answers 200 and stores nothing") << 200 << "as if the save had worked";
    }

    void aFailedSaveKeepsTheDraftAndIsNotCalledSaved() {
        QFETCH(int, status);
        QFETCH(QString, message);
        FakeRolter server;
        server.on(putPolicy, [&](const FakeRolter::Request& put) {
            return status == 200 ? Response::json(put.json()) : Response::error(status, "no");
        });
        const User user(server);
        user.type("Workers", "48");
        user.save();
        user.sees(message);
        user.seesNo("\nSaved\n");
        QCOMPARE(user.value("Workers"), "48");
        QCOMPARE(server.received(putPolicy).size(), 1);

        server.restore(putPolicy);
        user.save();
        user.sees("\nSaved\n");
        user.seesNo("Not saved");
    }

    void aLostAnswerIsSettledByReading() {
        FakeRolter server;
        server.on(putPolicy, [&](const FakeRolter::Request& put) {
            server.usual(put);
            server.on(getPolicy, Response::error(502, "away"));
            return Response{.fault = Response::Fault::Close};
        });
        const User user(server);
        user.type("Workers", "48");
        user.save();
        user.sees("The outcome is not known yet");
        user.sees("\n1 unsaved setting\n");

        server.restore(getPolicy);
        user.seesNo("unsaved");
        user.seesNo("The outcome is not known yet");
        QCOMPARE(user.value("Workers"), "48");
        QCOMPARE(server.received(putPolicy).size(), 1);
    }

    void aReviewOfASilentServerCanBeCancelled() {
        FakeRolter server;
        const User user(server);
        user.type("Workers", "48");
        server.on(getPolicy, Response{.fault = Response::Fault::Silence});
        user.click("Save changes");
        user.sees("Reading the policy that the server holds now");
        QVERIFY(!user.isEnabled("Save"));
        user.click("Cancel");
        QCOMPARE(user.value("Workers"), "48");
    }

    void showsTheChangeReachingEachGateway() {
        FakeRolter server;
        int saves = 0;
        int slowVersion = 7;
        server.on(putPolicy, [&](const FakeRolter::Request& put) {
            ++saves;
            return server.usual(put);
        });
        server.on("GET /api/v1/cluster/nodes", [&](const FakeRolter::Request&) {
            const auto node = [&](const char* id, int version, bool live) {
                return QJsonObject{{"id", id},
                                   {"role", "gateway"},
                                   {"config_version", version},
                                   {"live", live},
                                   {"converged", version == 7 + saves},
                                   {"last_seen_at", "2026-03-01T12:00:00Z"}};
            };
            const QJsonArray nodes{node("quick", 7 + saves, true), node("slow", slowVersion, true),
                                   node("gone", 2, false)};
            return Response{.body = QJsonDocument(nodes).toJson()};
        });
        const User user(server);
        user.sees("Fleet total (2 gateways × 3 providers)");
        user.type("Max retries", "5");
        user.save();
        user.sees("running on 1 of 2 gateways");
        user.sees(
            "\nslow\nversion 7\nWaiting for the change\nquick\nversion 8\nUp to date\ngone\nversion 2\nSilent since");
        slowVersion = 8;
        user.sees("running on 2 of 2 gateways");
        user.seesNo("Waiting for the change");

        server.on(getPolicy, Response::error(500, "down"));
        user.seesNo("Up to date");
    }
};

SPILLWAY_TEST(ReviewTest)

} // namespace spillway::test

#include "review_test.moc"
