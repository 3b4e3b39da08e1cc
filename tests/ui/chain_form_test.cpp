#include "tests/support/files.h"
#include "tests/ui/user.h"
#include "ui/screens/chains/order_card.h"
#include "ui/workspace/chain/chain_draft.h"

#include <QPlainTextEdit>

namespace spillway::test {

class ChainFormTest : public QObject {
    Q_OBJECT

    static QString open(const User& user, const QByteArray& bytes) {
        QString path = putFile(user.directory, "mine.yaml", bytes);
        user.click("Chains");
        user.pick("File", "Open…");
        user.chooseFile(path);
        user.sees("mine.yaml · router");
        user.waitFor([&] { return !ui::ChainDraft::of(user.workspace()).isChecking(); }, "the file to be read");
        return path;
    }

    static QByteArray draft(const User& user) { return ui::ChainDraft::of(user.workspace()).file().text().toUtf8(); }

    static void hasProblem(const User& user, const QString& field, const QString& part) {
        user.waitFor([&] { return user.problem(field).contains(part); }, part + " under " + field);
    }

    /// The draft's figure in a row of the preview.
    static QString forecast(const User& user, const QString& row) {
        const QStringList sight = user.sight().split('\n');
        return sight.contains(row) ? sight.value(sight.indexOf(row) + 2) : QString();
    }

    [[nodiscard]] QByteArray example(const char* old, const char* changed) const {
        return QByteArray(m_example).replace(old, changed);
    }

    QByteArray m_example = contentsOf("resources/examples/chain.yaml");

private Q_SLOTS:
    void savingChangesOnlyTheEditedValues() {
        const User user;
        // With a byte-order mark, and line ends of two kinds.
        QByteArray bytes = "\xEF\xBB\xBF" + example("attempts: 2\n", "attempts: '2' # enough\r\n");
        const QString path = open(user, bytes);
        user.click("try_again");
        QCOMPARE(user.value("First wait"), "100ms");
        user.type("Attempts", "");
        user.type("Attempts", "4");
        user.type("Statuses", "429, 502-504, 500");
        user.choose("Obey Retry-After", "Off");
        user.type("First wait", "1s");
        user.sees("4 unsaved setting");
        user.type("First wait", "100ms");
        user.sees("3 unsaved setting");
        user.sees("was 2");
        user.sees("Edited");
        user.press(Qt::Key_Return);
        user.sees("Saved");
        user.seesNo("Edited");
        QCOMPARE(
            contentsOf(path),
            bytes.replace("'2'", "'4'").replace("502-504]", "502-504, 500]").replace("after: true", "after: false"));
    }

    void everyProblemStandsUnderItsFieldAndSavingAsksFirst() {
        const User user;
        const QString path = open(user, m_example);
        user.click("try_again");
        user.type("Longest wait", "2");
        user.type("Statuses", "429, 5xx");
        hasProblem(user, "Longest wait", "needs a unit");
        hasProblem(user, "Statuses", "“5xx” is not a status");
        user.click("servers");
        user.sees("2 problem");
        user.click("Save changes");
        user.sees("Save a chain with problems?");
        user.click("Keep editing");
        user.waitFor([&] { return user.focused() == "Statuses"; }, "the focus on the first problem");
        QCOMPARE(contentsOf(path), m_example);
        user.click("Discard changes");
        user.seesNo("problem");
        QCOMPARE(user.value("Statuses"), "429, 502-504");
    }

    void fieldsWithoutEffectAreDisabled() {
        const User user;
        open(user, m_example);
        user.click("try_again");
        QVERIFY(user.isEnabled("First wait"));
        user.type("Attempts", "0");
        QVERIFY(!user.isEnabled("First wait"));
        user.click("servers");
        QVERIFY(!user.isEnabled("Check every") && user.isEnabled("Strategy"));
        user.choose("Health checks", "On");
        user.type("Check every", "3s");
        QVERIFY(draft(user).contains("health_check: {interval: 3s}"));
        if (auto* servers = user.control<QPlainTextEdit>("Servers")) {
            servers->setPlainText("http://127.0.0.1:8002 3");
        }
        QVERIFY(!user.isEnabled("Strategy"));
        QVERIFY(
            draft(user).contains("- url: http://127.0.0.1:8002\n                weight: 3\n            health_check"));
    }

    void undoTakesBackAFieldAtATimeAndTheTextIsTheSameDocument() {
        const User user;
        open(user, m_example);
        user.type("Fewest results", "125");
        user.type("Open for", "1m");
        user.press(QKeySequence::Undo);
        user.waitFor([&] { return user.value("Open for") == "10s"; }, "the undone field");
        QCOMPARE(draft(user), example("min_requests: 20", "min_requests: 125"));
        user.openTab("YAML");
        auto* text = user.control<QPlainTextEdit>("Chain YAML");
        QVERIFY(text != nullptr && text->find("125"));
        QTest::keyClicks(text, "7");
        user.openTab("Form");
        user.waitFor([&] { return user.value("Fewest results") == "7"; }, "the value from the text");
        user.click("Discard changes");
        QCOMPARE(draft(user), m_example);
        user.pick("File", "Undo");
        QCOMPARE(draft(user), example("min_requests: 20", "min_requests: 7"));
    }

    void middlewaresAreAddedMovedAndRemovedByKeyboard() {
        const User user;
        open(user, m_example);
        user.activate();
        user.pick("Add a middleware", "timeout");
        user.activate();
        user.waitFor([&] { return user.focused() == "timeout"; }, "the focus on the new middleware");
        QCOMPARE(user.value("Deadline"), "30s");
        user.sees("Each try has its own deadline.");
        user.press(Qt::CTRL | Qt::Key_Left);
        user.press(Qt::CTRL | Qt::Key_Left);
        QVERIFY(draft(user).endsWith("[fail_fast, timeout, try_again, only_once, servers]\n"));
        user.sees("One deadline covers all tries and waits.");
        user.sees("2 unsaved setting");
        user.press(Qt::Key_Delete);
        QCOMPARE(draft(user), m_example);
        user.press(Qt::Key_Left);
        user.pick("Arrange", "Remove");
        QVERIFY(!draft(user).contains("fail_fast") && draft(user).contains("# A stored response"));
    }

    void aMiddlewareIsDraggedToAnotherPlace() {
        const User user;
        open(user, m_example);
        auto* dragged = user.control<QPushButton>("fail_fast");
        const auto* target = user.control<QPushButton>("only_once");
        QVERIFY(dragged != nullptr && target != nullptr);
        const QPoint grip = dragged->rect().center();
        QTest::mousePress(dragged, Qt::LeftButton, {}, grip);
        const QPoint there = dragged->mapFromParent(target->geometry().center());
        QMouseEvent move(QEvent::MouseMove, there, dragged->mapToGlobal(there), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(dragged, &move);
        QTest::mouseRelease(dragged, Qt::LeftButton, {}, grip);
        QCOMPARE(draft(user), example("[fail_fast, try_again, only_once,", "[try_again, only_once, fail_fast,"));
        user.sees("fail_fast: circuit_breaker");
        user.seesNo("A keyed request can run twice.");
        user.click("only_once");
        user.pick("Arrange", "Move earlier");
        user.sees("A keyed request can run twice.");
    }

    void aPlaceThatAnAnchorSharesIsRefusedUnderItsField() {
        const User user;
        const QByteArray shared =
            "server:\n  http:\n    middlewares:\n      a: {retry: &r {attempts: 1}}\n"
            "      b:\n        retry: *r\n      login: {basic_auth: {}}\n      out: {service: {}}\n"
            "    routers:\n      one: {path: /a, middlewares: [a, out]}\n"
            "      two: {path: /b, middlewares: [b, login, out]}\n";
        const QString path = open(user, shared);
        user.type("Attempts", "5");
        hasProblem(user, "Attempts", "YAML anchor");
        QCOMPARE(draft(user), shared);
        user.pick("Router", "two");
        user.type("Attempts", "5");
        // What only Turna has does not keep the file from being saved, but no gateway here runs without it.
        user.click("Save changes");
        user.sees("Saved");
        QCOMPARE(contentsOf(path), QByteArray(shared).replace("*r", "{<<: *r, attempts: 5}"));
        user.click("Run on the Test Gateway");
        user.sees("Spillway lacks this Turna middleware.");
    }

    void thePreviewFollowsTheDraftAndLeavingAsks() {
        const User user;
        open(user, example("response_header: 30s", "response_header: 9s"));
        user.sees("Simulated with the last valid draft.");
        user.click("servers");
        user.type("Wait for headers", "1s");
        user.waitFor([&] { return forecast(user, "p99 latency").startsWith("↓"); }, "a shorter p99");
        user.click("History");
        user.sees("Chains: 1 unsaved setting");
        user.click("Keep draft");
        user.click("Chains");
        QCOMPARE(user.value("Wait for headers"), "1s");
    }
};

SPILLWAY_TEST(ChainFormTest)

} // namespace spillway::test

#include "chain_form_test.moc"
