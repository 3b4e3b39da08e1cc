#include "tests/support/fake_rolter.h"
#include "tests/support/program.h"
#include "tests/ui/user.h"
#include "ui/screens.h"

#include <QAccessible>
#include <QComboBox>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>

#include <csignal>

namespace spillway::test {

class ShellTest : public QObject {
    Q_OBJECT

    static Process startProgram(const QTemporaryDir& home, const QStringList& arguments, bool withDisplay = true) {
        QProcessEnvironment environment;
        environment.insert("HOME", home.path());
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("ROLTER_ADMIN_TOKEN", "fake-admin-token");
        if (withDisplay) {
            environment.insert("QT_QPA_PLATFORM", "offscreen");
        }
        return {SPILLWAY_PROGRAM, arguments, environment, home.path()};
    }

private Q_SLOTS:
    void leavingTheScreenWithEditsAsksFirst() {
        const FakeRolter server;
        const User user(server);
        user.type("Workers", "48");
        user.click("History");
        user.sees("Performance Tuning has 1 unsaved setting.");
        user.click("Stay");
        QCOMPARE(user.value("Workers"), "48");
        QVERIFY(user.control<QAbstractButton>("Performance Tuning")->isChecked());

        user.click("History");
        user.click("Keep draft");
        user.sees("Who changed the policy");
        user.sees("\nDraft\n");
        QCOMPARE(user.problem("Performance Tuning"), "Has a kept draft");
        user.click("Performance Tuning");
        QCOMPARE(user.value("Workers"), "48");

        user.press(Qt::CTRL | Qt::Key_2);
        user.click("Discard");
        QCOMPARE(user.problem("Performance Tuning"), "");
        user.click("Performance Tuning");
        QCOMPARE(user.value("Workers"), "8");
        user.click("History");
        QVERIFY(!user.hasDialog());
    }

    void eachDeploymentHasItsOwnDraft() {
        const FakeRolter server;
        const User user(server);
        user.type("Workers", "48");
        user.pick("Deployment", "Local sandbox");
        user.sees("Switch deployment with unsaved edits?");
        user.click("Keep draft");
        user.sees("sandbox-gateway");
        QCOMPARE(user.value("Workers"), "8");
        user.press(QKeySequence::Undo);
        QCOMPARE(user.value("Workers"), "8");

        user.pick("Deployment", "127.0.0.1");
        QCOMPARE(user.value("Workers"), "48");
    }

    void reloadingWithEditsAsksFirst() {
        FakeRolter server;
        ui::Launch launch = quickLaunch({}, server);
        launch.timing.poll = launch.timing.rolloutPoll = std::chrono::hours(1);
        const User user(launch);
        user.type("Workers", "48");
        server.change("queue_capacity", 77);
        user.press(Qt::Key_F5);
        user.sees("Reload with unsaved edits?");
        user.click("Discard");
        user.waitFor([&] { return user.value("Capacity") == "77"; }, "the new capacity");
        QCOMPARE(user.value("Workers"), "8");
    }

    void quittingWithEditsAsksFirstAndKeepsTheDraft() {
        const FakeRolter server;
        const QTemporaryDir data;
        {
            const User user(quickLaunch(data.path(), server));
            user.type("Workers", "48");
            user.click("History");
            user.click("Keep draft");
            user.window().close();
            user.sees("Quit with unsaved edits?");
            user.press(Qt::Key_Escape);
            QVERIFY(user.window().isVisible());
            user.press(Qt::CTRL | Qt::Key_Q);
            user.click("Keep draft");
            QVERIFY(!user.window().isVisible());
        }
        {
            const User user(quickLaunch(data.path(), server));
            QCOMPARE(user.value("Workers"), "48");
            user.window().close();
            user.click("Discard");
            QVERIFY(!user.window().isVisible());
        }
        QCOMPARE(User(quickLaunch(data.path(), server)).value("Workers"), "8");
    }

    /// The test runs itself in a second process, which dies in the middle of typing.
    void aDraftSurvivesACrash() {
        if (const QString directory = qEnvironmentVariable("SPILLWAY_CRASH_IN"); !directory.isEmpty()) {
            const User doomed(quickLaunch(directory));
            doomed.type("Workers", "48");
            doomed.type("Connect", "3o");
            std::raise(SIGKILL);
        }
        const QTemporaryDir data;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SPILLWAY_CRASH_IN", data.path());
        Process crashing(QCoreApplication::applicationFilePath(), {"ui/shell", "aDraftSurvivesACrash"}, environment,
                         data.path());
        crashing.wait();
        QCOMPARE(crashing.process.exitStatus(), QProcess::CrashExit);

        const User user(quickLaunch(data.path()));
        QCOMPARE(user.value("Workers"), "48");
        QCOMPARE(user.value("Connect"), "3o");
        user.sees("\n2 unsaved settings\n");
    }

    void theThemeAppliesAtOnceAndIsRemembered() {
        const auto restore = qScopeGuard([] { ui::applyTheme(ui::Scheme::Light); });
        const FakeRolter server;
        const QTemporaryDir data;
        const auto isDark = [](const User& user) {
            return user.window().grab().toImage().pixelColor(600, 5).lightness() < 60;
        };
        {
            const User user(quickLaunch(data.path(), server));
            QVERIFY(!isDark(user));
            user.click("Preferences");
            user.choose("Theme", "Dark");
            QVERIFY(isDark(user));
        }
        ui::applyTheme(ui::Scheme::Light);
        QVERIFY(isDark(User(quickLaunch(data.path(), server))));
    }

    void everyScreenFitsNamesItsControlsAndKeepsTextPlain() {
        const User user;
        user.sees("Up to date");
        for (const ui::ScreenEntry& entry : ui::allScreens()) {
            user.click(entry.title);
            user.seesNo("Reading the");
            QCoreApplication::processEvents();
            QCOMPARE(user.window().size(), QSize(1024, 700));
            QVERIFY2(user.window().minimumSizeHint().width() <= 1024, qPrintable(entry.id));
            for (QWidget* widget : user.window().findChildren<QWidget*>()) {
                const auto* area = qobject_cast<QScrollArea*>(widget);
                const auto* label = qobject_cast<QLabel*>(widget);
                const bool unnamed = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() &&
                                     QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
                const bool flawed = unnamed || (area && area->horizontalScrollBar()->maximum() > 0) ||
                                    (label && label->textFormat() == Qt::AutoText);
                QVERIFY2(!widget->isVisible() || !flawed,
                         qPrintable(entry.id + ": " + widget->metaObject()->className()));
            }
        }
    }

    void theProgramOpensTheDeploymentThatItIsGiven() {
        const FakeRolter server;
        const QTemporaryDir home;
        const Process program =
            startProgram(home, {"--data-dir", "kept", "--url", server.url().toString() + "/api/v1/"});
        QTRY_VERIFY_WITH_TIMEOUT(!server.received(getPolicy).empty(), patienceMs);
        QCOMPARE(server.received(getPolicy).front().header("authorization"), "Bearer fake-admin-token");
        QVERIFY(QFile::exists(home.filePath("kept")));
    }

    void theProgramExplainsWrongUsage_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("printed");
        QTest::newRow("help") << QStringList{"--help"} << 0 << "--data-dir";
        QTest::newRow("version") << QStringList{"--version"} << 0 << SPILLWAY_VERSION;
        QTest::newRow("unknown option") << QStringList{"--token=x"} << 2 << "token";
        QTest::newRow("bad address") << QStringList{"--url", "ftp://127.0.0.1"} << 2 << "--url: The address must start";
        QTest::newRow("no display") << QStringList() << 2 << "no display";
    }

    void theProgramExplainsWrongUsage() {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        QFETCH(QString, printed);
        const QTemporaryDir home;
        Process program = startProgram(home, arguments, false);
        QCOMPARE(program.wait(), status);
        const QByteArray output =
            status == 0 ? program.process.readAllStandardOutput() : program.process.readAllStandardError();
        VERIFY_CONTAINS(output.toStdString(), printed.toStdString());
    }
};

SPILLWAY_TEST(ShellTest)

} // namespace spillway::test

#include "shell_test.moc"
