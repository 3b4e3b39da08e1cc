#include "deployment/history/history.h"
#include "deployment/saving/saving.h"
#include "monitor/sources/monitor.h"
#include "tests/sandbox/quick_options.h"
#include "tests/support/fake_rolter.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/web.h"

#include <tuple>

namespace spillway::sandbox {

class SandboxTest : public QObject {
    Q_OBJECT

    using Field = policy::Field;

    struct Editor : test::ApiClient {
        explicit Editor(const Sandbox& sandbox)
            : ApiClient(deployment::Deployment::sandbox(sandbox.endpoints().controlUrl),
                        sandbox.endpoints().tokens.operatorRole) {
            connection.refresh();
            connection.setWatching(true);
        }

        [[nodiscard]] bool seesRunning(int version) const {
            return connection.fleet().configVersion == version &&
                   connection.fleet().rollout == deployment::Fleet::Rollout::Converged;
        }
    };

private Q_SLOTS:
    void theGatewayServesAtOnceAndObeysASavedPolicy() {
        const QTemporaryDir directory;
        const auto sandbox = Sandbox::start(test::quickOptions(directory)).value();
        const test::WebCall chat = test::chat(sandbox->endpoints().gatewayUrl);
        QCOMPARE(test::send(chat).header("x-rolter-provider"), "primary");
        QCOMPARE(test::send(chat).header("x-rolter-provider"), "secondary");

        Editor editor(*sandbox);
        QTRY_COMPARE(editor.connection.fleet().queueCount(), 2);
        QTRY_COMPARE(editor.connection.release().release(), engine::Release::Documented);
        QTRY_COMPARE(editor.connection.access().roleName(), "Operator");
        VERIFY_OK(editor.save(Field::Workers, 1));
        VERIFY_OK(editor.save(Field::Capacity, 1));
        QTRY_VERIFY(editor.seesRunning(3));

        const auto source = monitor::openSource(editor.connection, {.interval = std::chrono::milliseconds(300)});
        const monitor::Present& present = source->present();
        QTRY_VERIFY(!present.readings.empty());
        sandbox->setProviderDelay(std::chrono::milliseconds(1000));
        const auto answers = test::sendTogether(std::vector(7, chat));
        QCOMPARE(std::ranges::count(answers, 200, &test::WebAnswer::status), 4);
        QCOMPARE(std::ranges::count(answers, 429, &test::WebAnswer::status), 3);

        QTRY_COMPARE(monitor::Ledger::of(monitor::joined(present.readings).counts).succeeded, 4);
        const monitor::Ledger burst = monitor::Ledger::of(monitor::joined(present.readings).counts);
        QCOMPARE(burst.shed, 3);
        QCOMPARE(burst.lost(), 3);
        QVERIFY(std::ranges::any_of(present.readings, [](const auto& reading) {
            return std::ranges::count_if(reading->counts.queues, [](const auto& queue) {
                       return queue.second.busy.last == 1 && queue.second.waiting.last == 1;
                   }) == 2;
        }));
    }

    void savesLoseNoRequest() {
        const QTemporaryDir directory;
        const auto sandbox = Sandbox::start(test::quickOptions(directory, R"({"queue_workers": 1})")).value();
        sandbox->setProviderDelay(std::chrono::milliseconds(60));
        Editor editor(*sandbox);
        QTimer::singleShot(std::chrono::milliseconds(100), &editor.connection,
                           [&] { std::ignore = editor.save(Field::Workers, 2); });
        const auto answers = test::sendTogether(std::vector(16, test::chat(sandbox->endpoints().gatewayUrl)));
        QCOMPARE(std::ranges::count(answers, 200, &test::WebAnswer::status), 16);
        QTRY_VERIFY(editor.seesRunning(2));
    }

    void twoEditorsEndAtOneVersionWithBothChangesAndAWholeHistory() {
        const QTemporaryDir directory;
        const auto sandbox = Sandbox::start(test::quickOptions(directory)).value();
        Editor first(*sandbox);
        Editor second(*sandbox);
        policy::Draft draft(second.read()->values);
        draft.set(Field::Capacity, 32);
        VERIFY_OK(first.save(Field::MaxRetries, 4));
        const auto review = deployment::await<deployment::Review>(
            [&](const auto& reply) { prepareSave(second.connection, draft, reply); });
        QCOMPARE(review->kept, (policy::Changes{{Field::MaxRetries, 2, 4}}));
        VERIFY_OK(deployment::await<deployment::Saved>(
            [&](const auto& reply) { commitSave(second.connection, *review, reply); }));
        QTRY_VERIFY(first.seesRunning(3));
        QCOMPARE(first.read()->values, draft.values().with(Field::MaxRetries, 4));

        Editor newcomer(*sandbox);
        for (Editor* editor : {&first, &newcomer}) {
            const auto history = deployment::await<deployment::History>(
                [&](const auto& reply) { loadHistory(editor->connection, reply); });
            QCOMPARE(history->caveat, "");
            QCOMPARE(history->versions.size(), 3);
            QCOMPARE(history->versions[0].changes(), (policy::Changes{{Field::Capacity, 256, 32}}));
            QCOMPARE(history->versions[2].policy, policy::Policy());
        }
    }

    void aStoredBadValueAndAnUnknownFieldSurviveASaveAndTheGatewayStillFollows() {
        const QTemporaryDir directory;
        const auto sandbox =
            Sandbox::start(test::quickOptions(directory, R"({"queue_block_ms": 999999, "hedge": {"ms": 5}})")).value();
        Editor editor(*sandbox);
        const deployment::StoredPolicy saved = editor.save(Field::MaxRetries, 5).value();
        QCOMPARE(saved.values.blockTimeout().count(), 999999);
        QCOMPARE(QJsonDocument::fromJson(saved.document)["hedge"]["ms"], 5);
        QTRY_VERIFY(editor.seesRunning(2));
    }

    void aSecondCopyIsToldWhereTheFirstIs() {
        const QTemporaryDir directory;
        auto first = Sandbox::start(test::quickOptions(directory)).value();
        const StartError second = Sandbox::start(test::quickOptions(directory)).error();
        QCOMPARE(second.kind, StartError::Kind::InUse);
        QCOMPARE(second.running->toJson(), first->endpoints().toJson());
        for (const char* name : {"running.json", "control.sqlite", "control.sqlite-wal"}) {
            QVERIFY2(test::isOwnerOnly(directory.filePath("sandbox/") + name), name);
        }
        first.reset();
        QCOMPARE(Sandbox::start(test::quickOptions(directory)).value()->endpoints().tokens.viewer,
                 second.running->tokens.viewer);
        const QTemporaryDir other;
        QVERIFY(Sandbox::start(test::quickOptions(other)).value()->endpoints().tokens.viewer !=
                second.running->tokens.viewer);
    }

    void aLockOutlastsAnyAgeButNotItsOwner_data() {
        QTest::addColumn<QByteArray>("leftBehind");
        QTest::newRow("killed before it wrote") << QByteArray();
        QTest::newRow("in another container") << QByteArray("7\nspillwayctl\nanother-host\n");
    }

    void aLockOutlastsAnyAgeButNotItsOwner() {
        QFETCH(const QByteArray, leftBehind);
        const QTemporaryDir directory;
        const auto makeOld = [&] {
            QFile lock(directory.filePath("sandbox/lock"));
            return lock.open(QFile::Append) &&
                   lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime);
        };
        QVERIFY(QDir(directory.path()).mkdir("sandbox"));
        test::putFile(directory, "sandbox/lock", leftBehind);
        QVERIFY(makeOld());
        const auto first = Sandbox::start(test::quickOptions(directory));
        QVERIFY(first);
        QVERIFY(makeOld());
        const auto second = Sandbox::start(test::quickOptions(directory));
        QVERIFY(!second);
        QCOMPARE(second.error().kind, StartError::Kind::InUse);
    }

    void aNamedPortThatIsTakenIsAnErrorAndAProvidersIsNot() {
        const QTemporaryDir directory;
        Options options = test::quickOptions(directory);
        auto sandbox = Sandbox::start(options).value();
        const auto config = test::send({.url = sandbox->endpoints().controlUrl.toString() + "/api/v1/config",
                                        .token = sandbox->endpoints().tokens.viewer});
        sandbox.reset();
        QTcpServer squatter;
        QVERIFY(
            squatter.listen(QHostAddress::LocalHost,
                            static_cast<quint16>(QUrl(config.json()["providers"][0]["api_base"].toString()).port())));

        options.gatewayPort = squatter.serverPort();
        const StartError error = Sandbox::start(options).error();
        QCOMPARE(error.kind, StartError::Kind::PortTaken);
        QVERIFY(error.message.contains(QString::number(squatter.serverPort())));

        sandbox = Sandbox::start(test::quickOptions(directory)).value();
        QCOMPARE(test::send(test::chat(sandbox->endpoints().gatewayUrl)).status, 200);
        const Editor editor(*sandbox);
        QTRY_VERIFY(editor.seesRunning(2));
    }

    void aDamagedOrNewerStoreIsLeftAsItIs() {
        const QTemporaryDir directory;
        QVERIFY(Sandbox::start(test::quickOptions(directory)));
        QByteArray newer = test::contentsOf(directory.filePath("sandbox/control.sqlite"));
        newer[63] = 2; // the last byte of SQLite's user_version
        for (const auto& [bytes, kind] :
             {std::pair{newer, StartError::Kind::Newer}, {newer.left(5000), StartError::Kind::Damaged}}) {
            const QString path = test::putFile(directory, "sandbox/control.sqlite", bytes);
            QCOMPARE(Sandbox::start(test::quickOptions(directory)).error().kind, kind);
            QCOMPARE(test::contentsOf(path), bytes);
        }
    }
};

SPILLWAY_TEST(SandboxTest)

} // namespace spillway::sandbox

#include "sandbox_test.moc"
