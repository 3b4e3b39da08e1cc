#include "deployment/history/store.h"
#include "scenario/scenario_file.h"
#include "tests/support/fake_rolter.h"
#include "tests/ui/lab_user.h"
#include "ui/screens/chains/yaml_edit.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTabBar>

namespace spillway::test {

class StoredDataTest : public QObject {
    Q_OBJECT

    class OtherProgram {
    public:
        explicit OtherProgram(const QString& file) : m_file(file) {
            QSqlDatabase::addDatabase("QSQLITE", file).setDatabaseName(file);
        }
        ~OtherProgram() { QSqlDatabase::removeDatabase(m_file); }
        Q_DISABLE_COPY_MOVE(OtherProgram)

        [[nodiscard]] bool run(const QString& sql) const { return QSqlQuery(QSqlDatabase::database(m_file)).exec(sql); }

    private:
        QString m_file;
    };

    static void copyReleasedData(const QTemporaryDir& data) {
        std::filesystem::copy("tests/storage/released", data.path().toStdString(),
                              std::filesystem::copy_options::recursive);
    }

private Q_SLOTS:
    void theReleasedStoresOpenWhole_data() {
        QTest::addColumn<QString>("lacking");
        QTest::newRow("as written") << "none";
        QTest::newRow("from before a field was added") << "timeout_connect_s";
    }

    void theReleasedStoresOpenWhole() {
        QFETCH(QString, lacking);
        const QTemporaryDir data;
        copyReleasedData(data);
        const auto strip = [&](const char* file, const char* table, const char* column) {
            return OtherProgram(data.filePath(file))
                .run(QString("UPDATE %1 SET %2 = json_remove(%2, '$.%3')").arg(table, column, lacking));
        };
        QVERIFY(strip("spillway.sqlite", "drafts", "base") && strip("spillway.sqlite", "versions", "policy") &&
                strip("sandbox/control.sqlite", "state", "document"));

        const User user(quickLaunch(data.path()));
        QCOMPARE(user.value("Workers"), "32");
        QCOMPARE(user.value("Capacity"), "12x");
        QCOMPARE(user.workspace().savedPolicy(), policy::Policy().with(policy::Field::Workers, 16));
        QCOMPARE(user.workspace().draft().stored(), user.workspace().savedPolicy());
        QCOMPARE(user.workspace().sandbox().endpoints()->tokens.viewer, "test-viewer");

        const std::vector<deployment::Deployment> saved = user.workspace().store().deployments().value();
        QCOMPARE(saved.size(), 2);
        QVERIFY(saved[0].name == "Staging" && saved[0].allowPlainHttp);
        QVERIFY(saved[1].name == "Zürich" && saved[1].production && saved[1].email == "ada@example.test");
        QCOMPARE(saved[1].gateways.value(1), QUrl("https://gw2.example:4000/metrics"));
        QCOMPARE(engine::name(saved[1].release.value()), "0.1.0");

        user.click("History");
        user.click("Keep draft");
        user.sees("2 versions");
        VERIFY_CONTAINS(user.rows("Versions").value(0).toStdString(), "operator, saved here | Workers: 8 → 16");
        QCOMPARE(user.workspace().store().versions(user.workspace().current())->size(), 2);
    }

    void theReleasedDraftFilesAndScenarioOpenWhole() {
        const QTemporaryDir data;
        copyReleasedData(data);
        const LabUser user(quickLaunch(data.path()));
        user.click("Discard changes");
        user.click("Lab");
        user.openTab("Scenario");
        QCOMPARE(user.value("Gateways"), "many");
        user.type("Gateways", "2");
        lab::Scenario drafted = user.document().scenario();
        QCOMPARE(drafted.traffic.at(0).rate.at(0).rate, 55);
        QCOMPARE(drafted.providers.at(0).faults.size(), 1);
        // The form showed the zeros that the file leaves out.
        QCOMPARE(std::exchange(drafted.traffic[0].inputTokens, std::nullopt), 0);
        QCOMPARE(std::exchange(drafted.traffic[0].outputTokens, std::nullopt), 0);
        user.document().openFile(data.filePath("scenario.yaml"));
        user.waitFor([&] { return !user.document().isEdited(); }, "the scenario file");
        QCOMPARE(user.document().problems(), QStringList());
        QCOMPARE(lab::toYaml(user.document().scenario()), lab::toYaml(drafted));

        user.click("Chains");
        user.sees("1 unsaved setting");
        user.openTab("YAML");
        QVERIFY(user.window().findChild<ui::YamlEdit*>()->text().endsWith("servers]\n# half-typed"));
    }

    void aLockedStoreHoldsNothingUpAndLosesNothing() {
        const FakeRolter server;
        const QTemporaryDir data;
        QVERIFY(deployment::Store::open(data.path()));
        const OtherProgram other(data.filePath("spillway.sqlite"));
        QVERIFY(other.run("BEGIN EXCLUSIVE"));
        deployment::Deployment edited;
        {
            const User user(quickLaunch(data.path(), server));
            user.type("Workers", "48");
            user.sees("database is locked");
            edited = user.workspace().current();
            user.workspace().open(deployment::Deployment::sandbox({}));
            user.workspace().open(edited);
            QCOMPARE(user.value("Workers"), "48");
            VERIFY_CONTAINS(user.workspace().save({.name = "New"}, {}).error(), "locked");
            user.window().close();
            user.sees("These edits would be lost.");
            user.click("Stay");
            user.type("Workers", "64");
            // On this thread, so a window that waited for the lock would have given up before it was freed.
            QVERIFY(other.run("COMMIT"));
        }
        const auto store = deployment::Store::open(data.path()).value();
        QCOMPARE(store->draft(edited).value().value().values().workers(), 64);
        QCOMPARE(store->versions(edited)->size(), 1);
    }
};

SPILLWAY_TEST(StoredDataTest)

} // namespace spillway::test

#include "stored_data_test.moc"
