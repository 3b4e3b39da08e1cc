#include "tests/support/files.h"
#include "tests/ui/user.h"
#include "ui/shell/help_window.h"
#include "ui/shell/screens.h"

#include <QScrollBar>

namespace spillway::test {

class HelpTest : public QObject {
    Q_OBJECT

    static QString titleOf(const QString& page) {
        return QString(contentsOf("docs/" + page + ".md")).section('\n', 0, 0).mid(2);
    }

private Q_SLOTS:
    void f1OpensThePageOfEachScreen() {
        const User user;
        for (const ui::ScreenEntry& entry : ui::allScreens()) {
            user.window().showScreen(entry.id);
            user.press(Qt::Key_F1);
            const auto* view = user.control<ui::ManualView>("Page of the manual");
            QVERIFY(view && !titleOf(entry.helpPage).isEmpty());
            QCOMPARE(view->toPlainText().section('\n', 0, 0), titleOf(entry.helpPage));
            user.press(Qt::Key_Escape);
        }
    }

    void f1InADialogOpensItsOwnPage() {
        const User user;
        user.pick("Deployment", "Add deployment…");
        user.press(Qt::Key_F1);
        const auto* view = user.control<ui::ManualView>("Page of the manual");
        QVERIFY(view && view->toPlainText().startsWith(titleOf("deployments")));
        user.press(Qt::Key_Escape);
        user.await("Address", QWidget::staticMetaObject);
    }

    void leadsFromPageToPageAndBack() {
        const User user;
        user.click("Help");
        auto* view = user.control<ui::ManualView>("Page of the manual");
        QVERIFY(view);
        user.pick("Contents", titleOf("monitor"));
        Q_EMIT view->anchorClicked(QUrl("model-routes.md#releases"));
        QVERIFY(view->toPlainText().startsWith(titleOf("model-routes")));
        QVERIFY(view->verticalScrollBar()->value() > 0);
        user.type("Find on this page", "queue_workers\n");
        QCOMPARE(view->textCursor().selectedText(), "queue_workers");
        user.type("Find on this page", "no such words\n");
        QCOMPARE(user.problem("Find on this page"), "It is not on this page.");
        user.click("Back");
        QVERIFY(view->toPlainText().startsWith(titleOf("monitor")));
        QVERIFY(user.window().close());
    }
};

SPILLWAY_TEST(HelpTest)

} // namespace spillway::test

#include "help_test.moc"
