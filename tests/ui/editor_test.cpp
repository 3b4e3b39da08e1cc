#include "policy/policy_file.h"
#include "tests/support/fake_rolter.h"
#include "tests/support/files.h"
#include "tests/ui/user.h"
#include "ui/widgets/card.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QWheelEvent>

namespace spillway::test {

/// The sentences of the requirement that concern the dashboard, and what Spillway adds to its editor.
class EditorTest : public QObject {
    Q_OBJECT

    static QStringList editedPanels(const User& user) {
        QStringList titles;
        for (const ui::Card* card : user.window().findChildren<ui::Card*>()) {
            for (const QLabel* label : card->findChildren<QLabel*>()) {
                if (label->isVisible() && label->text() == "Edited") {
                    titles.append(card->accessibleDescription());
                }
            }
        }
        return titles;
    }

private Q_SLOTS:
    void checksEachRange_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<int>("min");
        QTest::addColumn<int>("max");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* field, int min, int max, const char* range) {
            QTest::newRow(field) << field << min << max << QString("Enter a whole number from %1.").arg(range);
        };
        row("Max retries", 0, 10, "0 to 10");
        row("Base backoff", 0, 60'000, "0 to 60,000");
        row("Backoff cap", 0, 600'000, "0 to 600,000");
        row("Connect", 0, 300, "0 to 300");
        row("Response headers", 0, 3600, "0 to 3,600");
        row("Capacity", 1, 100'000, "1 to 100,000");
        row("Workers", 1, 2048, "1 to 2,048");
        // 0 is in its range, but breaks the rule about Block.
        row("Block timeout", 1, 120'000, "0 to 120,000");
    }

    void checksEachRange() {
        QFETCH(QString, field);
        QFETCH(int, min);
        QFETCH(int, max);
        QFETCH(QString, problem);
        const FakeRolter server;
        const User user(server);
        user.choose("When the queue is full", "Block");
        user.type("Base backoff", "0");
        for (const int good : {min, max}) {
            user.type(field, QString::number(good));
            QCOMPARE(user.problem(field), "");
        }
        const QString below = field == "Block timeout" ? "-1" : QString::number(min - 1);
        for (const QString& bad : QStringList{below, QString::number(max + 1), "", "ten", "1.5", QString(25, '9')}) {
            user.type(field, bad);
            QCOMPARE(user.problem(field), problem);
            QCOMPARE(user.value(field), bad);
        }
    }

    void showsEveryProblemUnderItsFieldAndSaveFocusesTheFirst() {
        const FakeRolter server;
        const User user(server);
        user.type("Base backoff", "5000");
        user.type("Connect", "900");
        user.choose("When the queue is full", "Block");
        user.type("Block timeout", "0");
        user.type("Workers", "");
        QCOMPARE(user.problem("Base backoff"), "");
        QCOMPARE(user.problem("Backoff cap"), "The cap cannot be lower than the base backoff, 5,000 ms.");
        QCOMPARE(user.problem("Block timeout"), "Block needs a timeout above 0, or callers could wait forever.");
        user.sees("\n4 problems\n");
        for (const char* field : {"Backoff cap", "Connect", "Workers", "Block timeout"}) {
            const QWidget* box = user.find(field);
            const QLabel* note = box->parentWidget()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly).last();
            QCOMPARE(note->text(), user.problem(field));
            QVERIFY(note->isVisible() && !note->text().isEmpty() && note->y() > box->y());
        }

        user.click("Save changes");
        QCOMPARE(user.focused(), "Backoff cap");
        QCOMPARE(user.value("Backoff cap"), "2,000");
        QVERIFY(!user.hasDialog());
        QVERIFY(server.received(putPolicy).empty());
    }

    void offersDropBlockAndErrorForTheWireValues() {
        FakeRolter server;
        const User user(server);
        QCOMPARE(user.value("When the queue is full"), "Error");
        QCOMPARE(user.control<QComboBox>("When the queue is full")->count(), 3);
        for (const QString& mode : QStringList{"Drop", "Block", "Error"}) {
            user.choose("When the queue is full", mode);
            user.save();
            QCOMPARE(server.policy.value("queue_backpressure"), mode.toLower());
        }
    }

    void disablesQueueFieldsAndChecksThemAgainOnceEnabled() {
        const FakeRolter server;
        const User user(server);
        QVERIFY(!user.isEnabled("Block timeout"));
        user.choose("When the queue is full", "Block");
        QVERIFY(user.isEnabled("Block timeout"));
        user.type("Capacity", "0");

        user.click("Admission queue");
        for (const char* field : {"Capacity", "Workers", "When the queue is full", "Block timeout"}) {
            QVERIFY(!user.isEnabled(field));
        }
        QCOMPARE(user.problem("Capacity"), "");
        user.seesNo("problem");

        user.click("Admission queue");
        QCOMPARE(user.problem("Capacity"), "Enter a whole number from 1 to 100,000.");
    }

    void takesBackARefusableEditInADisabledField() {
        FakeRolter server;
        const User user(server);
        user.type("Capacity", "0");
        user.type("Workers", "16");
        user.click("Admission queue");
        user.click("Save changes");
        user.sees("“Capacity” is disabled and the server would refuse your edit, so it stays at 256.");
        user.click("Save");
        user.sees("\nSaved\n");
        QCOMPARE(server.policy.value("queue_capacity"), 256);
        QCOMPARE(server.policy.value("queue_workers"), 16);
        QCOMPARE(user.value("Capacity"), "256");
        QVERIFY(!user.isEnabled("Save changes"));
    }

    void marksAndCountsEdits() {
        const FakeRolter server;
        const User user(server);
        user.sees("Last saved");
        QVERIFY(!user.isEnabled("Save changes") && !user.isEnabled("Discard changes"));

        user.type("Max retries", "3");
        user.sees("\n1 unsaved setting\n");
        user.sees("0–10 · was 2");
        user.type("Backoff cap", "3000");
        user.type("Workers", "48");
        user.sees("\n3 unsaved settings\n");
        QCOMPARE(editedPanels(user), QStringList({"Retries", "Admission queue"}));
        QVERIFY(user.isEnabled("Save changes") && user.isEnabled("Discard changes"));

        user.type("Max retries", "2");
        user.type("Backoff cap", "2000");
        QCOMPARE(editedPanels(user), QStringList{"Admission queue"});
        QCOMPARE(user.value("Backoff cap"), "2000");

        user.click("Discard changes");
        QCOMPARE(user.value("Workers"), "8");
        QCOMPARE(editedPanels(user), QStringList());
        user.seesNo("unsaved");
        QVERIFY(!user.isEnabled("Save changes") && !user.isEnabled("Discard changes"));
    }

    void undoesAndRedoesAcrossFields() {
        const FakeRolter server;
        const User user(server);
        user.type("Base backoff", "250");
        user.click("Admission queue");
        user.type("Connect", "25");
        user.press(QKeySequence::Undo);
        QCOMPARE(user.value("Connect"), "10");
        user.press(QKeySequence::Undo);
        QVERIFY(user.isEnabled("Workers"));
        user.pick("More", "Undo");
        QCOMPARE(user.value("Base backoff"), "100");
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(user.value("Base backoff"), "250");

        user.click("Discard changes");
        user.window().setFocus();
        user.press(QKeySequence::Undo);
        QCOMPARE(user.value("Base backoff"), "250");
    }

    void resetsToDefaultsAsADraft() {
        FakeRolter server;
        server.change("queue_workers", 64);
        const User user(server);
        user.type("Connect", "x");
        user.pick("More", "Reset to defaults");
        QCOMPARE(user.value("Workers"), "8");
        QCOMPARE(user.value("Connect"), "10");
        user.sees("\n1 unsaved setting\n");
        QVERIFY(server.received(putPolicy).empty());
    }

    void worksFromTheKeyboardAlone() {
        FakeRolter server;
        const User user(server);
        user.type("Max retries", "4");
        QStringList stops;
        while (user.focused() != "Save changes" && stops.size() < 40) {
            user.press(Qt::Key_Tab);
            stops.append(user.focused());
        }
        QCOMPARE(stops.mid(0, 8), QStringList({"Base backoff", "Backoff cap", "Connect", "Response headers",
                                               "Admission queue", "Capacity", "Workers", "When the queue is full"}));
        QCOMPARE(stops.mid(stops.size() - 2), QStringList({"Discard changes", "Save changes"}));

        user.press(QKeySequence::Save);
        user.sees("2 → 4");
        user.press(Qt::Key_Escape);
        user.type("Max retries", "5\n");
        user.sees("2 → 5");
        user.press(Qt::Key_Return);
        user.sees("\nSaved\n");
        QCOMPARE(server.policy.value("retry_max_retries"), 5);
    }

    void theWheelScrollsAndNeverEdits() {
        const FakeRolter server;
        const User user(server);
        user.window().resize(900, 520);
        auto* dropdown = user.control<QComboBox>("When the queue is full");
        QVERIFY(dropdown);
        QWidget* page = dropdown;
        while (!qobject_cast<QScrollArea*>(page)) {
            page = page->parentWidget();
        }
        QScrollBar* bar = static_cast<QScrollArea*>(page)->verticalScrollBar();
        QTRY_VERIFY(bar->maximum() > 40);

        for (const policy::FieldSpec& spec : policy::fields) {
            QWidget* field = user.find(QString::fromStdString(policy::label(spec.field)));
            for (const int notch : {-120, 120}) {
                bar->setValue(20);
                QWheelEvent wheel({5, 5}, field->mapToGlobal(QPoint(5, 5)), {}, {0, notch}, {}, {}, Qt::NoScrollPhase,
                                  false);
                QSpontaneKeyEvent::setSpontaneous(&wheel);
                qApp->notify(field, &wheel);
                QVERIFY2(bar->value() != 20, qPrintable(field->accessibleName()));
                QVERIFY(!field->hasFocus());
                QVERIFY(!user.isEnabled("Save changes"));
            }
        }
    }

    void readsNumbersInTheUsersLocale_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("sixtyThousand");
        QTest::newRow("en_US") << "en_US" << "60,000";
        QTest::newRow("de_DE") << "de_DE" << "60.000";
        QTest::newRow("fr_FR") << "fr_FR" << "60 000";
        QTest::newRow("fr_FR, narrow space") << "fr_FR" << "60\u202F000";
    }

    void readsNumbersInTheUsersLocale() {
        QFETCH(QString, locale);
        QFETCH(QString, sixtyThousand);
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(locale));
        FakeRolter server;
        const User user(server);
        for (const char* fraction : {"1,5", "1.5"}) {
            user.type("Backoff cap", fraction);
            QVERIFY(user.problem("Backoff cap").startsWith("Enter a whole number"));
        }
        user.type("Backoff cap", sixtyThousand);
        user.click("Export…");
        user.chooseFile(user.directory.filePath("policy.json"));
        user.sees("exported to policy.json");
        user.save();
        QVERIFY(server.received(putPolicy).at(0).body.contains("\"retry_max_ms\":60000,"));
        QCOMPARE(contentsOf(user.directory.filePath("policy.json")).toStdString(),
                 policy::toJson(policy::Policy().with(policy::Field::BackoffCap, 60'000)));
    }

    void importsTheFieldsThatAFileNames() {
        const FakeRolter server;
        const User user(server);
        user.type("Connect", "20");
        user.click("Import…");
        user.chooseFile(putFile(user.directory, "rolter.toml", "[server]\nport = 1\n[queue]\nworkers = 9999\n"));
        user.sees("rolter.toml changed 1 setting of the draft.");
        QCOMPARE(user.value("Workers"), "9,999");
        QVERIFY(!user.problem("Workers").isEmpty());
        QCOMPARE(user.value("Connect"), "20");

        user.click("Import…");
        user.chooseFile(putFile(user.directory, "bad.json", "{\"retry_base_ms\": 7,\n\"queue_workers\": \"<b>\"}"));
        user.sees("Nothing was imported.");
        user.sees("bad.json:2: queue_workers");
        QCOMPARE(user.value("Base backoff"), "100");
    }

    void exportsOnlyAValidDraftAndKeepsTheRestOfAConfig() {
        const FakeRolter server;
        const User user(server);
        user.type("Workers", "0");
        user.click("Export…");
        QVERIFY(!user.hasDialog());

        user.type("Workers", "32");
        const QByteArray config = "[[providers]]\nname = \"a\"\n";
        user.click("Export…");
        user.chooseFile(putFile(user.directory, "rolter.toml", config));
        user.sees("The rest of the file stays.");
        user.click("Write over it");
        user.sees("exported to rolter.toml");
        const QByteArray updated = contentsOf(user.directory.filePath("rolter.toml"));
        QVERIFY(updated.startsWith(config) && updated.contains("workers = 32"));

        const QString other = putFile(user.directory, "package.json", "{}");
        user.click("Export…");
        user.chooseFile(user.directory.filePath("package"));
        user.sees("package.json is a file of another kind");
        user.click("Cancel");
        QCOMPARE(contentsOf(other), "{}");

        user.click("Export…");
        user.chooseFile(user.directory.filePath("sections.toml"));
        user.sees("exported to sections.toml");
        QVERIFY(contentsOf(user.directory.filePath("sections.toml")).contains("workers = 32"));
        user.pick("More", "Copy as TOML");
        QCOMPARE(QGuiApplication::clipboard()->text().toUtf8(), contentsOf(user.directory.filePath("sections.toml")));
    }
};

SPILLWAY_TEST(EditorTest)

} // namespace spillway::test

#include "editor_test.moc"
