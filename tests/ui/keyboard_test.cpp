#include "tests/ui/lab_user.h"

#include <QScrollArea>
#include <QScrollBar>

namespace spillway::test {

/// No mouse, and no setFocus(): only keys, sent to whatever has the focus.
class KeyboardTest : public QObject {
    Q_OBJECT

    static void tabTo(const User& user, const QString& name) {
        user.await(name, QWidget::staticMetaObject);
        for (int presses = 0; presses < 100 && user.focused() != name; ++presses) {
            user.press(Qt::Key_Tab);
        }
        QCOMPARE(user.focused(), name);
    }

    static void push(const User& user, const QString& button) {
        tabTo(user, button);
        user.press(Qt::Key_Space);
    }

private Q_SLOTS:
    void aPolicyIsEditedTunedSavedAndReverted() {
        const LabUser user;
        tabTo(user, "Max retries");
        user.press(Qt::Key_X);
        user.press(QKeySequence::Save);
        QCOMPARE(user.problem("Max retries"), "Enter a whole number from 0 to 10.");
        user.press(Qt::Key_Backspace);
        user.press(Qt::Key_2);

        user.press(Qt::CTRL | Qt::Key_4);
        user.press(QKeySequence::Open);
        user.waitFor([&] { return user.hasDialog(); }, "the file dialog");
        user.activate();
        QTest::keyClicks(user.front()->focusWidget(),
                         putFile(user.directory, "crowded.yaml", QByteArray(crowdedScenario).replace("30s", "6s")));
        user.press(Qt::Key_Return);
        user.waitFor([&] { return !user.hasDialog(); }, "the file dialog to close");
        user.waitFor([&] { return user.value("Scenario").contains("Crowded"); }, "the scenario to open");
        push(user, "Find a better policy…");
        push(user, "Search");
        user.awaitJob();
        push(user, "Make it the draft");
        push(user, "Go to the editor");

        user.press(QKeySequence::Save);
        push(user, "Save");
        user.sees("\nSaved\n");
        QVERIFY(user.workspace().savedPolicy().value_or(policy::Policy()).workers() > 16);

        user.press(Qt::CTRL | Qt::Key_3);
        user.sees("\n2 versions\n");
        tabTo(user, "Versions");
        user.press(Qt::Key_Down);
        push(user, "Revert to this version…");
        push(user, "Save");
        user.waitFor([&] { return user.workspace().savedPolicy() == policy::Policy(); }, "the old policy");
    }

    void pageKeysScrollFromAnywhere() {
        const User user;
        user.sees("Up to date");
        const QScrollBar* bar = user.window().showScreen("tuning")->scrollArea()->verticalScrollBar();
        tabTo(user, "History");
        QCOMPARE(bar->value(), 0);
        user.press(Qt::Key_PageDown);
        QVERIFY(bar->value() > 0);
        user.press(Qt::Key_PageUp);
        QCOMPARE(bar->value(), 0);
    }
};

SPILLWAY_TEST(KeyboardTest)

} // namespace spillway::test

#include "keyboard_test.moc"
