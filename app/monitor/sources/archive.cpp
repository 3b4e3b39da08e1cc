#include "monitor/sources/archive.h"

#include "monitor/sources/packed_reading.h"
#include "storage/database.h"
#include "storage/files.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QThreadPool>

namespace spillway::monitor {
namespace {

/// One thread that stays, since a database belongs to the thread that opened it.
QThreadPool& archiveThread() {
    static QThreadPool* const pool = [] {
        auto* thread = new QThreadPool(QCoreApplication::instance());
        thread->setMaxThreadCount(1);
        thread->setExpiryTimeout(-1);
        qAddPostRoutine([] { archiveThread().waitForDone(); });
        return thread;
    }();
    return *pool;
}

template <typename Work>
auto inTurn(Work work) {
    const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
    auto result = task->get_future();
    archiveThread().start([task] { (*task)(); });
    return result;
}

storage::Schema archiveSchema() {
    return {.applicationId = 0x53505752, // "SPWR"
            .version = 1,
            .statements = {"CREATE TABLE readings (ends INTEGER PRIMARY KEY, place TEXT NOT NULL, "
                           "is_joined INTEGER NOT NULL, packed BLOB NOT NULL)"}};
}

QString archivePath(const QString& dataDirectory, const deployment::Deployment& deployment) {
    return QDir(dataDirectory).absoluteFilePath("readings/" + deployment.fileStem() + ".sqlite");
}

void removeArchive(const QString& path) {
    for (const char* suffix : {"", "-wal", "-shm"}) {
        QFile::remove(path + suffix);
    }
}

/// Those of deployments that have not been opened for a day hold nothing that would be shown.
void removeStaleArchives(const QDir& folder) {
    const QDateTime limit = QDateTime::currentDateTimeUtc().addSecs(-std::chrono::seconds(Archive::kept).count());
    for (const QFileInfo& file : folder.entryInfoList({"*.sqlite"}, QDir::Files)) {
        const QFileInfo log(file.filePath() + "-wal");
        if (file.lastModified() < limit && (!log.exists() || log.lastModified() < limit)) {
            removeArchive(file.filePath());
        }
    }
}

qlonglong columnOf(WallTime time) {
    return time.time_since_epoch().count();
}

} // namespace

class Archive::File {
public:
    File(QString place, int64_t mostBytes) : m_place(std::move(place)), m_mostBytes(mostBytes) {}

    void open(const QString& path) {
        if (!path.isEmpty()) {
            m_onDisk = storage::makeDirectory(QFileInfo(path).path()).and_then([&] { return openOnDisk(path); });
        }
        if (!m_database) {
            m_database = storage::Database::open(storage::Database::inMemory, archiveSchema()).value();
        }
    }

    void close() { m_database.reset(); }

    Result<> add(const Reading& reading) {
        const auto minute = std::chrono::floor<std::chrono::minutes>(reading.to);
        const bool isNewMinute = std::exchange(m_tidied, minute) != minute;
        return m_database
            ->transaction([&] {
                return (isNewMinute ? tidy(minute) : Result<>()).and_then([&] { return insert(reading, false); });
            })
            .and_then([&] { return m_onDisk; });
    }

    Readings load(WallTime from, WallTime to) {
        return select("ends > ? AND ends <= ?", {columnOf(from), columnOf(to)});
    }

private:
    Result<> openOnDisk(const QString& path) {
        removeStaleArchives(QFileInfo(path).dir());
        auto opened = storage::Database::open(path, archiveSchema());
        if (!opened && opened.error().kind == storage::OpenError::Kind::Damaged) {
            removeArchive(path);
            opened = storage::Database::open(path, archiveSchema());
        }
        if (!opened) {
            return failure(opened.error().message);
        }
        m_database = std::move(*opened);
        return {};
    }

    Readings select(const QString& condition, QVariantList values) {
        const auto rows = m_database->query(
            "SELECT packed FROM readings WHERE " + condition + " AND place = ? ORDER BY ends", values << m_place);
        Readings readings;
        for (const QVariantList& row : rows.value_or(storage::Rows())) {
            auto reading = unpacked(row[0].toByteArray());
            if (reading && (readings.empty() || readings.back()->to <= reading->from)) {
                readings.push_back(std::make_shared<Reading>(std::move(*reading)));
            }
        }
        return readings;
    }

    Result<> insert(const Reading& reading, bool isJoined) {
        return m_database->execute("INSERT INTO readings SELECT ?, ?, ?, ? WHERE NOT EXISTS "
                                   "(SELECT 1 FROM readings WHERE ends > ? AND ends <= ?)",
                                   {columnOf(reading.to), m_place, isJoined, packed(reading), columnOf(reading.from),
                                    columnOf(isJoined ? reading.to : WallTime::max())});
    }

    Result<> tidy(WallTime now) {
        // Readings lie ahead if the clock was set back, and are of another place if the address was edited.
        Result<> done = m_database->execute("DELETE FROM readings WHERE ends <= ? OR ends > ? OR place != ?",
                                            {columnOf(now - kept), columnOf(now + std::chrono::minutes(2)), m_place});
        const QString aged = "ends <= ? AND NOT is_joined";
        const QVariantList limit{columnOf(now - keptInFull)};
        const Readings minutes = coarsened(select(aged, limit), std::chrono::minutes(1));
        done = done.and_then([&] { return m_database->execute("DELETE FROM readings WHERE " + aged, limit); });
        for (const auto& minute : minutes) {
            done = done.and_then([&] { return insert(*minute, true); });
        }
        return done.and_then([&] {
            return m_database->execute("DELETE FROM readings WHERE ends <= (SELECT max(ends) FROM (SELECT ends, "
                                       "sum(length(packed)) OVER (ORDER BY ends DESC) AS bytes FROM readings) "
                                       "WHERE bytes > ?)",
                                       {qlonglong{m_mostBytes}});
        });
    }

    QString m_place;
    int64_t m_mostBytes;
    std::unique_ptr<storage::Database> m_database;
    Result<> m_onDisk;
    WallTime m_tidied;
};

Archive::Archive(const QString& dataDirectory, const deployment::Deployment& deployment, int64_t mostBytes)
    : m_file(std::make_shared<File>(deployment.isSandbox() ? deployment.id : deployment.url.toString(), mostBytes)) {
    const QString path = dataDirectory.isEmpty() ? QString() : archivePath(dataDirectory, deployment);
    inTurn([file = m_file, path] { file->open(path); });
}

Archive::~Archive() {
    inTurn([file = m_file] { file->close(); });
}

std::future<Result<>> Archive::add(std::shared_ptr<const Reading> reading) {
    return inTurn([file = m_file, reading = std::move(reading)] { return file->add(*reading); });
}

std::shared_future<Readings> Archive::load(WallTime from, WallTime to) const {
    return inTurn([file = m_file, from, to] { return file->load(from, to); });
}

void Archive::remove(const QString& dataDirectory, const deployment::Deployment& deployment) {
    inTurn([path = archivePath(dataDirectory, deployment)] { removeArchive(path); });
}

} // namespace spillway::monitor
