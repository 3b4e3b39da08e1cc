#include "cli/command_line.h"
#include "gateway/file_gateway.h"
#include "policy/policy_file.h"
#include "scenario/scenario_file.h"
#include "tests/docs/markdown.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace spillway::test {
namespace {

// Each of these functions gives what is wrong with an example, or nothing.

template <typename T>
std::string readingFaults(const Parsed<T>& parsed) {
    return parsed ? "" : describe(parsed.error(), "example");
}

std::string policyExampleFaults(const std::string& text) {
    const auto file = policy::parsePolicyFile(text);
    if (!file) {
        return readingFaults(file);
    }
    const policy::Policy result = policy::Policy().with(file->patch);
    return describe(file->problems, "example") + describe(file->notices, "example") +
           describe(file->locate(policy::allProblems(result), result), "example");
}

std::string tomlExampleFaults(const std::string& text) {
    if (text.find("[[providers]]") == std::string::npos) {
        return policyExampleFaults(text);
    }
    const auto config = gateway::parseRolterToml(text);
    return config ? describe(config->notices, "example") : readingFaults(config);
}

/// A chain, a scenario, or some keys of a scenario, which replace those of the first one in docs/scenarios.md.
std::string yamlExampleFaults(const std::string& text) {
    const auto document = parseYaml(text);
    if (!document) {
        return readingFaults(document);
    }
    if (std::ranges::count(document->children, "server", &Node::key) > 0) {
        return readingFaults(gateway::parseChainConfig(text));
    }
    if (std::ranges::count(document->children, "version", &Node::key) > 0) {
        return readingFaults(lab::parseScenario(text));
    }
    QString rest = MarkdownPage::load("docs/scenarios.md").blocks.at(0).text;
    for (const Node& entry : document->children) {
        rest.remove(QRegularExpression(QString("^%1:.*\n( .*\n)*").arg(QString::fromStdString(entry.key)),
                                       QRegularExpression::MultilineOption));
    }
    return readingFaults(lab::parseScenario(text + rest.toStdString()));
}

std::string shellExampleFaults(const QString& script) {
    Process shell("bash", {"-n", "-c", script}, QProcessEnvironment::systemEnvironment(), {});
    if (shell.wait() != 0) {
        return "bash: " + shell.process.readAllStandardError().toStdString();
    }
    for (const QStringList& call : spillwayctlCalls(script)) {
        std::vector<std::string> arguments;
        std::ranges::transform(call, std::back_inserter(arguments), &QString::toStdString);
        if (const Result<> parsed = cli::checkCommandLine(arguments); !parsed) {
            return call.join(' ').toStdString() + ": " + parsed.error();
        }
    }
    return {};
}

std::string exampleFaults(const QString& kind, const QString& block) {
    const std::string text = block.toStdString();
    if (kind == "yaml") {
        return yamlExampleFaults(text);
    }
    if (kind == "toml") {
        return tomlExampleFaults(text);
    }
    if (kind == "json") {
        return policyExampleFaults(text);
    }
    if (kind == "csv") {
        return readingFaults(lab::parseTrace(text));
    }
    if (kind == "sh") {
        return shellExampleFaults(block);
    }
    return kind == "text" ? "" : "Mark the block as sh, yaml, toml, json or csv, or as text if it is output.";
}

bool linkResolves(const QString& page, const QString& link) {
    const QString file = link.section('#', 0, 0);
    const QString anchor = link.section('#', 1);
    const QString target = file.isEmpty() ? page : QFileInfo(page).dir().filePath(file);
    return QFile::exists(target) && (anchor.isEmpty() || MarkdownPage::load(target).anchors.contains(anchor));
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyExampleLoads_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("text");
        for (const QString& path : manualPages()) {
            for (const MarkdownPage::Block& block : MarkdownPage::load(path).blocks) {
                QTest::addRow("%s:%d", qPrintable(path), block.line) << block.kind << block.text;
            }
        }
        for (QDirIterator files("resources/examples", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.filePath())) << file.suffix() << QString(contentsOf(file.filePath()));
        }
    }

    void everyExampleLoads() {
        QFETCH(QString, kind);
        QFETCH(QString, text);
        const std::string faults = exampleFaults(kind, text);
        QVERIFY2(faults.empty(), faults.c_str());
    }

    void aWrongExampleIsCaught_data() {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& kind, const QString& text, const QString& cause) {
            QTest::newRow(name) << "Prose.\n\n```" + kind + '\n' + text + "\n```\n" << cause;
        };
        row("no kind", "", "spillway", "Mark the block");
        row("unknown kind", "ini", "a = 1", "Mark the block");
        row("chain", "yaml", "server: {htp: {}}", "htp");
        row("scenario", "yaml", "version: 1\nduration: 1m", "traffic");
        row("part of a scenario", "yaml", "routes: {chat: [nobody]}", "nobody");
        row("policy key", "toml", "[queue]\nwokers = 1", "wokers");
        row("policy range", "json", "{\"queue_workers\": 0}", "queue_workers");
        row("trace", "csv", "a,b\n1,2", "time");
        row("shell", "sh", "echo 'open", "bash");
        row("option", "sh", "X=$(bin/spillwayctl rehearse a \\\n  --sedes 2) # a comment", "--sedes");
        row("missing argument", "sh", "true && spillwayctl policy apply | cat", "FILE");
        QTest::newRow("open fence") << "```text\noutput\n" << "Mark the block";
    }

    void aWrongExampleIsCaught() {
        QFETCH(QString, markdown);
        QFETCH(QString, cause);
        const MarkdownPage page = MarkdownPage::parse(markdown);
        QCOMPARE(page.blocks.size(), 1);
        VERIFY_CONTAINS(exampleFaults(page.blocks[0].kind, page.blocks[0].text), cause.toStdString());
    }

    void commandsInTheProseExist() {
        const QRegularExpression option("^--[a-z-]+");
        int checked = 0;
        const Spillwayctl program;
        for (const QString& path : manualPages()) {
            for (const QStringList& call : spillwayctlCalls(MarkdownPage::load(path).spans.join('\n'))) {
                const auto help = program.run(call + QStringList{"--help"});
                const QByteArray place = (path + ": " + call.join(' ')).toUtf8();
                for (const QString& word : call.filter(option) + call.mid(0, 1)) {
                    QVERIFY2(help.out.find(word.section('=', 0, 0).toStdString()) != std::string::npos, place);
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 0);
    }

    void everyLinkResolves() {
        QVERIFY(linkResolves("README.md", "docs/model-routes.md#roltertoml"));
        QVERIFY(!linkResolves("README.md", "#no-such-heading"));
        QVERIFY(!linkResolves("docs/lab.md", "README.md"));
        QStringList broken;
        for (const QString& path : manualPages()) {
            for (const QString& link : MarkdownPage::load(path).links) {
                if (!link.startsWith("https://") && !linkResolves(path, link)) {
                    broken << path + ": " + link;
                }
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }

    void theReadmeTableListsEveryPage() {
        const QStringList rows = QString(contentsOf("README.md")).split('\n').filter(QRegularExpression("^\\|"));
        const QStringList listed = MarkdownPage::parse(rows.join('\n')).links;
        const QStringList pages = manualPages().filter("docs/");
        QVERIFY(pages.contains("docs/tutorial.md"));
        for (const QString& path : pages) {
            QVERIFY2(listed.contains(path), qPrintable(path));
        }
    }
};

SPILLWAY_TEST(ManualTest)

} // namespace spillway::test

#include "manual_test.moc"
