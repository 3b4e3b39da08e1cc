#include "storage/database.h"

#include "base/translate.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace spillway::storage {
namespace {

constexpr int sqliteCorrupt = 11;
constexpr int sqliteNotADatabase = 26;
constexpr int sqliteCannotGrowIndex = 4874; // SQLITE_IOERR_SHMSIZE

/// Opening a store needs room for its log's index. Without that, SQLite says only "disk I/O error".
std::string causeOf(const QSqlError& error) {
    return error.nativeErrorCode().toInt() == sqliteCannotGrowIndex
               ? std::string(translate("Storage", "the disk is full, or a quota is used up"))
               : error.databaseText().toStdString();
}

} // namespace

tl::unexpected<OpenError> damaged(const QString& path) {
    return tl::unexpected(OpenError{
        OpenError::Kind::Damaged,
        translate("Storage", "{0} is damaged or is not Spillway's. It was left as it is: restore it from a backup, or "
                             "move it away to start afresh.")
            .with(path.toStdString())});
}

Database::Database(QString path) : m_path(std::move(path)), m_connection(QUuid::createUuid().toString()) {}

Database::~Database() {
    QSqlDatabase::removeDatabase(m_connection);
}

tl::expected<std::unique_ptr<Database>, OpenError> Database::open(const QString& path, const Schema& schema) {
    std::unique_ptr<Database> database(new Database(path));
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", database->m_connection);
    connection.setDatabaseName(path);
    if (!connection.open()) {
        return tl::unexpected(OpenError{OpenError::Kind::Unavailable,
                                        translate("Storage", "Cannot open {0}: {1}.")
                                            .with(path.toStdString(), connection.lastError().text().toStdString())});
    }
    return database->adopt(schema).map([&] { return std::move(database); });
}

tl::expected<void, OpenError> Database::adopt(const Schema& schema) {
    const auto failed = [&](const std::string& message) {
        return m_lastCode == sqliteCorrupt || m_lastCode == sqliteNotADatabase
                   ? damaged(m_path)
                   : tl::unexpected(OpenError{OpenError::Kind::Unavailable, message});
    };
    const Result<int> version = versionFound(schema);
    if (!version) {
        return failed(version.error());
    }
    if (*version < 0) {
        return damaged(m_path);
    }
    if (*version > schema.version) {
        return tl::unexpected(
            OpenError{OpenError::Kind::Newer,
                      translate("Storage", "{0} was written by a newer Spillway (format {1}; this one reads {2}). It "
                                           "was left as it is: update Spillway, or use another data folder.")
                          .with(m_path.toStdString(), *version, schema.version)});
    }
    const Result<Rows> check = query("PRAGMA quick_check(1)");
    if (!check) {
        return failed(check.error());
    }
    if (check->empty() || check->front()[0] != "ok") {
        return damaged(m_path);
    }
    if (*version < schema.version) {
        // Asked again under the lock, since another program may have got there first.
        const Result<> upgraded =
            transaction([&] { return versionFound(schema).and_then([&](int from) { return upgrade(schema, from); }); });
        if (!upgraded) {
            return failed(upgraded.error());
        }
    }
    const Result<> tuned = execute("PRAGMA journal_mode = WAL").and_then([&] {
        return execute(schema.syncEveryCommit ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL");
    });
    if (!tuned) {
        return failed(tuned.error());
    }
    return {};
}

Result<int> Database::versionFound(const Schema& schema) {
    return query("SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version")
        .map([&](const Rows& rows) {
            const int version = rows.front()[1].toInt();
            if (version == 0) {
                return rows.front()[2].toInt() == 0 ? 0 : -1;
            }
            return rows.front()[0].toInt() == schema.applicationId ? version : -1;
        });
}

Result<> Database::upgrade(const Schema& schema, int from) {
    QStringList statements = from == 0 ? schema.statements : QStringList();
    for (int version = from; version != 0 && version != schema.version; ++version) {
        if (version > schema.version || !schema.migrations.contains(version + 1)) {
            return failure(
                translate("Storage", "{0} has format {1}, which this Spillway cannot convert. It was left as it is.")
                    .with(m_path.toStdString(), from));
        }
        statements << schema.migrations.at(version + 1);
    }
    statements << QString("PRAGMA application_id = %1").arg(schema.applicationId)
               << QString("PRAGMA user_version = %1").arg(schema.version);
    for (const QString& statement : statements) {
        if (Result<> done = execute(statement); !done) {
            return done;
        }
    }
    return {};
}

Result<Rows> Database::query(const QString& sql, const QVariantList& values) {
    QSqlQuery statement(QSqlDatabase::database(m_connection, false));
    statement.setForwardOnly(true);
    Rows rows;
    if (statement.prepare(sql)) {
        for (const QVariant& value : values) {
            statement.addBindValue(value);
        }
        const int columns = statement.exec() ? statement.record().count() : 0;
        while (columns > 0 && statement.next()) {
            QVariantList& row = rows.emplace_back();
            for (int column = 0; column < columns; ++column) {
                row << statement.value(column);
            }
        }
    }
    if (const QSqlError error = statement.lastError(); error.isValid()) {
        m_lastCode = error.nativeErrorCode().toInt() & 0xFF; // the low byte of an extended code is the primary one
        return failure(translate("Storage", "Cannot use {0}: {1}.").with(m_path.toStdString(), causeOf(error)));
    }
    return rows;
}

Result<> Database::execute(const QString& sql, const QVariantList& values) {
    return query(sql, values).map([](const Rows&) {});
}

Result<> Database::transaction(const std::function<Result<>()>& work) {
    if (Result<> begun = execute("BEGIN IMMEDIATE"); !begun) {
        return begun;
    }
    Result<> done = work().and_then([&] { return execute("COMMIT"); });
    if (!done) {
        QSqlQuery(QSqlDatabase::database(m_connection, false)).exec("ROLLBACK");
    }
    return done;
}

} // namespace spillway::storage
