#include "deployment/history/history.h"

#include "base/amounts.h"
#include "base/csv.h"
#include "base/translate.h"
#include "deployment/client/background.h"
#include "deployment/client/wording.h"
#include "deployment/history/store.h"
#include "storage/policy_json.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace spillway::deployment {
namespace {

constexpr int maxAuditPages = 200;
/// Every release has written at least these.
constexpr int auditedFields = 10;
constexpr const char* policyUpdate = "runtime_policy.update";

/// An audit row is written just after the update that it tells of.
constexpr qint64 sameUpdateWithinMs = 5000;

struct AuditRead {
    Connection* connection;
    Reply<History> reply;
    std::vector<Version> rows;
    QSet<QString> cursors;
    int unreadable = 0;
};

std::optional<Version> auditedVersion(const JsonView& row, const Access& access) {
    const auto stored = storage::policyFromJson(row["detail"], auditedFields);
    const QDateTime at = parseTime(row["at"].text());
    const std::optional<int64_t> serial = row["id"].integer();
    const QString id = serial ? QString::number(*serial) : outsideText(row["id"].text());
    if (!stored || !at.isValid() || id.isEmpty() || row["action"] != policyUpdate) {
        return std::nullopt;
    }
    const QString actor = row["actor_user_id"].text();
    return Version{.id = id,
                   .at = at,
                   .actor = actor == access.userId ? access.email : outsideText(actor),
                   .source = Version::Source::AuditLog,
                   .before = storage::policyFromJson(row["detail"]["previous"], auditedFields),
                   .policy = *stored};
}

struct AuditPage {
    std::vector<Version> rows;
    /// The next page's cursor, if there is such a page.
    std::optional<QString> next;
    int unreadable = 0;
};

Outcome<AuditPage> parseAuditPage(const Answer& answer, const Access& access) {
    const JsonView json = answer.json();
    if (!json["items"].isList()) {
        return failed(Error::Kind::NotRolter, Tr::tr("The server's answer holds no rows."));
    }
    AuditPage page;
    for (const JsonView& row : json["items"].items()) {
        if (auto version = auditedVersion(row, access)) {
            page.rows.push_back(std::move(*version));
        } else if (row["action"].text(policyUpdate) == policyUpdate) {
            ++page.unreadable;
        }
    }
    if (json["has_next"].boolean(!json["next_cursor"].text().isEmpty())) {
        page.next = json["next_cursor"].text();
    }
    return page;
}

QString auditCaveat(const Error& error, bool firstPage) {
    if (!firstPage) {
        return Tr::tr("Older rows of the audit log are missing. %1").arg(error.message);
    }
    if (error.kind == Error::Kind::Missing) {
        return Tr::tr("This Rolter release has no endpoint for its audit log of policy changes. These are the saves "
                      "made, and the changes noticed, on this machine.");
    }
    if (error.kind == Error::Kind::Forbidden) {
        return Tr::tr("Your role may not read the audit log; a superadmin or a security auditor may. These are the "
                      "saves made, and the changes noticed, on this machine.");
    }
    return Tr::tr("The audit log could not be read, so this is only what this machine has seen. %1").arg(error.message);
}

/// Both lists newest first. A version that is in both appears once.
std::vector<Version> joinVersions(std::vector<Version> audited, const std::vector<Version>& local) {
    if (audited.empty()) {
        return local;
    }
    const auto age = [](const Version& version) { return -version.at.toMSecsSinceEpoch(); };
    std::ranges::stable_sort(audited, {}, age);
    std::vector<Version> unaudited;
    for (const Version& own : local) {
        // The row with this policy that is nearest in time.
        auto row = std::ranges::upper_bound(audited, age(own) + sameUpdateWithinMs, {}, age);
        auto match = audited.end();
        for (; row != audited.begin() && age(row[-1]) >= age(own) - sameUpdateWithinMs; --row) {
            const bool nearer =
                match == audited.end() || std::abs(age(row[-1]) - age(own)) < std::abs(age(*match) - age(own));
            match = nearer && row[-1].policy == own.policy ? row - 1 : match;
        }
        if (match == audited.end()) {
            unaudited.push_back(own);
            unaudited.back().before.reset();
            continue;
        }
        match->story = own.story ? own.story : match->story;
        if (own.source == Version::Source::SavedHere) {
            match->source = own.source;
            match->actor = match->actor.isEmpty() || own.actor.contains('@') ? own.actor : match->actor;
        }
    }
    audited.insert(audited.end(), unaudited.begin(), unaudited.end());
    std::ranges::stable_sort(audited, {}, age);
    if (const Version oldest = audited.back(); oldest.before) {
        audited.push_back({.id = "initial", .source = Version::Source::AuditLog, .policy = *oldest.before});
    }
    for (size_t index = 0; index + 1 < audited.size(); ++index) {
        audited[index].before = audited[index].before.value_or(audited[index + 1].policy);
    }
    return audited;
}

void finishHistory(AuditRead& read, const QString& auditLogCaveat) {
    const History local = localHistory(*read.connection);
    QStringList caveats{auditLogCaveat, local.caveat};
    if (const int count = read.unreadable; count > 0) {
        caveats << Tr::tr(
            "The history is incomplete: %Ln row(s) of the audit log cannot be read. A version after a gap "
            "may show changes that were made in the gap.",
            nullptr, count);
    }
    caveats.removeAll(QString());
    inBackground(
        read.connection,
        [audited = std::move(read.rows), own = local.versions, caveat = caveats.join(' ')] {
            return History{joinVersions(audited, own), caveat};
        },
        read.reply);
}

void readAuditPage(const std::shared_ptr<AuditRead>& read, const QString& cursor) {
    QString path = "/audit-log?action=runtime_policy.update&limit=500";
    if (!cursor.isEmpty()) {
        path += "&direction=next&cursor=" + QUrl::toPercentEncoding(cursor);
    }
    read->cursors << cursor;
    Connection* connection = read->connection;
    const Reply<AuditPage> take{
        connection, [read, cursor](const Outcome<AuditPage>& page) {
            if (!page) {
                finishHistory(*read, auditCaveat(page.error(), cursor.isEmpty()));
                return;
            }
            read->rows.insert(read->rows.end(), page->rows.begin(), page->rows.end());
            read->unreadable += page->unreadable;
            if (!page->next) {
                finishHistory(*read, {});
            } else if (read->cursors.contains(*page->next) || read->cursors.size() >= maxAuditPages) {
                finishHistory(*read, Tr::tr("Older rows of the audit log are missing: it did not end after %Ln pages.",
                                            nullptr, static_cast<int>(read->cursors.size())));
            } else {
                readAuditPage(read, *page->next);
            }
        }};
    // The local record can stand in for a log that does not begin to answer.
    const Timing& timing = connection->timing();
    const auto timeout = cursor.isEmpty() ? std::min(timing.read, 3 * timing.optional) : timing.read;
    connection->api().call(
        {.url = connection->api().endpoint(path), .timeout = timeout},
        take.after<Answer>(connection, [connection, take](const Answer& answer) {
            inBackground(
                connection, [answer, access = connection->access()] { return parseAuditPage(answer, access); }, take);
        }));
}

QString csvText(const QString& text) {
    return QString::fromStdString(spillway::csvText(text.toStdString()));
}

QString csvValue(policy::Field field, policy::Value value) {
    return QString::fromStdString(policy::literal(field, value)).remove('"');
}

/// The columns that follow a change.
QString csvStory(const Story& story) {
    const auto text = [](const QString& given) { return given.isEmpty() ? given : csvText(given); };
    QStringList cells{text(story.reason), story.verdict ? verdictName(*story.verdict) : ""};
    for (const Story::Figures& figures : {story.forecast, story.before, story.since}) {
        cells << (figures.success ? QString::number(*figures.success, 'f', 4) : QString())
              << (figures.p99 ? QString::number(std::llround(toMilliseconds(*figures.p99))) : QString());
    }
    return (cells << text(story.finding)).join(',');
}

} // namespace

const char* sourceName(Version::Source source) {
    constexpr std::array names{"audit_log", "saved_here", "noticed"};
    return names.at(static_cast<size_t>(source));
}

Result<Version> History::find(const QString& id) const {
    const QString typed = id.trimmed();
    if (const auto exact = std::ranges::find(versions, typed, &Version::id); exact != versions.end()) {
        return *exact;
    }
    // A local id is never shortened: local-1 is no prefix of local-12.
    const auto matches = [&](const Version& version) {
        return typed.size() >= 4 && !version.id.startsWith("local-") &&
               version.id.startsWith(typed, Qt::CaseInsensitive);
    };
    const auto count = std::ranges::count_if(versions, matches);
    if (count != 1) {
        return failure((count == 0 ? translate("Deployment", "The history has no version “{0}”.")
                                   : translate("Deployment", "Several versions start with “{0}”. Give more of the id."))
                           .with(typed.toStdString()));
    }
    return *std::ranges::find_if(versions, matches);
}

History localHistory(const Connection& connection) {
    int count = 0;
    const Result<std::vector<Version>> local = connection.store().versions(connection.deployment(), &count);
    if (!local) {
        return {.caveat = QString::fromStdString(local.error())};
    }
    return {*local, count > 0 ? Tr::tr("The history is incomplete: %Ln row(s) of this machine's record cannot be read.",
                                       nullptr, count)
                              : QString()};
}

void loadHistory(Connection& connection, const Reply<History>& reply) {
    connection.withToken(
        [&connection, reply] { readAuditPage(std::make_shared<AuditRead>(AuditRead{&connection, reply}), {}); });
}

QString describeActor(const Version& version) {
    if (version.source == Version::Source::SavedHere) {
        return version.actor.isEmpty() ? Tr::tr("Saved here") : Tr::tr("%1, saved here").arg(version.actor);
    }
    if (!version.actor.isEmpty()) {
        return version.actor;
    }
    if (!version.before && (version.source == Version::Source::Noticed || !version.at.isValid())) {
        return Tr::tr("Earliest version known");
    }
    return version.source == Version::Source::AuditLog ? Tr::tr("Admin token") : Tr::tr("Someone else, noticed here");
}

QString describeForecasts(const std::vector<Version>& versions) {
    using Verdict = Story::Verdict;
    double sum = 0;
    double worst = 0;
    int kept = 0;
    int bad = 0;
    int foretold = 0;
    for (const Version& version : versions) {
        const auto& story = version.story;
        if (!story || !story->forecast.success) {
            continue;
        }
        // Harm ends a watch within seconds, too soon to measure its size. Other trouble says nothing of a forecast.
        if (story->verdict == Verdict::Harmful || story->verdict == Verdict::Reverted) {
            ++bad;
            foretold += story->foretellsHarm ? 1 : 0;
        } else if (story->verdict == Verdict::Kept && story->since.success) {
            const double points = 100 * std::abs(*story->forecast.success - *story->since.success);
            sum += points;
            worst = std::max(worst, points);
            ++kept;
        }
    }
    const auto text = [](double points) { return QString::fromStdString(localNumber(points, 1)); };
    QStringList said;
    if (kept > 0) {
        said << Tr::tr("Over %Ln harmless save(s), forecasts of success were off by %1 points on average and by %2 at "
                       "most.",
                       nullptr, kept)
                    .arg(text(sum / kept), text(worst));
    }
    if (bad > 0) {
        said << Tr::tr("The forecast had warned of %L1 of %Ln save(s) that did harm or were taken back.", nullptr, bad)
                    .arg(foretold);
    }
    return said.join(' ');
}

policy::Draft draftRestoring(const Version& version, const policy::Policy& current) {
    policy::Draft draft(current);
    draft.replace(version.policy);
    return draft;
}

policy::Draft draftUndoing(const Version& version) {
    policy::Draft draft(version.policy);
    draft.replace(version.before.value_or(version.policy));
    return draft;
}

QByteArray toCsv(const std::vector<Version>& versions) {
    QString csv = "id,time,who,source,field,old,new,reason,verdict,forecast_success,forecast_p99_ms,before_success,"
                  "before_p99_ms,since_success,since_p99_ms,finding\r\n";
    for (const Version& version : versions) {
        const QString start = QStringList{csvText(version.id), version.at.toUTC().toString(Qt::ISODateWithMs),
                                          csvText(version.actor), sourceName(version.source)}
                                  .join(',');
        const QString end = ',' + csvStory(version.story.value_or(Story())) + "\r\n";
        for (const policy::FieldSpec& spec : policy::fields) {
            const policy::Field field = spec.field;
            if (!version.before || (*version.before)[field] != version.policy[field]) {
                const QString old = version.before ? csvValue(field, (*version.before)[field]) : QString();
                csv +=
                    QStringList{start, QString::fromUtf8(spec.key), old, csvValue(field, version.policy[field])}.join(
                        ',') +
                    end;
            }
        }
        if (version.before == version.policy) {
            csv += start + ",,," + end;
        }
    }
    return csv.toUtf8();
}

} // namespace spillway::deployment
