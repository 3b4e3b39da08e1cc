#include "policy/policy_file.h"
#include "storage/output.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QFileInfo>

namespace spillway::storage {

class OutputTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    policy::Policy m_tuned = policy::Policy().with(policy::Field::Workers, 32);

    std::string lossOver(const std::string& text, OutputKind kind, bool isSource = false) {
        const QString path = test::putFile(m_folder, "f", QByteArray::fromStdString(text));
        return Output::inspect(path, kind, isSource).value().loss();
    }

private Q_SLOTS:
    void aNewChainFileIsPrivateAndAnOldOneKeepsItsReaders() {
        const QString path = m_folder.filePath("private.yaml");
        const auto save = [&] { return Output::inspect(path, OutputKind::Chain, true).value().write("routers: {}"); };
        QVERIFY(save());
        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        QVERIFY(QFile::setPermissions(path, QFile::permissions(path) | QFile::ReadOther));
        QVERIFY(save());
        QVERIFY(QFile::permissions(path).testFlag(QFile::ReadOther));
    }

    void anUneditedOutputMayBeReplaced() {
        const std::string scenario = sealed("traffic: []\n", OutputKind::GeneratedScenario);
        QCOMPARE(lossOver(scenario, OutputKind::GeneratedScenario), "");
        QCOMPARE(lossOver(QByteArray::fromStdString(scenario).replace("\n", "\r\n").toStdString(),
                          OutputKind::GeneratedScenario),
                 "");
        for (const char* name : {"tuned.json", "tuned.toml"}) {
            const QString path = m_folder.filePath(name);
            QVERIFY(Output::inspect(path, OutputKind::Policy).value().write(m_tuned));
            QCOMPARE(Output::inspect(path, OutputKind::Policy).value().loss(), "");
            test::putFile(m_folder, name, test::contentsOf(path).replace("32", "33"));
            VERIFY_CONTAINS(Output::inspect(path, OutputKind::Policy).value().loss(), "edits");
            QCOMPARE(Output::inspect(path, OutputKind::Policy, true).value().loss(), "");
        }
        QCOMPARE(lossOver("{\"queue_workers\": 3}", OutputKind::Policy, true), "");
        QCOMPARE(lossOver("name,release,seed,\"a,b\"\r\n\"A\",x,1,2\r\n", OutputKind::SeedsCsv), "");
        QCOMPARE(lossOver("", OutputKind::HtmlReport), "");
    }

    void editsAreNoticed() {
        const std::string scenario = sealed("traffic: []\n", OutputKind::GeneratedScenario);
        for (const std::string& text : {scenario + "gateways: 2\n", "# Mine\n" + scenario, unsealed(scenario)}) {
            VERIFY_CONTAINS(lossOver(text, OutputKind::GeneratedScenario), "edits");
        }
        VERIFY_CONTAINS(lossOver("{\"queue_workers\": 3}", OutputKind::Policy), "edits");
        VERIFY_CONTAINS(lossOver("// Why\n{\"queue_workers\": 3}", OutputKind::Policy, true), "edits");
        VERIFY_CONTAINS(lossOver("{\"queue_workers\": 3, \"owner\": 1}", OutputKind::Policy, true), "edits");
        VERIFY_CONTAINS(lossOver("[queue]\nworkers = 3\n", OutputKind::Policy), "its own policy");
        for (const char* rows : {"\"A\",x,1\r\nmy note\r\n", "\"A\",x,1,2\r\n", "Saved,x,1\r\n"}) {
            VERIFY_CONTAINS(lossOver(std::string("name,release,seed\r\n") + rows, OutputKind::SeedsCsv), "edits");
        }
    }

    void otherKindsAreNoticed() {
        for (const OutputKind kind : {OutputKind::Policy, OutputKind::GeneratedScenario, OutputKind::Scenario,
                                      OutputKind::Chain, OutputKind::HtmlReport, OutputKind::JsonReport,
                                      OutputKind::SeedsCsv, OutputKind::TimelineCsv, OutputKind::HistoryCsv}) {
            for (const char* text : {"time,tokens\n0,1\n", "[package]\nname = \"x\"\n", "<!DOCTYPE html>\n<p>Mine",
                                     "[server.entrypoints.web]\naddress = \":80\"\n",
                                     "config:\n  file: |\n    [queue]\n    workers = 3\n"}) {
                VERIFY_CONTAINS(lossOver(text, kind, true), "another kind");
            }
        }
    }

    void aTomlNameGetsTomlOrNothing() {
        const QString path = test::putFile(m_folder, "p.TOML", policy::toJson({}).c_str());
        QVERIFY(Output::inspect(path, OutputKind::Policy).value().write(m_tuned));
        QCOMPARE(test::contentsOf(path).toStdString(), policy::toToml(m_tuned));
        VERIFY_CONTAINS(Output::inspect(m_folder.filePath("s.toml"), OutputKind::Scenario).error(), "Only a policy");
    }

    void whatAppearsDuringTheWorkIsKept() {
        const Output output = Output::inspect(m_folder.filePath("late.json"), OutputKind::Policy).value();
        test::putFile(m_folder, "late.json", "mine");
        VERIFY_CONTAINS(output.write(m_tuned).error(), "changed in the meantime");
        QCOMPARE(test::contentsOf(output.path()), "mine");
    }

    void linksAreFollowed() {
        const QString link = m_folder.filePath("link.json");
        const QString target = m_folder.filePath("target.json");
        QVERIFY(QFile::link("target.json", link));
        QVERIFY(isSameFile(link, target));
        QVERIFY(Output::inspect(link, OutputKind::Policy).value().write(m_tuned));
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(test::contentsOf(target).toStdString(), policy::toJson(m_tuned));
        VERIFY_CONTAINS(Output::inspect(link, OutputKind::HtmlReport).value().loss(), "another kind");
        VERIFY_CONTAINS(Output::inspect(m_folder.path(), OutputKind::Policy).error(), "not the name of a file");
    }
};

SPILLWAY_TEST(OutputTest)

} // namespace spillway::storage

#include "output_test.moc"
