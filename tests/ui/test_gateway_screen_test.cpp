#include "tests/support/fake_rolter.h"
#include "tests/support/files.h"
#include "tests/support/web.h"
#include "tests/ui/user.h"
#include "ui/screens/test_gateway/request_table.h"
#include "ui/widgets/waterfall.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QSettings>
#include <QTableView>

namespace spillway::test {

class TestGatewayScreenTest : public QObject {
    Q_OBJECT

    static void findsInWaterfall(const User& user, const QString& text) {
        const auto holds = [&] {
            const auto* waterfall =
                static_cast<ui::Waterfall*>(user.find("Waterfall", ui::Waterfall::staticMetaObject));
            return waterfall != nullptr && waterfall->lines().join('\n').contains(text);
        };
        user.waitFor(holds, text + " in the waterfall");
    }

    static void hasRows(const User& user, int count) {
        user.waitFor([&] { return user.rows("Requests").size() == count; }, QString("%1 rows").arg(count));
    }

private Q_SLOTS:
    void aProviderBrokenFromTheWindowShowsItsRetryInTheWaterfall() {
        const User user;
        user.click("Test Gateway");
        user.sees("The saved policy of “Local sandbox”. Modelled on Rolter's manual, which is newer than 0.1.0.");
        user.click("Start");
        user.sees("Running");
        user.choose("Behaviour of primary", "503");
        user.click("Send one");
        findsInWaterfall(user, "1 · primary: 503 after");
        findsInWaterfall(user, "retried: this status is retryable\nbackoff: ");
        findsInWaterfall(user, "2 · fallback: 200 after");
        user.sees("\nprimary\nCooldown\n");
        QVERIFY(!user.sight().contains("\nfallback\nCooldown\n"));

        // The operator's own client, at the copied URL.
        user.click("Copy URL");
        const QUrl url(QApplication::clipboard()->text());
        WebCall call = chat(url, "unknown");
        call.url.setQuery("token=secret");
        QCOMPARE(send(call).status, 404);
        hasRows(user, 2);
        user.sees("No provider was called.");
        QVERIFY(!user.rows("Requests").join("").contains("secret"));
        user.choose("Show", "Retried");
        hasRows(user, 1);
        user.selectRow("Requests", 0);
        findsInWaterfall(user, "2 · fallback");
        user.type("Filter", "nowhere");
        user.sees("No request passes the filter.");

        user.click("Snippets…");
        user.choose("Client", "OpenAI SDK for Python");
        user.click("Copy");
        QVERIFY(QApplication::clipboard()->text().contains(url.authority() + "/v1\""));
        user.click("Close");
        user.click("Stop");
        user.sees("Stopped");
        QCOMPARE(send(call).status, 0);
    }

    void aLongWaterfallLeavesTheListItsRows() {
        const User user;
        user.window().resize(1360, 860);
        user.click("Chains");
        user.type("Attempts", "12");
        user.type("Longest wait", "1ms");
        user.sees("2 unsaved setting");
        user.click("Run on the Test Gateway");
        user.choose("Behaviour of primary.test", "503");
        user.choose("Behaviour of fallback.test", "503");
        user.click("Idempotency-Key");
        user.click("Send one");
        findsInWaterfall(user, "all retries are used up");
        const auto* list = user.control<QTableView>("Requests");
        const auto* waterfall = user.control<ui::Waterfall>("Waterfall");
        QVERIFY(list != nullptr && waterfall != nullptr && waterfall->count() >= 25);
        QVERIFY(list->viewport()->height() >= 5 * list->rowHeight(0));
        QCOMPARE(waterfall->visibleRegion().boundingRect().height(), waterfall->height());
    }

    void theKeyboardKeepsItsPlaceWhileARequestIsOpen() {
        const User user;
        user.click("Test Gateway");
        user.choose("Behaviour of primary", "Hanging");
        QWidget* sender = user.await("Send one", QAbstractButton::staticMetaObject);
        QVERIFY(sender);
        sender->setFocus();
        user.press(Qt::Key_Space);
        user.waitFor([&] { return user.focused() == "Cancel"; }, "the focus on Cancel");
        user.press(Qt::Key_Space);
        user.waitFor([&] { return user.focused() == "Send one"; }, "the focus to come back");
    }

    void theDraftRunsAsItIsEditedAndChangesNoDeployment() {
        const User user;
        user.type("Workers", "1");
        user.type("Capacity", "2");
        user.click("Test Gateway");
        user.click("Keep draft");
        user.choose("Configuration", "Unsaved draft");
        user.choose("Behaviour of primary", "Hanging");
        user.click("Remove fallback");
        user.type("Burst size", "5");
        user.click("Send burst");
        user.sees("Busy\n1 of 1\nQueued\n2 of 2\nShed\n2\n");
        findsInWaterfall(user, "the queue was full");
        user.click("Cancel");
        user.sees("Cancelled: 2 of 5");

        user.click("Performance Tuning");
        user.type("Workers", "3");
        user.type("Max retries", "x");
        user.click("Test Gateway");
        user.click("Keep draft");
        user.sees("the last valid draft is used");
        user.sees(" of 3\nQueued");
        QCOMPARE(user.workspace().savedPolicy(), policy::Policy());

        user.choose("Configuration", "Saved policy");
        user.sees(" of 8\nQueued");
        user.click("Performance Tuning");
        user.type("Max retries", "2");
        user.save();
        user.click("Test Gateway");
        user.sees(" of 3\nQueued");
    }

    void theReleaseIsNeverGuessed() {
        FakeRolter server;
        server.on("GET /gw/metrics", FakeRolter::Response::error(404, "none"));
        server.on("GET /api/v1/version", FakeRolter::Response::error(500, "none"));
        const User user(server);
        user.click("Test Gateway");
        user.sees("It is not known which release");
        QVERIFY(!user.isEnabled("Start"));
        user.click("Choose release…");
        user.choose("Release", "Rolter 0.1.0: one call at a time");
        user.click("Apply");
        user.click("Start");
        user.sees("Modelled on Rolter 0.1.0.");
        user.sees("Busy\n0 of 1\n");
        QVERIFY(server.received("PUT /api/v1/runtime-policy").empty());
    }

    void aRealProviderAsksBeforeABurstAndItsKeyIsNeverKept() {
        qputenv("SPILLWAY_TEST_KEY", "sk-very-secret");
        FakeRolter paid;
        const QByteArray chat = "POST /v1/chat/completions";
        paid.on(chat, FakeRolter::Response::json({}));
        const User user;
        user.click("Test Gateway");
        user.click("Add a provider");
        user.type("Name", "paid");
        user.choose("Kind", "Real, with OpenAI's API");
        user.type("Base URL", paid.url().toString());
        user.type("Model", "large");
        user.type("Key variable", "sk-very-secret");
        user.click("Add");
        QVERIFY(user.problem("Key variable").contains("never the key itself"));
        user.type("Key variable", "SPILLWAY_TEST_KEY");
        user.click("Add");
        user.click("Remove primary");
        user.click("Remove fallback");
        user.type("At once", "1");
        user.click("Send burst");
        user.sees("can reach paid at " + paid.url().toString());
        user.click("Cancel");
        user.click("Send burst");
        user.click("Send 20 requests");
        user.sees("Done: 20 of 20");
        QCOMPARE(paid.received(chat).size(), 20U);
        QCOMPARE(paid.received(chat).at(0).header("authorization"), "Bearer sk-very-secret");
        QCOMPARE(paid.received(chat).at(0).json()["model"], "large");

        QVERIFY(!user.sight().contains("sk-very-secret"));
        user.workspace().settings().sync();
        QByteArray stored;
        for (QDirIterator file(user.directory.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            stored += contentsOf(file.next());
        }
        QVERIFY(stored.contains("SPILLWAY_TEST_KEY"));
        QVERIFY(!stored.contains("sk-very-secret"));
    }

    void aRolterTomlRunsOnStandInsAndFollowsItsFile() {
        const User user;
        QByteArray toml = contentsOf("resources/examples/rolter.toml");
        user.click("Test Gateway");
        user.choose("Configuration", "rolter.toml");
        user.click("Choose file…");
        user.chooseFile(putFile(user.directory, "rolter.toml", toml));
        user.click("Send one");
        findsInWaterfall(user, ": 200 after");
        user.sees("0 of 16");
        putFile(user.directory, "rolter.toml", "[queue\n");
        user.sees("its last valid version is used.\nrolter.toml:1");
        user.sees("Running");
        putFile(user.directory, "rolter.toml", toml.replace("workers = 16", "workers = 5"));
        user.sees("0 of 5");
        user.seesNo("last valid");
        putFile(user.directory, "rolter.toml", "[server.http.routers.api]\npath = '/*'\n");
        user.sees("This is a Turna configuration, not a rolter.toml.");
    }

    void theListIsBoundedAndKeepsFailuresThroughAFlood() {
        ui::RequestTable table;
        uint64_t number = 0;
        const auto add = [&](int count, int status) {
            std::vector<gateway::RequestRecord> records(count, {.status = status});
            std::ranges::for_each(records, [&](auto& record) { record.number = ++number; });
            table.add(std::move(records), {});
        };
        add(1, 200);
        add(1, 503);
        const QPersistentModelIndex failure = table.index(0, 0);
        const QPersistentModelIndex success = table.index(1, 0);
        const QAbstractItemModelTester tester(&table);
        add(3000, 200);
        QCOMPARE(table.rowCount(), 1001);
        QCOMPARE(failure.row(), 1000);
        QVERIFY(!success.isValid());
        table.setPaused(true);
        add(5, 503);
        QCOMPARE(table.at(0).record.number, 3002U);
        table.setPaused(false);
        table.setFilter(ui::RequestTable::Show::Failed, "503");
        QCOMPARE(table.rowCount(), 6);
    }
};

SPILLWAY_TEST(TestGatewayScreenTest)

} // namespace spillway::test

#include "test_gateway_screen_test.moc"
