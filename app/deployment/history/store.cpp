#include "deployment/history/store.h"

#include "base/json.h"
#include "base/translate.h"
#include "storage/files.h"
#include "storage/policy_json.h"

#include <QDir>
#include <QUuid>

#include <algorithm>

namespace spillway::deployment {
namespace {

storage::Schema storeSchema() {
    // A story is written before its version exists, so it names the one that it follows.
    const QString stories = "CREATE TABLE stories (id TEXT PRIMARY KEY, place TEXT NOT NULL, follows INTEGER NOT NULL, "
                            "at INTEGER NOT NULL, watched INTEGER NOT NULL, policy TEXT NOT NULL, story TEXT NOT NULL)";
    return {.applicationId = 0x53505731, // "SPW1"
            .version = 2,
            .statements = {"CREATE TABLE deployments (id TEXT PRIMARY KEY, settings TEXT NOT NULL)",
                           "CREATE TABLE drafts (deployment TEXT PRIMARY KEY, base TEXT NOT NULL, edits TEXT NOT NULL)",
                           "CREATE TABLE versions (id INTEGER PRIMARY KEY, place TEXT NOT NULL, stamp TEXT, "
                           "at INTEGER NOT NULL, saved_here INTEGER NOT NULL, actor TEXT, policy TEXT NOT NULL, "
                           "UNIQUE (place, stamp, policy))",
                           stories},
            .migrations = {{2, {stories}}}};
}

QString toColumn(const Json& object) {
    return compactJson(object);
}

JsonView fromColumn(const QVariant& column) {
    return JsonView::parse(column.toByteArray());
}

/// History belongs to the server, however it was reached.
QString placeOf(const Deployment& deployment) {
    return deployment.isSandbox() ? deployment.id : deployment.url.toString();
}

/// From its id, time and text.
Story storyOfRow(const QVariantList& row) {
    Story story = storyFromJson(row[0].toString(), fromColumn(row[2]));
    story.at = QDateTime::fromMSecsSinceEpoch(row[1].toLongLong());
    return story;
}

} // namespace

tl::expected<std::unique_ptr<Store>, storage::OpenError> Store::open(const QString& dataDirectory) {
    if (const Result<> made = storage::makeDirectory(dataDirectory); !made) {
        return tl::unexpected(storage::OpenError{storage::OpenError::Kind::Unavailable, made.error()});
    }
    return storage::Database::open(QDir(dataDirectory).absoluteFilePath("spillway.sqlite"), storeSchema())
        .map([&](std::unique_ptr<storage::Database> database) {
            return std::make_unique<Store>(std::move(database), QDir(dataDirectory).absolutePath());
        });
}

std::unique_ptr<Store> Store::inMemory() {
    auto database = storage::Database::open(storage::Database::inMemory, storeSchema());
    if (!database) {
        qFatal("%s", database.error().message.c_str()); // Qt's SQLite driver is not installed
    }
    return std::make_unique<Store>(std::move(*database));
}

void Store::neverWait() {
    // Long enough only for another program's commit.
    if (!m_directory.isEmpty() && m_database->execute("PRAGMA busy_timeout = 100")) {
        m_keeper = std::make_unique<storage::Keeper>();
    }
}

void Store::write(const QString& key, const std::function<Result<>(Store&)>& work, const storage::Keeper::Done& done) {
    if (!m_keeper) {
        done(work(*this));
        return;
    }
    const auto onItsOwnConnection = [directory = m_directory, work]() -> Result<> {
        const auto store = open(directory);
        if (!store) {
            return failure(store.error().message);
        }
        return (*store)->m_database->execute("PRAGMA busy_timeout = 1000").and_then([&] { return work(**store); });
    };
    m_keeper->keep(key, onItsOwnConnection, done);
}

Result<std::vector<Deployment>> Store::deployments() {
    return m_database->query("SELECT id, settings FROM deployments").map([](const storage::Rows& rows) {
        std::vector<Deployment> all;
        for (const QVariantList& row : rows) {
            all.push_back(deploymentFromJson(row[0].toString(), fromColumn(row[1])));
        }
        std::erase_if(all, [](const Deployment& each) { return each.isSandbox(); });
        std::ranges::sort(all, std::less(), [](const Deployment& each) { return each.name.toCaseFolded(); });
        return all;
    });
}

Deployment Store::sandbox(const QUrl& controlUrl) {
    Deployment local = Deployment::sandbox(controlUrl);
    const auto rows = m_database->query("SELECT settings FROM deployments WHERE id = ?", {local.id});
    if (rows && !rows->empty()) {
        local.objective = deploymentFromJson(local.id, fromColumn(rows->front()[0])).objective;
    }
    return local;
}

Result<Deployment> Store::save(Deployment deployment) {
    deployment.name = deployment.name.simplified();
    if (deployment.name.isEmpty()) {
        return failure(translate("Deployment", "Give the deployment a name."));
    }
    if (deployment.id.isEmpty()) {
        deployment.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    }
    const auto clashes = [&](const Deployment& other) {
        return other.id != deployment.id && other.name.compare(deployment.name, Qt::CaseInsensitive) == 0;
    };
    const auto write = [&](const std::vector<Deployment>& saved) -> Result<> {
        if (std::ranges::any_of(saved, clashes) || clashes(Deployment::sandbox({}))) {
            return failure(translate("Deployment", "A deployment named “{0}” exists already.")
                               .with(deployment.name.toStdString()));
        }
        return m_database->execute("REPLACE INTO deployments VALUES (?, ?)",
                                   {deployment.id, toColumn(toJson(deployment))});
    };
    return m_database->transaction([&] { return deployments().and_then(write); }).map([&] { return deployment; });
}

Result<> Store::remove(const Deployment& deployment) {
    return m_database->transaction([&] {
        return m_database->execute("DELETE FROM deployments WHERE id = ?", {deployment.id}).and_then([&] {
            return keepDraft(deployment, {});
        });
    });
}

Result<std::optional<policy::Draft>> Store::draft(const Deployment& deployment) {
    return m_database->query("SELECT base, edits FROM drafts WHERE deployment = ?", {deployment.id})
        .map([](const storage::Rows& rows) -> std::optional<policy::Draft> {
            const auto base = rows.empty() ? std::nullopt : storage::policyFromJson(fromColumn(rows[0][0]));
            if (!base) {
                return std::nullopt;
            }
            policy::Draft kept(*base);
            const JsonView edits = fromColumn(rows[0][1]);
            for (const policy::FieldSpec& field : policy::fields) {
                if (const JsonView edit = edits[field.key]; edit.isObject()) {
                    kept.setUnreadable(field.field, edit["typed"].text().toStdString());
                } else if (const auto value = storage::valueFromJson(field.field, edit)) {
                    kept.set(field.field, *value);
                }
            }
            return kept;
        });
}

Result<> Store::keepDraft(const Deployment& deployment, const policy::Draft& draft) {
    Json edits;
    for (const policy::FieldSpec& field : policy::fields) {
        if (const auto& typed = draft.unreadableText(field.field)) {
            edits[field.key] = Json{{"typed", *typed}};
        } else if (draft.isEdited(field.field)) {
            edits[field.key] = policy::toJsonValue(field.field, draft.values()[field.field]);
        }
    }
    if (edits.empty()) {
        return m_database->execute("DELETE FROM drafts WHERE deployment = ?", {deployment.id});
    }
    return m_database->execute("REPLACE INTO drafts VALUES (?, ?, ?)",
                               {deployment.id, toColumn(policy::toJsonObject(draft.stored())), toColumn(edits)});
}

Result<> Store::record(const Deployment& deployment, const StoredPolicy& stored, Version::Source source,
                       const QString& actor) {
    const QString place = placeOf(deployment);
    const QString values = toColumn(policy::toJsonObject(stored.values));
    const bool savedHere = source == Version::Source::SavedHere;
    const QDateTime at = stored.updatedAt().isValid() ? stored.updatedAt() : QDateTime::currentDateTime();
    const QVariant stamp = stored.stamp.isEmpty() ? QVariant() : stored.stamp;
    return m_database
        ->query("SELECT policy FROM versions WHERE id = (SELECT max(id) FROM versions WHERE place = ?) AND stamp IS ?",
                {place, stamp})
        .and_then([&](const storage::Rows& latest) -> Result<> {
            // Compared by value, since a row from before a field was added is spelt without it.
            if (!latest.empty() && !savedHere && storage::policyFromJson(fromColumn(latest[0][0])) == stored.values) {
                return {};
            }
            return m_database->execute(
                "INSERT INTO versions (place, stamp, at, saved_here, actor, policy) VALUES (?, ?, ?, ?, ?, ?) "
                "ON CONFLICT DO UPDATE SET saved_here = 1, actor = excluded.actor WHERE excluded.saved_here",
                {place, stamp, at.toMSecsSinceEpoch(), savedHere, actor, values});
        });
}

Result<std::vector<Version>> Store::versions(const Deployment& deployment, int* unreadable) {
    return m_database
        ->query("SELECT id, at, saved_here, actor, policy FROM versions WHERE place = ? ORDER BY id",
                {placeOf(deployment)})
        .and_then([&](const storage::Rows& rows) {
            std::vector<Version> all;
            std::vector<int64_t> rowIds;
            for (const QVariantList& row : rows) {
                if (const auto values = storage::policyFromJson(fromColumn(row[4]))) {
                    rowIds.push_back(row[0].toLongLong());
                    all.push_back({.id = "local-" + row[0].toString(),
                                   .at = QDateTime::fromMSecsSinceEpoch(row[1].toLongLong()),
                                   .actor = row[3].toString(),
                                   .source = row[2].toBool() ? Version::Source::SavedHere : Version::Source::Noticed,
                                   .before = all.empty() ? std::nullopt : std::optional(all.back().policy),
                                   .policy = *values});
                }
            }
            if (unreadable != nullptr) {
                *unreadable = static_cast<int>(std::ssize(rows) - std::ssize(all));
            }
            return attachStories(deployment, rowIds, all).map([&] {
                std::ranges::reverse(all);
                return std::move(all);
            });
        });
}

Result<> Store::attachStories(const Deployment& deployment, const std::vector<int64_t>& rowIds,
                              std::vector<Version>& oldestFirst) {
    return m_database
        ->query("SELECT id, at, story, follows, policy FROM stories WHERE place = ? ORDER BY rowid",
                {placeOf(deployment)})
        .map([&](const storage::Rows& rows) {
            for (const QVariantList& row : rows) {
                const auto later = std::ranges::upper_bound(rowIds, row[3].toLongLong()) - rowIds.begin();
                const auto change =
                    std::find_if(oldestFirst.begin() + later, oldestFirst.end(),
                                 [](const Version& version) { return version.before != version.policy; });
                if (change != oldestFirst.end() && change->policy == storage::policyFromJson(fromColumn(row[4]))) {
                    change->story = storyOfRow(row);
                }
            }
        });
}

Result<> Store::beginStory(const Deployment& deployment, const policy::Policy& policy, const Story& story) {
    return m_database->execute("REPLACE INTO stories SELECT ?, ?, coalesce(max(id), 0), ?, ?, ?, ? FROM versions",
                               {story.id, placeOf(deployment), story.at.toMSecsSinceEpoch(), story.isWatched,
                                toColumn(policy::toJsonObject(policy)), toColumn(toJson(story))});
}

Result<> Store::amendStory(const Story& story) {
    return m_database->execute("UPDATE stories SET watched = ?, story = ? WHERE id = ?",
                               {story.isWatched, toColumn(toJson(story)), story.id});
}

Result<> Store::forgetStory(const QString& id) {
    return m_database->execute("DELETE FROM stories WHERE id = ?", {id});
}

std::vector<Story> Store::watchedStories(const Deployment& deployment) {
    const auto rows = m_database->query("SELECT id, at, story FROM stories WHERE place = ? AND watched ORDER BY rowid",
                                        {placeOf(deployment)});
    std::vector<Story> stories;
    std::ranges::transform(rows.value_or(storage::Rows()), std::back_inserter(stories), storyOfRow);
    return stories;
}

} // namespace spillway::deployment
