#include "base/amounts.h"
#include "base/units.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace spillway {
using namespace std::chrono_literals;

class UnitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void durationsAreReadAsPeopleTypeThem() {
        QCOMPARE(parseDuration("100ms").value(), Duration(100ms));
        QCOMPARE(parseDuration("1m30s").value(), Duration(90s));
        QCOMPARE(parseDuration(" 1 min 30 S ").value(), Duration(90s));
        QCOMPARE(parseDuration("1.5s").value(), Duration(1500ms));
        QCOMPARE(parseDuration("1d").value(), Duration(24h));
        QCOMPARE(parseDuration("0").value(), Duration(0));
    }

    void amountsAreRoundedForReading() {
        QCOMPARE(localDecimal(1200.04, 1), "1200");
        QCOMPARE(localRounded(0.25), "0.25");
        QCOMPARE(localRounded(12.54), "12.5");
        QCOMPARE(localPercent(0.992, 2), "99.2%");
        QCOMPARE(localSpan(250ms), "250 ms");
        QCOMPARE(localSpan(999'600us), "1 s");
        QCOMPARE(localSpan(59'960ms), "1 min");
        QCOMPARE(localSpan(241s), "4 min 1 s");
        QCOMPARE(localSpan(256min), "4 h 16 min");
        const std::vector<std::string> names{"a", "b", "c"};
        QCOMPARE(localList(names, 3), "a, b and c");
        QCOMPARE(localList(names, 1), "a and 2 more");
        QCOMPARE(localList(std::span(names).first(1), 3), "a");
    }

    void badDurationsNameTheCause() {
        VERIFY_CONTAINS(parseDuration("100").error(), "needs a unit");
        VERIFY_CONTAINS(parseDuration("-1s").error(), "negative");
        VERIFY_CONTAINS(parseDuration("99999999999w").error(), "ten years");
        for (const char* text : {"", "s", "1,5s", "1m30", "soon", "nan", "1..2s"}) {
            VERIFY_CONTAINS(parseDuration(text).error(), "not a duration");
        }
    }

    void formattedDurationsReadBack() {
        QVERIFY(rc::check([] {
            const Duration duration(*rc::gen::inRange<int64_t>(0, Duration(1000h).count()));
            RC_ASSERT(parseDuration(formatDuration(duration)).value().count() == duration.count());
        }));
    }

    void sizesArePowersOf1024() {
        QCOMPARE(parseSize("512").value(), 512U);
        QCOMPARE(parseSize("1MB").value(), 1'048'576U);
        QCOMPARE(parseSize("1.5 kib").value(), 1536U);
        QVERIFY(!parseSize("1MB2") && !parseSize("-1") && !parseSize("2000GB"));
        QCOMPARE(formatSize(32 * mebibyte), "32 MiB");
    }
};

SPILLWAY_TEST(UnitsTest)

} // namespace spillway

#include "units_test.moc"
