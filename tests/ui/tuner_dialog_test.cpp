#include "scenario/scenario_file.h"
#include "tests/ui/lab_user.h"
#include "tuner/presets.h"
#include "ui/charts/point_chart.h"
#include "ui/screens/lab/proposal_view.h"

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
        user.sees("Without it, the objective is missed.");
        user.sees("of today's traffic");
        // Saved and proposed alone are no trade-off.
        QVERIFY(!user.find("Success against p99"));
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
        user.sees("No policy was found that meets the objective");
        user.sees("requests/s");
        user.sees("Beyond the policy");
        user.sees("That meets the objective.");
        user.click("Change the search");
        QCOMPARE(user.value("Success"), "95");
    }

    void aLockedFieldKeepsItsValueEvenIfItIsTheCure() {
        const LabUser user;
        user.type("Max retries", "3");
        user.openScenario(brief());
        user.click("Find a better policy…");
        user.searchOnly({Field::BlockTimeout});
        user.sees("No policy was found that meets the objective");
        QVERIFY(!user.sight().contains("Workers: 8 → "));
        // That would only undo the user's own edit.
        QVERIFY(!user.isEnabled("Make it the draft"));
    }

    void aPointOfTheTradeOffCanBeTakenInstead() {
        const auto candidate = [](policy::Value workers, double success, int p99) {
            const auto contender =
                lab::Contender::as(lab::Contender::Role::Proposed, policy::Policy().with(Field::Workers, workers));
            lab::Figures figures;
            figures.verdict.emplace();
            lab::Candidate made = lab::Candidate::of(contender, {figures});
            made.success = success;
            made.p99 = std::chrono::seconds(p99);
            return made;
        };
        lab::Proposal proposal{.saved = candidate(8, 0.5, 9), .proposed = candidate(24, 0.95, 4)};
        proposal.tradeOff = {candidate(16, 0.9, 2), proposal.proposed, candidate(48, 1, 8)};
        const ui::ProposalView view({.scenarios = {*lab::parseScenario(crowdedScenario)}}, {"Crowded"}, {}, proposal);
        auto* chart = view.findChild<ui::PointChart*>();
        QVERIFY(chart && chart->data().points.size() == 4);
        QCOMPARE(chart->data().xLevel, 2.0);
        QCOMPARE(view.chosen().policy.workers(), 24);
        QTest::keyClick(chart, Qt::Key_Right);
        QCOMPARE(view.chosen().policy.workers(), 48);
    }

    void aSearchFromTheDrillsIsForTheDrills() {
        const LabUser user;
        user.openScenario(brief());
        for (const char* tab : {"Compare", "Drills and capacity"}) {
            user.openTab(tab);
            user.click("Find a better policy…");
            const auto* drills = user.control<QAbstractButton>("Also pass as many of their drills as it can");
            QVERIFY(drills && drills->isChecked() == (QString(tab) != "Compare"));
            user.click("Close");
        }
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
