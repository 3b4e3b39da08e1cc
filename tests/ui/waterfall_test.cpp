#include "tests/support/suite.h"
#include "ui/widgets/backoff_bars.h"
#include "ui/widgets/waterfall.h"

#include <QAccessible>

namespace spillway::test {
using namespace std::chrono_literals;

class WaterfallTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStepAndReasonIsSpokenAndReachable() {
        using engine::Reason;
        using Kind = engine::Span::Kind;
        const TimePoint zero;
        ui::Waterfall waterfall;
        waterfall.setTrace({{Kind::Attempt, zero, zero + 400ms, "<b>a", 503, {}, Reason::RetryableStatus},
                            {Kind::Backoff, zero + 400ms, zero + 540ms, "<b>a", 0, {}, Reason::Backoff},
                            {Kind::Queue, zero + 540ms, zero + 1s, "b", 0, {}, Reason::WaitedForWorker},
                            {Kind::Attempt, zero + 1s, zero + 1200ms, "b", 200, {}, Reason::StatusNotRetried},
                            {Kind::Body, zero + 1200ms, zero + 1300ms, "b", 0, {}, Reason::CutByUpstream}});
        const QStringList lines{"1 · <b>a: 503 after 400 ms; retried: this status is retryable",
                                "backoff: 140 ms; exponential backoff with jitter",
                                "2 · b: queued 460 ms, then 200 after 200 ms; every worker was busy",
                                "body · b: 100 ms; cut off by the upstream; a started response is never retried"};
        QCOMPARE(waterfall.lines(), lines);
        QVERIFY(waterfall.item(0)->toolTip().contains("&lt;b&gt;"));
        waterfall.show();
        QTest::keyClick(&waterfall, Qt::Key_Down);
        QTest::keyClick(&waterfall, Qt::Key_End);
        QCOMPARE(waterfall.currentRow(), 3);
        QCOMPARE(QAccessible::queryAccessibleInterface(&waterfall)->child(3)->text(QAccessible::Name), lines.last());
    }

    void equalWaitsShareABar() {
        ui::BackoffBars bars;
        bars.setWaits({{0ms, 200ms}, {200ms, 400ms}, {200ms, 400ms}});
        QCOMPARE(bars.lines(), (QStringList{"Retry 1: up to 200 ms", "Retries 2–3: 200 ms to 400 ms"}));
        bars.setWaits({});
        QCOMPARE(bars.lines(), QStringList{"Retries: none"});
    }
};

SPILLWAY_TEST(WaterfallTest)

} // namespace spillway::test

#include "waterfall_test.moc"
