#include "tests/support/steady_load.h"
#include "tests/ui/lab_user.h"

namespace spillway::test {

/// The whole purpose of the program, on real sockets and in real time.
class ClosedLoopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTunedPolicyEndsTheShedding() {
        constexpr int rate = 20;
        // Two providers with a worker each serve 10 requests a second.
        ui::Launch launch = quickLaunch({});
        launch.sandbox.initialPolicy = "{\"queue_workers\": 1, \"queue_capacity\": 5}";
        launch.sandbox.providerDelay = std::chrono::milliseconds(200);
        launch.monitorInterval = std::chrono::milliseconds(500);
        const LabUser user(launch);
        user.sees("Up to date");
        QVERIFY(!QTest::currentTestFailed());
        const SteadyLoad load(user.workspace().sandbox().endpoints()->gatewayUrl, rate);
        user.waitFor([&] { return load.shed() >= 3 * rate; }, "the gateway to shed");

        user.click("Monitor");
        user.sees("The queue for “primary” is full");
        user.click("Rehearse this traffic");
        user.awaitJob();
        user.click("Close");
        user.click("Performance Tuning");
        user.sees("Too few workers for");
        user.click("Open in Lab");
        // The deployment keeps its twin, so the Lab replaces it without a question.
        user.pick("File", "This deployment's twin");
        QVERIFY(!user.hasDialog());
        // A shorter rehearsal of the same load keeps the search light.
        user.openTab("Scenario");
        user.type("Duration", "10s");
        user.sees("misses the objective");

        user.click("Find a better policy…");
        user.searchOnly({policy::Field::Workers, policy::Field::Capacity});
        user.click("Make it the draft");
        user.click("Go to the editor");
        QVERIFY(!QTest::currentTestFailed());
        QVERIFY(load.successesInARow() < rate);
        user.save();
        user.sees("running on 1 of 1 gateway");
        user.seesNo("Too few workers for");

        user.click("Monitor");
        user.waitFor([&] { return load.successesInARow() >= 2 * rate; }, "the shedding to stop");
        user.sees("Healthy");
        // A longer queue alone would also stop it for a while.
        user.waitFor(
            [&] {
                const auto median =
                    user.workspace().monitor()->source().present().readings.back()->counts.times().latency.quantile(
                        0.5);
                return median && *median < std::chrono::milliseconds(500);
            },
            "the queues to drain");
    }
};

SPILLWAY_TEST(ClosedLoopTest)

} // namespace spillway::test

#include "closed_loop_test.moc"
