#include "tests/ui/lab_user.h"
#include "tuner/presets.h"
#include "ui/charts/point_chart.h"

#include <QComboBox>

namespace spillway::test {

class TunerDialogTest : public QObject {
    Q_OBJECT

    using Field = policy::Field;

    /// Only some 30 requests, but all open at once, which is too many for Rolter's eight workers.
    static QByteArray brief() {
        return QByteArray(crowdedScenario)
            .replace("30s", "6s")
            .replace("rate: 40", "rate: 5")
            .replace("500ms", "10s")
            .replace("p99: 2s", "p99: 12s");
    }

private Q_SLOTS:
    void aProposalBecomesTheDraftAndIsNotSaved() {
        const LabUser user;
        user.openScenario(brief());
        user.click("Find a better policy…");
        user.searchOnly({Field::Workers});
        user.sees("The proposal meets the objective.");
        user.sees("that the search never saw");
        user.sees("Workers: 8 → ");
        user.sees("\nmissed → met\n");
        user.sees("more traffic before it misses the objective");

        auto* chart = user.control<ui::PointChart>("Success against p99");
        QVERIFY(chart);
        QCOMPARE(chart->data().xLevel, 12.0);
        QTest::mouseClick(chart, Qt::LeftButton, {}, QPoint(chart->width() - 1, chart->height() / 2));
        user.sees("Your choice");
        user.click("Back to the proposal");
        user.click("Make it the draft");
        const policy::Policy draft = user.workspace().draft().values();
        QVERIFY(draft.workers() > 16);
        QCOMPARE(user.workspace().draft().editCount(), 1);
        QVERIFY(user.workspace().savedPolicy() == policy::Policy());
        user.sees("✓ The draft meets the objective");

        user.sees("Nothing has been saved.");
        user.click("Go to the editor");
        user.save();
        user.click("Lab");
        user.sees("✓ The saved policy meets the objective");
        QVERIFY(!user.sight().contains("Nothing has been saved."));
    }

    void saysSoWhenNothingMeetsTheObjective() {
        const LabUser user;
        user.openScenario(brief());
        user.click("Find a better policy…");
        user.click("Crowded (in the Lab)");
        user.click("Search");
        user.sees("Choose at least one scenario.");
        user.click("Add a file…");
        user.chooseFile(putFile(user.directory, "tight.yaml", brief().replace("10s", "10s, max_concurrency: 4")));
        user.await("tight.yaml", QAbstractButton::staticMetaObject);
        user.click("Use each scenario's own objective");
        user.type("Success", "101");
        user.click("Search");
        QCOMPARE(user.focused(), "Success");
        user.type("Success", "95");
        user.searchOnly({Field::Workers});
        user.sees("No policy that was found meets the objective.");
        user.sees("requests/s");
        user.click("Change the search");
        QCOMPARE(user.value("Success"), "95");
    }

    void aLockedFieldKeepsItsValueEvenIfItIsTheCure() {
        const LabUser user;
        user.openScenario(brief());
        user.click("Find a better policy…");
        user.searchOnly({Field::BlockTimeout});
        user.sees("No policy that was found meets the objective.");
        QVERIFY(!user.sight().contains("Workers: 8 → "));
    }

    void offersTheQueueOffWithItsRiskOnTheOldRelease() {
        const LabUser user;
        user.openScenario(brief());
        user.pick("What to run", "Release…");
        user.front()->findChild<QComboBox*>()->setCurrentIndex(2);
        user.press(Qt::Key_Return);
        user.sees("Modelled on Rolter 0.1.0.");
        user.click("Find a better policy…");
        QVERIFY(!user.isEnabled("Lock Workers"));
        user.searchOnly({Field::QueueEnabled});
        user.sees("This has the admission queue off.");
        user.sees("After an upgrade of Rolter: 100% succeed");
        user.click("Take this instead");
        user.seesNo("This has the admission queue off.");
    }

    void aSearchCanBeStopped() {
        const LabUser user;
        user.click("Open in Lab");
        user.click("Find a better policy…");
        user.click("Search");
        user.sees("Searching… ");
        QCOMPARE(user.focused(), "Stop");
        user.click("Stop");
        QVERIFY(user.isEnabled("Search"));
        user.seesNo("Searching… ");
    }

    void aSweepPutsAValueInTheDraft() {
        const LabUser user;
        user.openScenario(brief());
        user.click("Sweep a field…");
        user.awaitJob();
        user.sees("Workers at 8");
        user.sees("It misses the objective.");
        QVERIFY(!user.isEnabled("Put it in the draft"));
        user.choose("Field", "Block timeout");
        user.sees("The field is used only with Block.");
        user.choose("Field", "Workers");
        user.awaitJob();
        user.sees("Workers at 8");
        auto* chart = user.control<ui::PointChart>("p99 latency");
        QVERIFY(chart && chart->data().isLogarithmic);
        for (int steps = 0; steps < 30 && !user.sight().contains("It meets the objective."); ++steps) {
            QTest::keyClick(chart, Qt::Key_Right);
        }
        user.click("Put it in the draft");
        QVERIFY(user.workspace().draft().values().workers() > 16);
        QCOMPARE(user.workspace().draft().editCount(), 1);
    }

    void aPresetIsOneStepToUndo() {
        const LabUser user;
        for (const lab::Preset& preset : lab::presets()) {
            user.pick("Presets", QString::fromStdString(preset.name));
            user.sees(QString::fromStdString(preset.description));
            QVERIFY(user.workspace().draft().values() == preset.policy);
            user.pick("More", "Undo");
            QCOMPARE(user.workspace().draft().editCount(), 0);
        }
    }
};

SPILLWAY_TEST(TunerDialogTest)

} // namespace spillway::test

#include "tuner_dialog_test.moc"
