#include "tests/support/suite.h"
#include "ui/charts/chart_card.h"
#include "ui/charts/point_chart.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QSignalSpy>
#include <QTableView>
#include <QWheelEvent>

#include <rapidcheck.h>

#include <algorithm>
#include <cmath>

namespace spillway::ui {

class ChartsTest : public QObject {
    Q_OBJECT

    /// 10 at each second from 0 to 100, but for a gap from 40 to 60 and a value off the top at 80.
    static ChartData sample() {
        Series series{.name = "Draft"};
        for (int second = 0; second <= 100; ++second) {
            series.points.emplace_back(second, second > 40 && second < 60 ? qQNaN() : 10);
        }
        series.points[80].setY(qInf());
        return {.series = {series}, .spans = {{{20, 30}, "primary 503"}}};
    }

    struct Shown {
        Shown() {
            axis.setExtent({0, 100});
            card.setData(sample());
            card.resize(600, 260);
            card.show();
            QVERIFY(QTest::qWaitForWindowExposed(&card));
        }

        [[nodiscard]] QPoint at(double time) const {
            const Plot plot(chart->data(), chart->scale(), axis, chart->size(), chart->font());
            return {qRound(plot.xOf(time)), 60};
        }

        TimeAxis axis{TimeAxis::Kind::Elapsed};
        ChartCard card{"Depth", &axis, {.format = [](double value) {
                           return std::isinf(value) ? "over" : QString::number(value);
                       }}};
        TimeChart* chart = card.chart();
    };

private Q_SLOTS:
    void reducingKeepsEverySpikeAndEveryGap() {
        QVERIFY(rc::check([](const std::vector<int8_t>& values) {
            const int buckets = *rc::gen::inRange(1, 10);
            std::vector<QPointF> points;
            std::vector<std::vector<double>> runs(1);
            for (const int8_t value : values) {
                const bool gap = value % 16 == 0;
                points.emplace_back(static_cast<double>(points.size()), gap ? qQNaN() : value);
                gap ? void(runs.emplace_back()) : runs.back().push_back(value);
            }
            std::erase(runs, std::vector<double>());
            const auto lines = reduceToBuckets(points, {0, static_cast<double>(points.size()) + 1}, buckets);
            RC_ASSERT(lines.size() == runs.size());
            for (size_t index = 0; index < lines.size(); ++index) {
                const auto [low, high] = std::ranges::minmax(lines[index], {}, &QPointF::y);
                RC_ASSERT(low.y() == std::ranges::min(runs[index]));
                RC_ASSERT(high.y() == std::ranges::max(runs[index]));
                RC_ASSERT(std::ranges::is_sorted(lines[index], {}, &QPointF::x));
                RC_ASSERT(std::ssize(lines[index]) <= 4 * (buckets + 1));
            }
        }));
    }

    void aGapIsNotDrawnAsALine() {
        const Shown shown;
        const QImage picture = shown.chart->grab().toImage();
        const auto hasLineAt = [&](double time) {
            for (int y = 0; y < picture.height(); ++y) {
                if (const QColor pixel = picture.pixelColor(shown.at(time).x(), y); pixel.blue() - pixel.red() > 100) {
                    return true;
                }
            }
            return false;
        };
        QVERIFY(hasLineAt(35) && hasLineAt(65));
        QVERIFY(!hasLineAt(50));
        QCOMPARE(picture.pixelColor(shown.at(25)), color(Color::WarningSoft));
    }

    void theMouseZoomsPansAndClicks() {
        Shown shown;
        const QSignalSpy clicks(shown.chart, &TimeChart::clicked);
        QTest::mousePress(shown.chart, Qt::LeftButton, {}, shown.at(60));
        QTest::mouseRelease(shown.chart, Qt::LeftButton, {}, shown.at(20));
        QCOMPARE(std::pair(qRound(shown.axis.shown().from), qRound(shown.axis.shown().to)), std::pair(20, 60));
        QVERIFY(clicks.isEmpty());
        QTest::mouseClick(shown.chart, Qt::LeftButton, {}, shown.at(30));
        QCOMPARE(qRound(clicks.at(0).at(0).toDouble()), 30);

        const auto turnWheel = [&](QPoint delta, Qt::KeyboardModifiers modifiers) {
            QWheelEvent wheel(shown.at(40), {}, {}, delta, {}, modifiers, Qt::NoScrollPhase, false);
            QApplication::sendEvent(shown.chart, &wheel);
            return wheel.isAccepted();
        };
        QVERIFY2(!turnWheel({0, 120}, {}), "A plain wheel belongs to the page");
        QVERIFY(turnWheel({0, 120}, Qt::ControlModifier));
        QCOMPARE(qRound(shown.axis.shown().length()), 32);
        QVERIFY(turnWheel({120 * 50, 0}, {}));
        QCOMPARE(shown.axis.shown().from, 0);
        QTest::mouseDClick(shown.chart, Qt::LeftButton);
        QVERIFY(!shown.axis.isZoomed());
    }

    void theKeyboardReadsValuesAloud() {
        Shown shown;
        const QSignalSpy clicks(shown.chart, &TimeChart::clicked);
        for (int step = 0; step <= 25; ++step) {
            QTest::keyClick(shown.chart, Qt::Key_Right);
        }
        QCOMPARE(shown.chart->accessibleDescription(), "25 s; Draft 10; primary 503");
        QTest::keyClick(shown.chart, Qt::Key_Left);
        QTest::keyClick(shown.chart, Qt::Key_Return);
        QCOMPARE(clicks.at(0).at(0).toDouble(), 24);
        QTest::keyClick(shown.chart, Qt::Key_Plus);
        QTest::keyClick(shown.chart, Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(shown.axis.shown(), (Interval{22, 72}));
        QTest::keyClick(shown.chart, Qt::Key_0);
        QVERIFY(!shown.axis.isZoomed());
    }

    void theTableHoldsWhatIsInSight() {
        Shown shown;
        QTest::mouseClick(shown.card.findChild<QPushButton*>(), Qt::LeftButton);
        QAbstractItemModel* model = shown.card.findChild<QTableView*>()->model();
        const QAbstractItemModelTester tester(model);
        QCOMPARE(model->rowCount(), 101);
        shown.axis.zoomTo({59, 80});
        QCOMPARE(model->rowCount(), 22);
        QCOMPARE(model->index(0, 1).data(), "no data");
        QCOMPARE(model->index(1, 0).data(), "60 s");
        QCOMPARE(model->index(21, 1).data(), "over");
        shown.axis.resetZoom();
        shown.card.setData({});
        QCOMPARE(model->rowCount(), 0);
    }

    void anAxisOfSecondsEndsOnWholeUnits() {
        for (const auto& [highest, top] : {std::pair{25.3, 30.0}, {60, 60}, {61, 120}, {159, 240}, {3700, 7200}}) {
            QList<double> labelled;
            ValueScale scale = ValueScale::seconds();
            scale.format = [&](double value) { return QString::number(labelled.emplace_back(value)); };
            const ChartData data{.series = {{.points = {{0, highest}}}}};
            const TimeAxis axis(TimeAxis::Kind::Elapsed);
            const Plot plot(data, scale, axis, {600, 260}, {});
            QCOMPARE(labelled, QList({top, top / 2}));
        }
    }

    void aPointIsPickedFromItsTableOrOnALogarithmicAxis() {
        auto* chart = new PointChart("Latency", ValueScale::seconds());
        const std::unique_ptr<Card> card(makeChartCard(chart));
        chart->setData({.points = {{0, 1, "quick"}, {0, 10, "middling", "Now"}, {0, 100, "slow"}},
                        .ticks = {{0, "0"}},
                        .isLogarithmic = true});
        card->show();
        QVERIFY(QTest::qWaitForWindowExposed(card.get()));
        // On a linear axis, this is nearest to 100.
        QTest::mouseClick(chart, Qt::LeftButton, {}, {chart->width() / 2, chart->height() * 2 / 5});
        QCOMPARE(chart->accessibleDescription(), "middling");

        card->findChild<QPushButton*>()->click();
        auto* view = card->findChild<QTableView*>();
        const QAbstractItemModelTester tester(view->model());
        QCOMPARE(view->model()->index(1, 0).data(), "Now");
        view->setCurrentIndex(view->model()->index(2, 0));
        QTest::keyClick(view, Qt::Key_Return);
        QCOMPARE(chart->accessibleDescription(), "slow");
        chart->setData({});
        QCOMPARE(view->model()->rowCount(), 0);
    }

    void aZoomStaysWhileLiveDataArrives() {
        TimeAxis axis(TimeAxis::Kind::Elapsed);
        axis.setExtent({0, 600});
        QStringList ticks;
        for (const TimeAxis::Tick& tick : axis.ticks(4)) {
            ticks.append(tick.text);
        }
        QCOMPARE(ticks, QStringList({"0 min", "5 min", "10 min"}));
        axis.zoomTo({100, 200});
        axis.setExtent({50, 650});
        QCOMPARE(axis.shown(), (Interval{100, 200}));
        axis.setExtent({150, 750});
        QCOMPARE(axis.shown(), (Interval{150, 250}));
    }
};

SPILLWAY_TEST(ChartsTest)

} // namespace spillway::ui

#include "charts_test.moc"
