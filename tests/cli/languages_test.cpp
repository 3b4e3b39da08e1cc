#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace spillway::cli {

class CommandLanguagesTest : public QObject {
    Q_OBJECT

    static test::Run runIn(test::Spillwayctl& shell, const QString& locale, const QStringList& arguments) {
        shell.environment.insert("LC_ALL", locale + ".UTF-8");
        return shell.run(arguments);
    }

    static std::vector<std::pair<QStringList, const char*>> misuses() {
        return {{{"rehearse"}, "SCENARIO is required."},
                {{"rehearse", "x", "--fast"}, "does not take: --fast"},
                {{"rehearse", "x", "--speed", "2"}, "--speed works only with --live."},
                {{"rehearse", "x", "--seed"}, "--seed needs a value."},
                {{"rehearse", "x", "--seed", "1", "--seed", "2"}, "--seed can be given only once."},
                {{"rehearse", "x", "--release", "2"}, "--release: Choose one of: documented, 0.1.0."},
                {{"rehearse", "x", "--live=maybe"}, "--live: Give this switch no value"},
                {{"tune", "x", "--sweep", "a", "--out", "b"}, "does not go with"}};
    }

private Q_SLOTS:
    void helpAndWrongUsageAreInTheUsersLanguage() {
        test::Spillwayctl shell;
        for (const auto& [arguments, english] : misuses()) {
            VERIFY_RUN(runIn(shell, "en_US", arguments), 2, english);
        }
        // Names that the user types are in capitals, or start with dashes, or are a command's.
        const QRegularExpression englishWord("\\b(Usage|Options|Subcommands|Positionals|Needs|Excludes|REQUIRED|"
                                             "Print|Display|the|is|not|only|value)\\b");
        std::vector<QStringList> commands{{"--help"}, {"policy", "--help"}, {"rehearse", "--help"}};
        for (const auto& [arguments, english] : misuses()) {
            commands.push_back(arguments);
        }
        for (const QStringList& arguments : commands) {
            const test::Run ran = runIn(shell, "ru_RU", arguments);
            const QString printed = QString::fromStdString(ran.out + ran.err);
            QVERIFY2(!printed.isEmpty() && !printed.contains(englishWord), qPrintable(printed));
        }
    }

    /// lupdate skips a translate() whose count is more than a name or a call, and may even hang on it.
    void everyPluralReachesTheCatalogues() {
        const QString catalogue = test::contentsOf("translations/spillway_en.ts").replace("&apos;", "'");
        const QRegularExpression aroundCount("[^\"<>&\n]{0,20}%Ln[^\"<>&\n]{1,20}");
        int plurals = 0;
        for (QDirIterator files("app", {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            for (const QRegularExpressionMatch& found :
                 aroundCount.globalMatch(QString(test::contentsOf(files.next())))) {
                QVERIFY2(catalogue.contains(found.captured()), qPrintable(found.captured()));
                ++plurals;
            }
        }
        QVERIFY(plurals > 0);
    }

    void peopleGetLocalNumbersAndScriptsTheSameBytes() {
        test::Spillwayctl shell;
        const auto written = [&](const char* name) { return test::contentsOf(shell.home.filePath(name)); };
        const QString scenario = test::putFile(shell.home, "s.yaml",
                                               "release: documented\nduration: 1s\ntraffic: {model: m, bursts: "
                                               "{at: 0s, requests: 12000}}\nroutes: {m: a}\n"
                                               "providers: {a: {headers_after: 1500ms}}");
        QSet<QByteArray> forScripts;
        for (const auto& [locale, requests, calls] :
             {std::tuple("en_US", "12,000", "0.0"), {"de_DE", "12.000", "0,0"}, {"ru_RU", "12\u00a0000", "0,0"}}) {
            const test::Run ran = runIn(
                shell, locale, {"rehearse", scenario, "--report", "r.html", "--csv", "r.csv", "--timeline", "t.csv"});
            for (const std::string& text : {ran.out, written("r.html").toStdString()}) {
                VERIFY_CONTAINS(text, requests);
                VERIFY_CONTAINS(text, calls);
            }
            VERIFY_CONTAINS(written("r.html").toStdString(), "<html lang=\"" + std::string(locale, 2) + "\">");
            const std::string json = runIn(shell, locale, {"rehearse", "slow-provider", "--json"}).out;
            VERIFY_CONTAINS(json, "Slow provider");
            forScripts << written("r.csv") + written("t.csv") + QByteArray::fromStdString(json);
        }
        QCOMPARE(forScripts.size(), 1);
    }
};

SPILLWAY_TEST(CommandLanguagesTest)

} // namespace spillway::cli

#include "languages_test.moc"
