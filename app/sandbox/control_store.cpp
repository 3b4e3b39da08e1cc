#include "sandbox/control_store.h"

#include "storage/files.h"
#include "storage/policy_json.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QUuid>

#include <algorithm>

namespace spillway::sandbox {
namespace {

constexpr const char* auditAction = "runtime_policy.update";
constexpr const char* auditTarget = "runtime_policy";

storage::Schema controlSchema() {
    return {.applicationId = 0x53505753, // "SPWS"
            .version = 1,
            .statements = {"CREATE TABLE state (document TEXT NOT NULL, updated_at INTEGER NOT NULL, config_version "
                           "INTEGER NOT NULL, "
                           "superadmin TEXT NOT NULL, operator TEXT NOT NULL, viewer TEXT NOT NULL, providers TEXT)",
                           "CREATE TABLE audit (position INTEGER PRIMARY KEY, id TEXT NOT NULL, at INTEGER NOT NULL, "
                           "actor TEXT NOT NULL, detail TEXT NOT NULL)"},
            .syncEveryCommit = true};
}

QString randomToken() {
    std::array<quint32, 6> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return "sandbox_" + QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex();
}

QVariant column(Moment moment) {
    return qlonglong{moment.time_since_epoch().count()};
}

QVariant column(const Json& object) {
    return QString::fromUtf8(compactJson(object));
}

Moment momentIn(const QVariant& value) {
    return Moment(std::chrono::microseconds(value.toLongLong()));
}

JsonView objectIn(const QVariant& value) {
    return JsonView::parse(value.toByteArray());
}

/// The document, with the initial value of each field that it lacks.
Json completed(const JsonView& document) {
    Json whole = policy::toJsonObject({});
    whole.update(document.isObject() ? document.toJson() : Json::object());
    return whole;
}

tl::expected<ControlState, storage::OpenError> loadState(storage::Database& database, const QString& path,
                                                         const JsonView& first) {
    const Result<storage::Rows> rows =
        database
            .execute("INSERT INTO state SELECT ?, ?, 1, ?, ?, ?, NULL WHERE NOT EXISTS (SELECT 1 FROM state)",
                     {column(completed(first)), column(currentMoment()), randomToken(), randomToken(), randomToken()})
            .and_then([&] { return database.query("SELECT * FROM state"); });
    if (!rows) {
        return tl::unexpected(storage::OpenError{storage::OpenError::Kind::Unavailable, rows.error()});
    }
    const QVariantList& row = rows->front();
    const auto stored = storage::policyFromJson(objectIn(row[0]));
    if (!stored) {
        return storage::damaged(path);
    }
    return ControlState{.document = completed(objectIn(row[0])),
                        .policy = *stored,
                        .updatedAt = momentIn(row[1]),
                        .configVersion = row[2].toLongLong(),
                        .tokens = {row[3].toString(), row[4].toString(), row[5].toString()},
                        .providerUrls = row[6].toString().split(' ', Qt::SkipEmptyParts)};
}

Json auditRow(const QVariantList& row) {
    return {{"id", row[1].toString()},
            {"org_id", Json()},
            {"actor_user_id", row[3].toString()},
            {"action", auditAction},
            {"target_type", auditTarget},
            {"target_id", Json()},
            {"detail", objectIn(row[4]).toJson()},
            {"at", toRfc3339(momentIn(row[2]))}};
}

} // namespace

Moment currentMoment() {
    return std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now());
}

QString toRfc3339(Moment moment) {
    const auto second = std::chrono::floor<std::chrono::seconds>(moment);
    return QDateTime::fromSecsSinceEpoch(second.time_since_epoch().count()).toUTC().toString(Qt::ISODate).chopped(1) +
           QString(".%1Z").arg((moment - second).count(), 6, 10, QChar('0'));
}

tl::expected<std::unique_ptr<ControlStore>, storage::OpenError> ControlStore::open(const QString& path,
                                                                                   const JsonView& initialPolicy) {
    // It holds the tokens, and SQLite gives its side files the permissions of this one.
    if (const Result<> made =
            QFileInfo::exists(path) ? Result<>() : storage::writeFile(path, "", storage::Readers::OwnerOnly);
        !made) {
        return tl::unexpected(storage::OpenError{storage::OpenError::Kind::Unavailable, made.error()});
    }
    auto database = storage::Database::open(path, controlSchema());
    if (!database) {
        return tl::unexpected(database.error());
    }
    return loadState(**database, path, initialPolicy).map([&](const ControlState& state) {
        return std::make_unique<ControlStore>(std::move(*database), state);
    });
}

Result<> ControlStore::update(const Json& document, const QString& actor) {
    ControlState next = m_state;
    next.document = document;
    next.policy = storage::policyFromJson(JsonView::parse(compactJson(document))).value();
    next.updatedAt = std::max(currentMoment(), m_state.updatedAt + std::chrono::microseconds(1));
    ++next.configVersion;
    Json detail = policy::toJsonObject(next.policy);
    detail["previous"] = policy::toJsonObject(m_state.policy);
    detail["config_version"] = next.configVersion;
    const auto write = [&] {
        return m_database
            ->execute("UPDATE state SET document = ?, updated_at = ?, config_version = config_version + 1",
                      {column(document), column(next.updatedAt)})
            .and_then([&] {
                return m_database->execute("INSERT INTO audit (id, at, actor, detail) VALUES (?, ?, ?, ?)",
                                           {QUuid::createUuid().toString(QUuid::WithoutBraces), column(next.updatedAt),
                                            actor, column(detail)});
            });
    };
    return m_database->transaction(write).map([&] { m_state = next; });
}

Result<> ControlStore::setProviderUrls(const QStringList& urls) {
    if (urls == m_state.providerUrls) {
        return {};
    }
    const int rise = m_state.providerUrls.isEmpty() ? 0 : 1;
    return m_database
        ->execute("UPDATE state SET providers = ?, config_version = config_version + ?", {urls.join(' '), rise})
        .map([&] {
            m_state.providerUrls = urls;
            m_state.configVersion += rise;
        });
}

Result<> ControlStore::startPlay(const Json& config) {
    endPlay();
    return m_database->execute("UPDATE state SET config_version = config_version + 2").map([&] {
        m_state.played = config;
        ++m_state.configVersion;
    });
}

void ControlStore::endPlay() {
    if (!std::exchange(m_state.played, nullptr).is_null()) {
        ++m_state.configVersion;
    }
}

Result<Json> ControlStore::auditPage(const AuditQuery& query) {
    const QString matching = " FROM audit WHERE ? AND actor = coalesce(?, actor) AND at BETWEEN ? AND ?";
    const QVariantList filter{query.action.value_or(auditAction) == auditAction &&
                                  query.targetType.value_or(auditTarget) == auditTarget,
                              query.actor ? *query.actor : QVariant(), column(query.start.value_or(Moment::min())),
                              column(query.end.value_or(Moment::max()))};
    const bool backwards = query.backwards && query.cursor;
    const qlonglong cursor = query.cursor.value_or(std::numeric_limits<int64_t>::max());
    const Result<storage::Rows> extent =
        m_database->query("SELECT count(*), min(position), max(position)" + matching, filter);
    Result<storage::Rows> rows = m_database->query(
        "SELECT *" + matching +
            (backwards ? " AND position > ? ORDER BY position" : " AND position < ? ORDER BY position DESC") +
            " LIMIT ?",
        filter + QVariantList{cursor, query.limit});
    if (!extent || !rows) {
        return failure(rows ? extent.error() : rows.error());
    }
    if (backwards) {
        std::ranges::reverse(*rows);
    }
    Json items = Json::array();
    for (const QVariantList& row : *rows) {
        items.push_back(auditRow(row));
    }
    const bool hasNext = !rows->empty() && rows->back()[0] != extent->front()[1];
    const bool hasPrevious = !rows->empty() && rows->front()[0] != extent->front()[2];
    Json page{{"items", items},
              {"has_next", hasNext},
              {"has_previous", hasPrevious},
              {"next_cursor", hasNext ? Json(rows->back()[0].toString()) : Json()},
              {"previous_cursor", hasPrevious ? Json(rows->front()[0].toString()) : Json()}};
    if (query.withTotal) {
        page["total"] = extent->front()[0].toLongLong();
    }
    return page;
}

} // namespace spillway::sandbox
