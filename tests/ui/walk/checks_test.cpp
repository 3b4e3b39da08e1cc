#include "tests/support/suite.h"
#include "tests/ui/walk/checks.h"
#include "tests/ui/walk/painted.h"
#include "ui/charts/chart_card.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/fields.h"

#include <QPlainTextEdit>
#include <QScrollArea>

namespace spillway::test::walk {

/// Each check passes a sound dialog, and finds the one flaw that is then put into it.
class WalkChecksTest : public QObject {
    Q_OBJECT

    struct Sample : ui::Dialog {
        Sample() : Dialog(nullptr, "Sample") {
            setAttribute(Qt::WA_DeleteOnClose, false);
            for (QWidget* widget : QWidgetList{label, field, button, card}) {
                body()->addWidget(widget);
            }
            field->setProblem("Too many.");
            plot(ui::Color::Accent);
            addCancelButton();
        }

        void plot(ui::Color color) const { card->setData({.series = {{"Draft", {{0, 1}, {0.5, 2}, {1, 1}}, color}}}); }

        ui::TimeAxis axis{ui::TimeAxis::Kind::Elapsed};
        QLabel* label = ui::makeLabel("A few words");
        ui::TextField* field = new ui::TextField("Workers");
        QPushButton* button = ui::makeButton("Rehearse");
        ui::ChartCard* card = new ui::ChartCard("Depth", &axis, ui::ValueScale::count());
    };

    static void finds(QStringList (*check)(QWidget*), const char* flaw, const std::function<void(Sample&)>& spoil) {
        Sample sample;
        sample.show();
        sample.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&sample));
        QCOMPARE(check(&sample).join('\n'), "");
        spoil(sample);
        QTRY_VERIFY2(check(&sample).join('\n').contains(flaw), flaw);
    }

private Q_SLOTS:
    void contrastIsWcags() {
        QCOMPARE(contrast(Qt::black, Qt::white), 21.0);
        QVERIFY(contrast(0x767676, Qt::white) > 4.5 && contrast(0x777777, Qt::white) < 4.5);
        QVERIFY(contrast(QColor(0, 0, 0, 100), Qt::white) < 3);
    }

    void names() {
        finds(checkNames, "has no name", [](Sample& sample) { sample.button->setText("×"); });
        finds(checkNames, "has no name", [](Sample& sample) {
            auto* box = new QComboBox;
            box->addItem("Spoken in place of a name");
            sample.body()->addWidget(box);
        });
        finds(checkNames, "HTML", [](Sample& sample) { sample.label->setTextFormat(Qt::AutoText); });
    }

    void problems() {
        finds(checkProblems, "does not speak",
              [](Sample& sample) { sample.field->edit()->setAccessibleDescription({}); });
        finds(checkProblems, "is marked", [](Sample& sample) { sample.button->setProperty("invalid", true); });
    }

    void chartTables() {
        finds(checkChartTables, "has no table", [](Sample& sample) {
            sample.body()->addWidget(new ui::TimeChart("Bare", &sample.axis, ui::ValueScale::count()));
        });
    }

    void tabOrder() {
        finds(checkTabOrder, "not reached", [](Sample& sample) { sample.button->setFocusPolicy(Qt::ClickFocus); });
        finds(checkTabOrder, "traps Tab", [](Sample& sample) { sample.body()->addWidget(new QPlainTextEdit); });
        finds(checkTabOrder, "out of sight", [](Sample& sample) {
            auto* stray = new QPushButton("Stray", sample.label);
            stray->move(0, 500);
            stray->show();
        });
    }

    void focusMarks() {
        finds(checkFocusMarks, "does not show the focus",
              [](Sample& sample) { sample.button->setStyleSheet("border: 2px solid #ddd"); });
    }

    void colors() {
        finds(checkContrast, "“A few words” in #777777",
              [](Sample& sample) { sample.label->setStyleSheet("color: #777"); });
        finds(checkContrast, "on #555555", [](Sample& sample) { sample.button->setStyleSheet("background: #555"); });
        finds(checkContrast, "no edge",
              [](Sample& sample) { sample.field->edit()->setStyleSheet("border-color: #aaa"); });
        finds(checkContrast, "a mark", [](Sample& sample) { sample.plot(ui::Color::Disabled); });
    }

    void fit() {
        finds(checkFit, "clips “A few words”", [](Sample& sample) { sample.label->setFixedWidth(50); });
        finds(checkFit, "is squeezed", [](Sample& sample) { sample.button->setFixedWidth(70); });
        finds(checkFit, "no room for “A choice that is too long”", [](Sample& sample) {
            QComboBox* box = ui::makeComboBox("Kind", {"Short", "A choice that is too long"});
            box->setFixedWidth(100);
            sample.body()->addWidget(box);
        });
        finds(checkFit, "scrolls sideways", [](Sample& sample) { sample.label->setMinimumWidth(3000); });
        finds(checkFit, "overlaps", [](Sample& sample) { sample.label->move(sample.button->pos()); });
        finds(checkFit, "without a tooltip",
              [](Sample& sample) { sample.field->edit()->setPlaceholderText(QString("long ").repeated(50)); });
    }
};

SPILLWAY_TEST(WalkChecksTest)

} // namespace spillway::test::walk

#include "checks_test.moc"
