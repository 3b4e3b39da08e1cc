#include "tests/support/fake_rolter.h"
#include "tests/support/files.h"
#include "tests/support/web.h"
#include "tests/ui/user.h"

#include <QApplication>
#include <QMenu>
#include <QPushButton>

namespace spillway::test {

class SandboxControlsTest : public QObject {
    Q_OBJECT

    static int statusOf(const User& user, const QByteArray& model) {
        return send(chat(user.workspace().sandbox().endpoints()->gatewayUrl, model)).status;
    }

private Q_SLOTS:
    void oneClickPlaysAndTheKeyboardBreaksAProvider() {
        const User user;
        user.click("Monitor");
        user.click("Play traffic");
        user.sees("Playing “Demo traffic” for 30 more minutes.");
        QVERIFY(!QTest::currentTestFailed());
        QCOMPARE(statusOf(user, "summaries"), 200);
        QVERIFY(!user.isEnabled("Mend all"));

        QMenu* menu = user.control<QPushButton>("Break a provider")->menu();
        menu->popup({});
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return}) {
            QTest::keyClick(QApplication::activePopupWidget(), key);
        }
        user.sees("Broken: primary (503).");
        QCOMPARE(statusOf(user, "summaries"), 503);

        user.click("Mend all");
        user.seesNo("Broken:");
        QCOMPARE(statusOf(user, "summaries"), 200);
        user.click("Stop traffic");
        user.sees("Play some traffic");
        QCOMPARE(statusOf(user, "summaries"), 404);
    }

    void anExamplePlaysAndABadFileIsNamed() {
        const User user;
        user.click("Monitor");
        user.pick("Play a scenario", "Provider outage");
        user.sees("it plays 1/2 of the traffic");
        user.pick("Play a scenario", "From a file");
        user.chooseFile(putFile(user.directory, "bad.yaml", "version: 1\nduration: soon\n"));
        user.sees("bad.yaml:2");
        user.sees("Playing “Provider outage”");
    }

    void anotherDeploymentHasNoSuchControls() {
        const FakeRolter server;
        const User user(server);
        user.click("Monitor");
        user.seesNo("Sandbox traffic");
        QVERIFY(user.find("Play traffic") == nullptr);
    }
};

SPILLWAY_TEST(SandboxControlsTest)

} // namespace spillway::test

#include "sandbox_controls_test.moc"
