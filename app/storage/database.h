#pragma once

#include "base/result.h"

#include <QStringList>
#include <QVariant>

#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace spillway::storage {

struct Schema {
    int32_t applicationId; ///< Tells this kind of store from any other SQLite file.
    int version;
    QStringList statements; ///< They make an empty store of that version.
    /// The statements that lead to each version from the one before it.
    std::map<int, QStringList> migrations;
    /// A commit always survives a crash of the program. This makes it survive a power cut too, at one fsync each.
    bool syncEveryCommit = false;
};

struct OpenError {
    enum class Kind { Unavailable, Damaged, Newer };

    Kind kind;
    std::string message;
};

tl::unexpected<OpenError> damaged(const QString& path);

using Rows = std::vector<QVariantList>;

/// A versioned SQLite file, for use on the thread that opened it.
class Database {
public:
    static constexpr const char* inMemory = ":memory:";

    /// Makes the store if the file is absent or empty, and migrates an older one wholly or not at all. A file that is
    /// damaged, foreign or newer is left as it is. One that is up to date opens even while another program writes.
    static tl::expected<std::unique_ptr<Database>, OpenError> open(const QString& path, const Schema& schema);

    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Runs one statement, with `values` in the places of its question marks.
    Result<Rows> query(const QString& sql, const QVariantList& values = {});
    Result<> execute(const QString& sql, const QVariantList& values = {});

    /// Commits what `work` did if it succeeds, and nothing otherwise. Other writers wait.
    Result<> transaction(const std::function<Result<>()>& work);

private:
    explicit Database(QString path);

    tl::expected<void, OpenError> adopt(const Schema& schema);
    /// 0 for an empty file, and -1 for another program's.
    Result<int> versionFound(const Schema& schema);
    Result<> upgrade(const Schema& schema, int from);

    QString m_path;
    QString m_connection;
    int m_lastCode = 0;
};

} // namespace spillway::storage
