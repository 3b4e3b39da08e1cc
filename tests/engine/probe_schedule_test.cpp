#include "engine/probe_schedule.h"
#include "tests/support/suite.h"

namespace spillway::engine {
using namespace std::chrono_literals;

class ProbeScheduleTest : public QObject {
    Q_OBJECT

    /// Providers whose delays in a sweep are 97, 98 and 99 ms.
    struct Rig {
        explicit Rig(size_t count, bool enabled = true) { configure(count, {.enabled = enabled}); }

        void configure(size_t count, const HealthCheckSettings& settings) {
            std::vector<Provider*> current;
            current.reserve(count);
            for (size_t index = 0; index < count; ++index) {
                current.push_back(&providers.at(index));
            }
            schedule.configure(settings, current);
            playUntil(now.time_since_epoch());
        }

        /// Answers each probe at once, and lists them with their milliseconds.
        std::string playUntil(Duration end, int status = 200) {
            std::string sent;
            for (; now <= TimePoint(end); now = schedule.nextDue()) {
                while (const auto probe = schedule.takeDue(now)) {
                    sent += std::string(probe->provider->name) + std::to_string(now.time_since_epoch() / 1ms) + ' ';
                    schedule.ended(*probe, status, now);
                }
            }
            now = TimePoint(end);
            return sent;
        }

        std::array<Provider, 3> providers{{{.name = "a"}, {.name = "b"}, {.name = "c"}}};
        ProbeSchedule schedule;
        TimePoint now;
    };

private Q_SLOTS:
    void sweepsGoTwoAtATimeAndRestAfterTheLast() {
        QCOMPARE(Rig(3).playUntil(11s), "a97 b98 c196 a10293 b10294 c10392 ");
    }

    void aReloadCountsFromTheNextSweep() {
        Rig rig(1);
        rig.playUntil(1s);
        rig.configure(2, {.enabled = true, .interval = 2s});
        QCOMPARE(rig.playUntil(13s), "a10194 b10195 a12292 b12293 ");
    }

    void aProviderThatLeftInMidSweepIsNotProbed() {
        Rig rig(3);
        rig.configure(1, {.enabled = true});
        QCOMPARE(rig.playUntil(11s), "a97 a10293 ");
    }

    void theSwitchIsSeenOnceAnIntervalAndOffForgets() {
        Rig rig(1, false);
        QCOMPARE(rig.schedule.nextDue(), never);
        rig.playUntil(25s);
        rig.configure(1, {.enabled = true, .downAfter = 1});
        QCOMPARE(rig.playUntil(31s, 500), "a30097 ");
        QVERIFY(!rig.providers[0].health.isUp());
        rig.configure(1, {});
        QCOMPARE(rig.playUntil(1min), "");
        QVERIFY(rig.providers[0].health.isUp());
    }

    void skippingPassingSweepsChangesNothing() {
        for (const int firstStatus : {200, 429, 500}) {
            Rig played(3);
            Rig skipped(3);
            played.playUntil(1s, firstStatus);
            skipped.playUntil(1s, firstStatus);
            skipped.schedule.skipPassingSweeps(TimePoint(1h));
            QCOMPARE(skipped.schedule.nextDue() > TimePoint(59min), firstStatus == 200);
            played.playUntil(1h);
            skipped.playUntil(1h);
            QCOMPARE(skipped.playUntil(61min, 500), played.playUntil(61min, 500));
        }
    }

    void aThrottledProbePassesAndPausesEverLonger() {
        Rig rig(1);
        QCOMPARE(rig.playUntil(5min, 429), "a97 a20194 a50291 a100388 a190485 a280582 ");
        QCOMPARE(rig.schedule.providersDown(), 0U);
    }
};

SPILLWAY_TEST(ProbeScheduleTest)

} // namespace spillway::engine

#include "probe_schedule_test.moc"
