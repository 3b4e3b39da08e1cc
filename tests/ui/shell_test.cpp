#include "tests/support/fake_rolter.h"
#include "tests/support/program.h"
#include "tests/ui/user.h"
#include "tests/ui/walk/checks.h"
#include "ui/shell/application.h"
#include "ui/shell/screens.h"

#include <QDir>
#include <QScopeGuard>
#include <QSettings>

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
        user.sees("Performance Tuning: 1 unsaved setting\n");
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

        user.press(Qt::CTRL | Qt::Key_3);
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
            // It is written in the background, a moment after the key press.
            const auto isKept = [&] {
                const auto draft = doomed.workspace().store().draft(doomed.workspace().connection()->deployment());
                return draft && *draft && (*draft)->unreadableText(policy::Field::ConnectTimeout) == "3o";
            };
            doomed.waitFor(isKept, "the draft in the store");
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
            QCOMPARE(walk::checkContrast(user.front()).join('\n'), "");
            user.click("Close");
            QCOMPARE(walk::checkContrast(user.front()).join('\n'), "");
        }
        ui::applyTheme(ui::Scheme::Light);
        QVERIFY(isDark(User(quickLaunch(data.path(), server))));
    }

    void theFirstStartSaysWhatToTryOnce() {
        const QTemporaryDir data;
        const QString advice = "let the Lab find a better policy";
        {
            const FakeRolter server;
            QVERIFY(!User(quickLaunch(data.path(), server)).sight().contains(advice));
        }
        {
            const User user(quickLaunch(data.path()));
            user.sees("Up to date");
            user.sees(advice);
            user.click("Got it");
            user.seesNo(advice);
        }
        QVERIFY(!User(quickLaunch(data.path())).sight().contains(advice));
    }

    void theSizeAndTheLastDeploymentAreRemembered() {
        const FakeRolter server;
        const QTemporaryDir data;
        const QSize size(800, 610); // No wider than the test's screen.
        {
            const User user(quickLaunch(data.path()));
            user.pick("Deployment", "Add deployment…");
            user.type("Name", "Staging");
            user.type("Address", server.url().toString());
            user.click("Save");
            user.sees("\nStaging\n");
            user.window().resize(size);
            user.press(Qt::CTRL | Qt::Key_Q);
        }
        ui::MainWindow again(quickLaunch(data.path()), ui::allScreens());
        again.show();
        QCOMPARE(again.size(), size);
        QCOMPARE(again.workspace().current().name, "Staging");
    }

    void aSecondWindowIsRefusedUntilTheFirstIsGone() {
        const FakeRolter first;
        const FakeRolter second;
        const QTemporaryDir home;
        const auto start = [&](const FakeRolter& server) {
            return startProgram(home, {"--data-dir", "kept", "--url", server.url().toString()});
        };
        Process running = start(first);
        QTRY_VERIFY_WITH_TIMEOUT(!first.requests.empty(), patienceMs);
        // The refusal is also the one text of the real program that shows which language it took up.
        QSettings(home.filePath("kept/window.ini"), QSettings::IniFormat).setValue("language", "de");
        const auto restore = qScopeGuard([] { ui::applyLanguage("en", QLocale("en_US")); });
        ui::applyLanguage("de");
        const QString refusal = QCoreApplication::translate(
            "Program", "Another window keeps its drafts in %1. Switch "
                       "deployment in that window, or start this one with --data-dir and another folder.");
        Process refused = start(second);
        QByteArray printed;
        QTRY_VERIFY_WITH_TIMEOUT(printed.append(refused.process.readAllStandardError())
                                     .contains(refusal.arg(QDir(home.filePath("kept")).canonicalPath()).toUtf8()),
                                 patienceMs);
        QVERIFY(second.requests.empty());

        running.process.kill();
        running.wait();
        const Process next = start(second);
        QTRY_VERIFY_WITH_TIMEOUT(!second.requests.empty(), patienceMs);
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
