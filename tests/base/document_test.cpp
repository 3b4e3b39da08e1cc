#include "base/files.h"
#include "base/reader.h"
#include "tests/support/suite.h"

#include <fmt/format.h>
#include <rapidcheck.h>

namespace spillway {

class DocumentTest : public QObject {
    Q_OBJECT

    static std::string refusal(const Parsed<Node>& document) {
        return document ? "accepted" : describe(document.error(), "f");
    }

private Q_SLOTS:
    void everyFormatKnowsItsLines() {
        for (const auto& document : {parseJson("{\n\"a\": 1,\n\"b\": {\"c\": 2\n}}"), parseYaml("\na: 1\nb: {c: 2}"),
                                     parseToml("\na = 1\nb.c = 2")}) {
            Diagnostics problems;
            Reader root(document.value(), problems, Reader::Keys::Exact);
            QCOMPARE(root["a"].integer(0, 9), 1);
            QVERIFY(!root["b"]["c"].integer(5, 9));
            QCOMPARE(describe(problems, "f"), "f:3: b.c: Expected a whole number from 5 to 9.");
        }
    }

    void allProblemsAreReportedWithTheNearestKey() {
        const auto document = parseYaml("Max-Interval: 5\natempts: 2\n");
        Diagnostics problems;
        Reader root(document.value(), problems, Reader::Keys::Relaxed);
        QVERIFY(!root["max_interval"].duration());
        QVERIFY(!root["attempts"].present());
        root.rejectUnknownKeys();
        QCOMPARE(describe(problems, "f"), "f:1: max_interval: 5 needs a unit, such as 5s or 5ms.\n"
                                          "f:2: atempts: Unknown key. The nearest known key is “attempts”.");
    }

    void aKeyGivenTwiceIsRefused() {
        QCOMPARE(refusal(parseJson("{\"a\":1,\n\"a\":2}")), "f:2: The key “a” is given twice.");
        QCOMPARE(refusal(parseYaml("a: 1\na: 2")), "f:2: The key “a” is given twice.");
    }

    void yamlMergesYieldToOwnKeys() {
        const auto document = parseYaml("base: &b {x: 1, y: 2}\nown:\n  <<: *b\n  y: 3\n");
        Diagnostics problems;
        Reader own = Reader(document.value(), problems, Reader::Keys::Exact)["own"];
        QCOMPARE(own["x"].integer(0, 9), 1);
        QCOMPARE(own["y"].integer(0, 9), 3);
    }

    void aNoBreakSpaceAfterAKeyIsNamed() {
        VERIFY_CONTAINS(refusal(parseYaml("web:\n  address:\u00A0here\n")), "no-break spaces");
        QVERIFY(parseYaml("name: a\u00A0b\n"));
    }

    void hostileDocumentsAreRefused() {
        const std::string deep(100'000, '[');
        VERIFY_CONTAINS(refusal(parseJson(deep)), "nested more than 64");
        VERIFY_CONTAINS(refusal(parseYaml(deep)), "nested more than 64");
        VERIFY_CONTAINS(refusal(parseToml("a = " + deep)), "not valid TOML");
        VERIFY_CONTAINS(refusal(parseToml(QByteArray("a.").repeated(200'000).toStdString() + "a = 1")), "dots");
        const std::string huge(maxDocumentBytes + 1, ' ');
        VERIFY_CONTAINS(refusal(parseJson(huge)), "larger than");
        VERIFY_CONTAINS(refusal(parseToml(huge)), "larger than");
        VERIFY_CONTAINS(refusal(parseYaml(huge)), "larger than");
        VERIFY_CONTAINS(refusal(parseYaml("&a [*a]")), "nested more than 64");
        VERIFY_CONTAINS(refusal(parseYaml("a:\n\tb: 1\n\tc: 2")), "f:2: YAML is indented with spaces");
        VERIFY_CONTAINS(refusal(parseYaml("{a: 1},")), "not valid YAML");
        VERIFY_CONTAINS(refusal(parseYaml("a: 1\n---\nb: 2")), "second document");
        std::string aliases = "a0: &a0 " + std::string(1000, 'x') + "\n";
        for (int level = 1; level < 40; ++level) {
            aliases += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
        }
        VERIFY_CONTAINS(refusal(parseYaml(aliases)), "expands to more than");
    }

    void syntaxErrorsDoNotQuoteSecrets() {
        for (const auto& document : {parseJson("{\"key\": \"sk-secret"), parseToml("key = false-sk-secret")}) {
            VERIFY_CONTAINS(refusal(document), "f:1: This is not valid");
            QVERIFY(refusal(document).find("secret") == std::string::npos);
        }
    }

    void anyTextIsReadOrRefusedWithACause() {
        QVERIFY(rc::check([] {
            const auto text =
                *rc::gen::container<std::string>(rc::gen::elementOf(std::string("ab1 \n:,-[]{}\"&*=.<#")));
            for (const auto& document : {parseJson(text), parseToml(text), parseYaml(text)}) {
                const bool explained = document || !document.error().at(0).message.empty();
                RC_ASSERT(explained);
            }
        }));
    }

    void filesHaveALimitAndACause() {
        VERIFY_CONTAINS(readFile("CMakeLists.txt", 10).error(), "larger than 10 B");
        VERIFY_CONTAINS(readFile("no-such-file", 10).error(), "No such file");
        VERIFY_CONTAINS(readFile("tests", 10).error(), "directory");
        VERIFY_CONTAINS(readFile("CMakeLists.txt", mebibyte).value(), "project(Spillway");
    }
};

SPILLWAY_TEST(DocumentTest)

} // namespace spillway

#include "document_test.moc"
