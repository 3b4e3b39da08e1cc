#include "monitor/sources/archive.h"
#include "monitor/sources/packed_reading.h"
#include "storage/database.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace spillway::monitor {

using namespace std::chrono_literals;

class ArchiveTest : public QObject {
    Q_OBJECT

    static constexpr WallTime start{500'000h};

    static deployment::Deployment target(const char* url = "http://localhost:1") {
        return {.id = "one", .url = QUrl(url)};
    }

    /// Three requests a second.
    static std::shared_ptr<const Reading> readingAt(std::chrono::seconds end, std::chrono::seconds length = 5s) {
        return std::make_shared<Reading>(
            Reading{start + end - length, start + end, {.requests = 3 * toSeconds(length)}});
    }

    static Readings allOf(const Archive& archive) { return archive.load(WallTime::min(), WallTime::max()).get(); }

    /// Once all archives have done what they were asked.
    static QString fileIn(const QTemporaryDir& data) {
        allOf(Archive({}, target()));
        return QDir(data.filePath("readings")).entryInfoList({"*.sqlite"}).value(0).filePath();
    }

private Q_SLOTS:
    void everyPartOfAReadingComesBack() {
        Reading reading{.from = start, .to = start + 1min, .gateways = 3, .partial = true, .restarts = 2, .unread = 5s};
        for (double value = 1; const auto counter : metrics::counters) {
            reading.counts.*counter = value++;
        }
        reading.counts.open = {1, -2, 3.25};
        reading.counts.routes["чат"].firstByte.add(70ms);
        reading.counts.targets[{"east", "gpt"}] = {4, 5};
        reading.counts.queues["east"] = {.waiting = {6, 7, 8}, .busy = {9, 10, 11}};
        reading.counts.showsQueues = true;
        QVERIFY(unpacked(packed(reading)) == reading);
        QVERIFY(!unpacked(qCompress("no reading")));
    }

    void aDayIsKeptAndAllButItsLastHourInMinutes() {
        const QTemporaryDir data;
        {
            Archive archive(data.path(), target());
            for (std::chrono::seconds end = 20s; end <= 26h;
                 end += end % 6h < 10min || end > 24h + 50min ? 20s : 10min) {
                archive.add(readingAt(end, 20s));
            }
        }
        const Readings kept = allOf(Archive(data.path(), target()));
        QVERIFY(kept.front()->to > start + 2h && kept.front()->to < start + 3h);
        QCOMPARE(within(kept, start + 25h).size(), 180);
        QCOMPARE(within(kept, start + 6h + 1min, start + 6h + 10min).size(), 9);
        const Reading all = joined(kept);
        QCOMPARE(all.counts.requests, 3 * all.seconds());
    }

    void theOldestGoBeyondTheSizeCap() {
        Archive archive({}, target(), 10 * packed(*readingAt(1min)).size());
        for (std::chrono::seconds end = 1min; end <= 30min; end += 1min) {
            archive.add(readingAt(end));
        }
        const Readings kept = allOf(archive);
        QVERIFY(kept.size() >= 9 && kept.size() <= 12 && kept.back()->to == start + 30min);
    }

    void twoProgramsCountNothingTwiceAndAClockMayBeSetBack() {
        const QTemporaryDir data;
        Archive first(data.path(), target());
        Archive second(data.path(), target());
        for (std::chrono::seconds end = 5s; end <= 20s; end += 5s) {
            first.add(readingAt(1h + end));
            second.add(readingAt(1h + end + 2s));
        }
        QCOMPARE(joined(allOf(second)).counts.requests, 60);
        first.add(readingAt(5s));
        QCOMPARE(allOf(first).size(), 1);
    }

    void readingsBelongToTheAddressAndGoWithTheDeployment() {
        const QTemporaryDir data;
        Archive(data.path(), target()).add(readingAt(5s));
        QVERIFY(allOf(Archive(data.path(), target("http://localhost:2"))).empty());
        QVERIFY(!fileIn(data).isEmpty());
        Archive::remove(data.path(), target());
        QVERIFY(fileIn(data).isEmpty());
    }

    void aDamagedFileIsReplacedAndANewerOneIsLeft() {
        const QTemporaryDir data;
        Archive(data.path(), target()).add(readingAt(5s));
        const QString path = fileIn(data);
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(QByteArray(5000, 'x')) > 0);
        file.close();
        QVERIFY(Archive(data.path(), target()).add(readingAt(10s)).get());
        QCOMPARE(allOf(Archive(data.path(), target())).size(), 1);

        QVERIFY(storage::Database::open(fileIn(data), {.applicationId = 0x53505752, .version = 1})
                    .value()
                    ->execute("PRAGMA user_version = 99"));
        Archive archive(data.path(), target());
        QVERIFY(QString::fromStdString(archive.add(readingAt(15s)).get().error()).contains("newer Spillway"));
        QCOMPARE(allOf(archive).at(0)->to, start + 15s);
        QVERIFY(storage::Database::open(path, {.applicationId = 0x53505752, .version = 99}));
    }
};

SPILLWAY_TEST(ArchiveTest)

} // namespace spillway::monitor

#include "archive_test.moc"
