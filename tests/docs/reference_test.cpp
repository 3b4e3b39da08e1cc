#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace spillway::test {

/// The manual page and shell completion, which spillwayctl makes from its own definition.
class ReferenceTest : public QObject {
    Q_OBJECT

    /// The kind of paths, then the candidates without their descriptions.
    QStringList completions(const QStringList& words) const {
        return QString::fromStdString(m_program.run(QStringList{"__complete"} + words).out)
            .remove(QRegularExpression("\t.*"))
            .split('\n', Qt::SkipEmptyParts);
    }

    Spillwayctl m_program;

private Q_SLOTS:
    void bothHaveAllThatHelpHas() {
        const QStringList sections =
            QString::fromStdString(m_program.run({"__manual"}).out).replace("\\-", "-").split(".SS ");
        const QRegularExpression listedOption("^  (?:-\\w, *| {8})?(--[a-z0-9-]+)",
                                              QRegularExpression::MultilineOption);
        const QRegularExpression listedCommand("^  ([a-z]+)  ", QRegularExpression::MultilineOption);
        QList<QStringList> pending{{}};
        qsizetype leaves = 0;
        while (!pending.isEmpty()) {
            const QStringList path = pending.takeFirst();
            const QString help = QString::fromStdString(m_program.run(path + QStringList{"--help"}).out);
            QStringList options{"none"};
            for (const auto& match : listedOption.globalMatch(help)) {
                options << match.captured(1);
            }
            QCOMPARE(completions(path + QStringList{"--"}), options);
            QStringList commands{"none"};
            for (const auto& match : listedCommand.globalMatch(help)) {
                commands << match.captured(1);
                pending << path + QStringList{match.captured(1)};
            }
            if (commands.size() > 1) {
                QCOMPARE(completions(path + QStringList{""}), commands);
                continue;
            }
            ++leaves;
            const QString section = sections.filter(QRegularExpression("^.spillwayctl " + path.join(' '))).join("");
            for (const QString& option : options.mid(2)) {
                VERIFY_CONTAINS(section.toStdString(), option.toStdString() + "\\fR");
            }
        }
        QCOMPARE(leaves, sections.size() - 1);
        QVERIFY(leaves > 10);
    }

    void theManualShowsWhatEachOptionTakes() {
        const std::string manual = m_program.run({"__manual"}).out;
        VERIFY_CONTAINS(manual, "listen\\fR \\fIHOST:PORT\\fR\n");
        VERIFY_CONTAINS(manual, "source\\fR log|metrics\n");
        VERIFY_CONTAINS(manual, "spillwayctl tune [\\fISCENARIO\\fR...]");
    }

    void valuesAreCompleted() {
        QCOMPARE(completions({"gateway", "--release", ""}), (QStringList{"none", "documented", "0.1.0"}));
        QCOMPARE(completions({"gateway", "--check", "--config", "-"}), QStringList{"files"});
        QCOMPARE(completions({"sandbox", "--data-dir", ""}), QStringList{"directories"});
        QCOMPARE(completions({"policy", "--url", "get", "apply", "-y", ""}), QStringList{"files"});
        QVERIFY(completions({"policy", "apply", "a.json", ""}).contains("--expect"));
        QVERIFY(completions({"tune", "--lock", ""}).contains("queue_workers"));
        QVERIFY(completions({"tune", "steady-day", "--seed=2", ""}).contains("retry-storm"));
    }

    void savedDeploymentsAreCompleted() {
        QCOMPARE(completions({"policy", "get", "--data-dir", "data", "--deployment", ""}), QStringList{"none"});
        QVERIFY(!QFile::exists(m_program.home.filePath("data")));
        QCOMPARE(m_program.run({"deployment", "add", "EU west", "--url", "localhost:1", "--data-dir", "data"}).status,
                 0);
        const QStringList saved{"none", "EU west"};
        QCOMPARE(completions({"policy", "get", "--data-dir=data", "--deployment", ""}), saved);
        QCOMPARE(completions({"deployment", "--data-dir", "data", "test", ""}), saved);
        QCOMPARE(completions({"deployment", "--data-dir", "data", "add", ""}), QStringList{"none"});
    }
};

SPILLWAY_TEST(ReferenceTest)

} // namespace spillway::test

#include "reference_test.moc"
