#include "base/json.h"
#include "storage/database.h"
#include "storage/files.h"
#include "storage/policy_json.h"
#include "tests/policy/any_policy.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <sys/resource.h>

#include <csignal>

namespace spillway::storage {

class StorageTest : public QObject {
    Q_OBJECT

    static Schema notes(int version = 1, int32_t application = 7) {
        return {.applicationId = application, .version = version, .statements = {"CREATE TABLE notes (text TEXT)"}};
    }

    template <typename Work>
    static std::invoke_result_t<Work> withoutRoom(Work work) {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        auto result = work();
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        return result;
    }

private Q_SLOTS:
    void aStoreThatHasNoRoomToOpenSaysSoAndOpensLater() {
        const QTemporaryDir directory;
        const QString path = directory.filePath("notes.sqlite");
        QVERIFY(Database::open(path, notes()).value()->execute("INSERT INTO notes VALUES ('kept')"));
        const auto opened = withoutRoom([&] { return Database::open(path, notes()); });
        QVERIFY(!opened);
        QVERIFY2(QString::fromStdString(opened.error().message).contains("disk is full"),
                 opened.error().message.c_str());
        QCOMPARE(Database::open(path, notes()).value()->query("SELECT * FROM notes").value(), Rows{{"kept"}});
    }

    void aWriteThatRunsOutOfRoomKeepsTheOldFile() {
        const QTemporaryDir directory;
        const QString path = test::putFile(directory, "policy.json", "good");
        const Result<> written = withoutRoom([&] { return writeFile(path, QByteArray(1000, 'x')); });
        QVERIFY(!written);
        QVERIFY(QString::fromStdString(written.error()).contains(path));
        QCOMPARE(test::contentsOf(path), "good");
    }

    void ownerOnlyTightensAnExistingFileAndANewFolder() {
        const QTemporaryDir directory;
        const QString path = test::putFile(directory, "tokens", "old");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadOther);
        QVERIFY(writeFile(path, "new", Readers::OwnerOnly));
        QCOMPARE(test::contentsOf(path), "new");
        QVERIFY(test::isOwnerOnly(path));
        QVERIFY(makeDirectory(directory.filePath("a/ü/")));
        QVERIFY(test::isOwnerOnly(directory.filePath("a/ü")));
        QVERIFY(!makeDirectory(path));
    }

    void aFailedTransactionLeavesNothing() {
        const auto database = Database::open(Database::inMemory, notes()).value();
        QVERIFY(!database->transaction([&] {
            return database->execute("INSERT INTO notes VALUES (?)", {"'); DROP TABLE notes"}).and_then([&] {
                return database->execute("INSERT INTO absent VALUES (1)");
            });
        }));
        QCOMPARE(database->query("SELECT * FROM notes").value(), Rows());
    }

    void anOlderStoreMigratesWhollyOrNotAtAll() {
        const QTemporaryDir directory;
        const QString path = directory.filePath("notes.sqlite");
        QVERIFY(Database::open(path, notes()).value()->execute("INSERT INTO notes VALUES ('kept')"));
        const QByteArray before = test::contentsOf(path);
        Schema third = notes(3);
        third.migrations[2] = {"ALTER TABLE notes ADD length INTEGER"};
        VERIFY_CONTAINS(Database::open(path, third).error().message, "has format 1");
        third.migrations[3] = {"UPDATE absent SET length = 1"};
        QCOMPARE(Database::open(path, third).error().kind, OpenError::Kind::Unavailable);
        QCOMPARE(test::contentsOf(path), before);

        third.migrations[3] = {"UPDATE notes SET length = length(text)"};
        for (int opening = 0; opening < 2; ++opening) {
            QCOMPARE(Database::open(path, third).value()->query("SELECT * FROM notes").value(), (Rows{{"kept", 4}}));
        }
        QCOMPARE(Database::open(path, notes()).error().kind, OpenError::Kind::Newer);
    }

    void anUnusableStoreIsNamedAndLeftAlone_data() {
        QTest::addColumn<OpenError::Kind>("kind");
        for (const char* fault : {"text", "cut short", "scrambled", "foreign"}) {
            QTest::newRow(fault) << OpenError::Kind::Damaged;
        }
        QTest::newRow("newer") << OpenError::Kind::Newer;
    }

    void anUnusableStoreIsNamedAndLeftAlone() {
        QFETCH(OpenError::Kind, kind);
        const QByteArray fault = QTest::currentDataTag();
        const QTemporaryDir directory;
        const QString path = directory.filePath("store.sqlite");
        QVERIFY(Database::open(path, notes(fault == "newer" ? 2 : 1, fault == "foreign" ? 8 : 7))
                    .value()
                    ->execute("INSERT INTO notes VALUES (?)", {QString(20'000, 'n')}));
        QByteArray bytes = fault == "text" ? QByteArray("not a database\n") : test::contentsOf(path);
        bytes.chop(fault == "cut short" ? 8192 : 0);
        if (fault == "scrambled") {
            bytes.replace(4096, 64, QByteArray(64, '\x7F'));
        }
        test::putFile(directory, "store.sqlite", bytes);

        const auto opened = Database::open(path, notes());
        QVERIFY(!opened);
        QCOMPARE(opened.error().kind, kind);
        VERIFY_CONTAINS(opened.error().message, path.toStdString());
        QCOMPARE(test::contentsOf(path), bytes);
    }

    void anyPolicySurvivesJson() {
        QVERIFY(rc::check([] {
            const policy::Policy drawn = test::anyPolicy();
            RC_ASSERT(policyFromJson(JsonView::parse(toJson(drawn))) == drawn);
        }));
        QVERIFY(!valueFromJson(policy::Field::Workers, JsonView::parse("1.5")));
        QVERIFY(!valueFromJson(policy::Field::Workers, JsonView::parse("\"8\"")));
    }

    void whateverAServerSendsReadsAsSomething() {
        const JsonView odd = JsonView::parse("{\"a\": [1, null], \"big\": 18446744073709551615, \"b\": \"\\\"[\"}");
        QCOMPARE(odd["a"]["x"]["y"].text("none"), "none");
        QVERIFY(odd["a"].items().at(1).exists() && odd["a"].members().empty() && odd["b"].items().empty());
        QVERIFY(!odd["big"].integer() && !odd["b"].number() && odd["b"].boolean(true));
        QVERIFY(!JsonView::parse("\"\xFF\"").exists());
        QVERIFY(!JsonView::parse({}).exists());
        const auto nested = [](int depth) { return QByteArray(depth, '[').append(depth, ']'); };
        QCOMPARE(compactJson(JsonView::parse(nested(256)).toJson()), nested(256));
        QVERIFY(!JsonView::parse(nested(1'000'000)).exists());
        QVERIFY(JsonView::parse(QByteArray('"' + nested(1000) + '"')).isText());
    }

    void jsonIsSpeltAsItWasReleased() {
        const Json json{{"b", 700.0}, {"a", {0.25, 1e-5, std::optional<int>()}}, {"c", "\xFF"}};
        QCOMPARE(jsonText(json), "{\"b\":700,\"a\":[0.25,1e-05,null],\"c\":\"\uFFFD\"}");
        QVERIFY(compactJson(json).startsWith("{\"a\":"));
    }
};

SPILLWAY_TEST(StorageTest)

} // namespace spillway::storage

#include "storage_test.moc"
