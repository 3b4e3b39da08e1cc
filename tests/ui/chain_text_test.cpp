#include "tests/support/files.h"
#include "tests/ui/user.h"
#include "ui/screens/chains/yaml_edit.h"

#include <QListWidget>

namespace spillway::test {

class ChainTextTest : public QObject {
    Q_OBJECT

    static void showEditor(const User& user) {
        user.click("Chains");
        user.openTab("YAML");
    }

    static QString text(const User& user) {
        const auto* edit = user.control<ui::YamlEdit>("Chain YAML");
        return edit != nullptr ? edit->text() : QString();
    }

    static void retype(const User& user, const QString& old, const QString& typed) {
        auto* edit = user.control<ui::YamlEdit>("Chain YAML");
        QVERIFY(edit != nullptr);
        edit->moveCursor(QTextCursor::Start);
        QVERIFY(edit->find(old));
        QTest::keyClicks(edit, typed);
    }

    static void lists(const User& user, const QString& list, const QString& part) {
        const auto holds = [&] {
            const auto* widget = static_cast<QListWidget*>(user.find(list, QListWidget::staticMetaObject));
            return widget != nullptr && !widget->findItems(part, Qt::MatchContains).isEmpty();
        };
        user.waitFor(holds, part + " in " + list);
    }

    static QString open(const User& user, const QByteArray& bytes) {
        QString path = putFile(user.directory, "mine.yaml", bytes);
        user.pick("File", "Open…");
        user.chooseFile(path);
        user.sees("mine.yaml");
        return path;
    }

    QByteArray m_example = contentsOf("resources/examples/chain.yaml");

private Q_SLOTS:
    void aChainIsSavedUnderTheEndingOfItsSyntax() {
        const User user;
        showEditor(user);
        user.pick("File", "Save as…");
        user.chooseFile(user.directory.filePath("yaml.toml"));
        user.sees("written in YAML. Choose another ending than .toml.");
        user.press(Qt::Key_Escape);
        QVERIFY(!QFile::exists(user.directory.filePath("yaml.toml")));
        for (const auto& [name, chain] : {std::pair("copy.toml", "[server.entrypoints.web]\naddress = \":80\"\n"),
                                          std::pair("copy.json", "{\"server\": {}}\n")}) {
            open(user, chain);
            const QString path = user.directory.filePath(name);
            user.pick("File", "Save as…");
            user.chooseFile(path);
            user.sees(name);
            QCOMPARE(contentsOf(path), chain);
        }
    }

    void theTemplateRunsAndExplainsWhyAPostIsNotRetried() {
        const User user;
        showEditor(user);
        lists(user, "Errors and warnings", "never retries a POST");
        user.openTab("Form");
        lists(user, "Backoff schedule", "Retry 3: 200 ms to 400 ms");
        user.click("Run on the Test Gateway");
        user.sees("Running");
        user.click("Send one");
        user.sees("Done: 1 of 1");
        user.choose("Behaviour of primary.test", "503");
        user.choose("Behaviour of fallback.test", "Sequence");
        user.click("Send one");
        lists(user, "Waterfall", "not retried: POST without Idempotency-Key");
        user.type("Sequence of fallback.test", "soon");
        user.sees("“soon” is not a status");
        user.type("Sequence of fallback.test", "502");
        user.click("Idempotency-Key");
        user.click("Send one");
        lists(user, "Waterfall", "all retries are used up");
    }

    void anErrorIsMarkedOnItsLineAndTheLastValidTextRunsOn() {
        const User user;
        showEditor(user);
        user.sees("Valid, with");
        retype(user, "100ms", "100");
        lists(user, "Errors and warnings", "Line 8 · middlewares.try_again.retry.initial_interval");
        QVERIFY(!QTest::currentTestFailed());
        const auto marks = user.control<ui::YamlEdit>("Chain YAML")->extraSelections();
        QCOMPARE(marks.size(), 1);
        QCOMPARE(marks.first().cursor.blockNumber(), 7);
        user.click("Run on the Test Gateway");
        user.sees("its last valid text is used");
        user.sees("Running");
        user.click("Edit the chain");
        retype(user, "interval: 100", "interval: 1s");
        user.openTab("Form");
        lists(user, "Backoff schedule", "Retry 1: 500 ms to 1 s");
        user.click("Run on the Test Gateway");
        user.seesNo("last valid");
    }

    void aTurnaFileInTomlOpensAsAChain() {
        const User user;
        showEditor(user);
        user.pick("File", "Open…");
        user.chooseFile(putFile(user.directory, "turna.toml",
                                "[server.http.middlewares]\nspare.cors = {}\nagain.retry.attempts = 1\n"
                                "[server.http.routers.web]\npath = '/*'\nmiddlewares = ['again']\n"));
        user.sees("router “web”");
        lists(user, "Errors and warnings", "Line 2 · middlewares.spare.cors: Spillway lacks this Turna middleware.");
    }

    void savingChangesOnlyWhatWasTyped() {
        const User user;
        showEditor(user);
        QByteArray bytes = "\xEF\xBB\xBF# no\xC2\xA0"
                           "break \r\n" +
                           QByteArray(m_example).replace('\n', "\r\n");
        const QString path = open(user, bytes);
        retype(user, "attempts: 2", "attempts: 4");
        user.sees("1 unsaved setting");
        user.pick("File", "New");
        user.click("Stay");
        user.press(QKeySequence::Save);
        user.seesNo("unsaved setting");
        QCOMPARE(contentsOf(path), bytes.replace("attempts: 2", "attempts: 4"));

        user.pick("File", "Open…");
        user.chooseFile(putFile(user.directory, "latin.yaml", "# caf\xE9\n"));
        user.sees("It is not UTF-8 text.");
        QVERIFY(text(user).contains("attempts: 4"));
    }

    void aFileChangedOnDiskIsFollowedButNeverOverwrittenUnasked() {
        const User user;
        showEditor(user);
        const QString path = open(user, m_example);
        putFile(user.directory, "mine.yaml", m_example + "# first\n");
        user.waitFor([&] { return text(user).endsWith("# first\n"); }, "the changed file");
        retype(user, "first", "mine");
        putFile(user.directory, "mine.yaml", m_example + "# second\n");
        user.sees("mine.yaml has changed on disk.");
        user.click("Save changes");
        user.sees("Overwrite the changed file?");
        QVERIFY(contentsOf(path).endsWith("# second\n"));
        user.click("Overwrite");
        user.seesNo("unsaved setting");
        user.waitFor([&] { return contentsOf(path).endsWith("# mine\n"); }, "the saved file");
    }

    void editsSurviveACrash() {
        const QTemporaryDir afterCrash;
        {
            const User user;
            showEditor(user);
            retype(user, "attempts: 3", "attempts: [");
            // What is on disk while the program still runs is all that a crash leaves.
            const QString kept = user.directory.filePath("data/chain-draft.json");
            user.waitFor([&] { return contentsOf(kept).contains("attempts: ["); }, "the kept edits");
            QVERIFY(isOwnerOnly(kept));
            putFile(afterCrash, "chain-draft.json", contentsOf(kept));
            user.window().close();
            user.sees("Quit with unsaved edits?");
        }
        const User user(quickLaunch(afterCrash.path()));
        showEditor(user);
        QVERIFY(text(user).contains("attempts: ["));
        user.click("History");
        user.click("Discard");
        user.click("Chains");
        QVERIFY(text(user).contains("attempts: 3"));
    }

    void keptEditsOfANewerFormatAreLeftAlone() {
        const QTemporaryDir data;
        const QString kept = putFile(data, "chain-draft.json", "{\"version\": 2}");
        {
            const User user(quickLaunch(data.path()));
            showEditor(user);
            user.sees("from a newer Spillway");
            retype(user, "attempts: 3", "attempts: 1");
        }
        QCOMPARE(contentsOf(kept), "{\"version\": 2}");
    }
};

SPILLWAY_TEST(ChainTextTest)

} // namespace spillway::test

#include "chain_text_test.moc"
