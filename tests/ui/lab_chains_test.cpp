#include "tests/support/fake_rolter.h"
#include "tests/ui/lab_user.h"
#include "ui/charts/time_chart.h"
#include "ui/workspace/chain/chain_draft.h"

#include <QDir>

namespace spillway::test {

class LabChainsTest : public QObject {
    Q_OBJECT

    /// Half of the calls fail. It names no release.
    static constexpr const char* flaky = "name: Flaky\nduration: 4s\n"
                                         "traffic: [{model: pages, method: GET, rate: 50, caller: {retries: 0}}]\n"
                                         "routes: {pages: [web]}\nobjective: {success: 0.95}\n"
                                         "providers: {web: {headers_after: 5ms, faults: {share: 0.5, status: 503}}}\n";

    static QByteArray chainWith(int retries) {
        return "server:\n  entrypoints: {web: {address: ':8080'}}\n  http:\n    middlewares:\n"
               "      again:\n        retry:\n          attempts: " +
               QByteArray::number(retries) +
               " # Mine\n          statuses: [503]\n"
               "      servers: {service: {loadbalancer: {servers: [{url: 'http://127.0.0.1:8001'}]}}}\n"
               "    routers:\n      api: {path: /*, middlewares: [again, servers]}\n";
    }

    static ui::ChainDraft& openChain(const LabUser& user, int retries) {
        ui::ChainDraft& chain = ui::ChainDraft::of(user.workspace());
        const QString path = putFile(user.directory, "mine.yaml", chainWith(retries));
        chain.file().open(path);
        user.waitFor([&] { return chain.file().path() == path && !chain.isChecking(); }, "the chain");
        user.openScenario(flaky);
        user.pick("What to run", "Chains");
        return chain;
    }

    static QStringList linesOf(const LabUser& user) {
        QStringList lines;
        if (const auto* chart = user.control<ui::TimeChart>("Success")) {
            std::ranges::transform(chart->data().series, std::back_inserter(lines), &ui::Series::name);
        }
        return lines;
    }

private Q_SLOTS:
    void comparesTheSavedFileWithTheDraftAndOthers() {
        const LabUser user;
        ui::ChainDraft& chain = openChain(user, 1);
        user.sees("✕ The chain misses the objective");
        user.sees("The open chain is “mine.yaml”.");
        QCOMPARE(user.figure("Possibly run twice"), "0");
        QVERIFY(!user.find("Queue depth") && !user.find("Sweep a field…"));
        chain.load(chainWith(6));
        user.sees("✓ The chain meets the objective");
        QCOMPARE(linesOf(user), QStringList({"Saved", "Draft"}));

        user.pick("What to run", "Add a chain file…");
        user.chooseFile(putFile(user.directory, "wrong.yaml", chainWith(-1)));
        user.sees("wrong.yaml was not opened.");
        user.pick("What to run", "Add a chain file…");
        user.chooseFile(putFile(user.directory, "other.yaml", chainWith(3)));
        user.waitFor([&] { return linesOf(user) == QStringList({"other.yaml", "Saved", "Draft"}); }, "three lines");
        QVERIFY(QDir(user.directory.path()).mkdir("staging"));
        user.pick("What to run", "Add a chain file…");
        user.chooseFile(putFile(user.directory, "staging/other.yaml", chainWith(2)));
        user.waitFor(
            [&] { return linesOf(user) == QStringList({"staging/other.yaml", "other.yaml", "Saved", "Draft"}); },
            "both files of that name");
        user.pick("What to run", "Remove the added chains");
        user.waitFor([&] { return linesOf(user).size() == 2; }, "two lines");

        user.pick("What to run", "Saved against draft");
        user.await("Queue depth", ui::TimeChart::staticMetaObject);
    }

    void drillsThemAndChecksThemLive() {
        const LabUser user;
        openChain(user, 1).load(chainWith(6));
        user.sees("✓ The chain meets the objective");
        user.click("Check live…");
        QVERIFY(!user.find("Gateway"));
        user.click("Start");
        user.sees("Draft, simulated: ");
        QCOMPARE(linesOf(user), QStringList({"Draft, simulated", "Draft, live"}));

        user.openTab("Drills and capacity");
        user.sees("The saved chain passes 0.");
        user.awaitJob();
        user.sees("The draft holds ");
    }

    void comparesWhatTheUserCameFor() {
        const LabUser user;
        user.click("Lab");
        user.choose("Scenario", "One server hangs");
        user.sees("The open chain is ");
        user.click("Performance Tuning");
        user.click("Open in Lab");
        user.sees("Modelled on Rolter");
        user.await("Find a better policy…", QAbstractButton::staticMetaObject);
    }

    void theTunersProposalBecomesTheChainsDraft() {
        const LabUser user;
        ui::ChainDraft& chain = openChain(user, 1);
        user.click("Find a better chain…");
        user.click("Lock servers");
        user.click("Search");
        user.awaitJob();
        user.sees("The proposal meets the objective.");
        user.sees("Attempts (again): 1 → ");
        user.click("Make it the draft");
        user.sees("✓ The chain meets the objective");
        QVERIFY(chain.file().text() == chainWith(4) || chain.file().text() == chainWith(5));
        QCOMPARE(contentsOf(chain.file().path()), chainWith(1));
        user.window().close();
        user.sees("Chains: 1 unsaved setting");
        user.click("Stay");
        user.click("Go to the editor");
        user.sees("1 unsaved setting");
    }

    void aProposalDoesNotUndoAChangeOnDisk() {
        const LabUser user;
        ui::ChainDraft& chain = openChain(user, 1);
        user.click("Find a better chain…");
        user.click("Search");
        user.awaitJob();
        const QByteArray theirs = chainWith(1) + "# A colleague's\n";
        putFile(user.directory, "mine.yaml", theirs);
        user.waitFor([&] { return chain.file().text() == theirs; }, "the file as it is now");
        user.click("Make it the draft");
        user.sees("mine.yaml has changed on disk.");
        QCOMPARE(chain.file().text(), theirs);
    }

    void needsNoDeployment() {
        FakeRolter server;
        ui::Launch launch = quickLaunch({}, server);
        launch.token = "wrong";
        const LabUser user(launch);
        user.click("Lab");
        user.await("Sign in…", QAbstractButton::staticMetaObject);
        user.pick("What to run", "Chains");
        user.sees("the objective");
    }
};

SPILLWAY_TEST(LabChainsTest)

} // namespace spillway::test

#include "lab_chains_test.moc"
