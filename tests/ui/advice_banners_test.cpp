#include "tests/support/played_traffic.h"
#include "tests/ui/user.h"

namespace spillway::test {

class AdviceBannersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void adviceFollowsTypingAndItsFixCanBeUndone() {
        const FakeRolter server;
        const User user(server);
        user.sees("Route “embed” has one target, so it is never retried.");
        user.type("Response headers", "0");
        user.sees("Calls have no time limit.");
        user.click("Advice (2)");
        user.type("Connect", "x");
        user.seesNo("Calls have no time limit.");
        user.type("Connect", "10");
        user.click("Set Response headers to 60 s");
        user.seesNo("Calls have no time limit.");
        QCOMPARE(user.value("Response headers"), "60");
        user.pick("More", "Undo");
        QCOMPARE(user.value("Response headers"), "0");

        user.click("Save changes");
        user.sees("Old → new");
        user.sees("Calls have no time limit.");
        user.click("Save");
        user.sees("\nSaved\n");
        QCOMPARE(server.policy["timeout_request_s"], 0);

        user.type("Base backoff", "250");
        user.click("Save changes");
        user.sees("100 ms → 250 ms");
        user.seesNo("Calls have no time limit.");
    }

    void theRequestLogOpensInTheLab() {
        FakeRolter server;
        const User user(server);
        user.sees("Route “embed”");
        user.click("Lab");
        user.pick("File", "Rehearse this traffic");
        user.sees("This deployment serves no request log");
        user.sees("There is nothing to rehearse yet.");
        QVERIFY(!user.isEnabled("Open in Lab"));

        PlayedTraffic({.rate = 2, .workers = 1}).serveLog(server);
        user.choose("Time range", "Last hour");
        user.awaitJob();
        user.sees("Replayed under the policy that was in force");
        user.click("Open in Lab");
        user.openTab("Scenario");
        user.sees("Assumed: ");
        user.sees("the objective");
    }
};

SPILLWAY_TEST(AdviceBannersTest)

} // namespace spillway::test

#include "advice_banners_test.moc"
