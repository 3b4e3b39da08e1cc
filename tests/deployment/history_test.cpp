#include "deployment/history/history.h"
#include "deployment/saving/saving.h"
#include "tests/support/fake_rolter.h"
#include "tests/support/qt_json.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QUrlQuery>

namespace spillway::deployment {

class HistoryTest : public QObject {
    Q_OBJECT

    using Field = policy::Field;
    using Response = test::FakeRolter::Response;

    static constexpr const char* auditLog = "GET /api/v1/audit-log";

    static History historyOf(test::ApiClient& client) {
        return await<History>([&](const auto& reply) { loadHistory(client.connection, reply); }).value();
    }

    /// A row that sets the workers to `minute`, that many minutes after seven.
    static QJsonObject row(int minute) {
        return {{"id", QString("row-%1-of-the-log").arg(minute)},
                {"action", "runtime_policy.update"},
                {"actor_user_id", minute == 1 ? QJsonValue() : "colleague"},
                {"at", QString("2027-01-02T07:0%1:00.2Z").arg(minute)},
                {"detail", test::objectOf(policy::Policy().with(Field::Workers, minute))}};
    }

    static Response page(const QJsonArray& rows, const QString& next = {}) {
        return Response::json({{"items", rows}, {"has_next", !next.isEmpty()}, {"next_cursor", next}});
    }

private Q_SLOTS:
    void withoutAnAuditLogOurOwnRecordStands() {
        test::FakeRolter server;
        test::ApiClient client(server);
        VERIFY_OK(client.save(Field::Workers, 2));
        server.change("retry_max_retries", 0);
        VERIFY_OK(client.read());
        const History history = historyOf(client);
        QVERIFY(history.caveat.contains("no endpoint"));
        QCOMPARE(history.versions.size(), 3);
        QCOMPARE(describeActor(history.versions[0]), "Someone else, noticed here");
        QCOMPARE(history.versions[0].changes(), (policy::Changes{{Field::MaxRetries, 2, 0}}));
        QCOMPARE(history.versions[1].source, Version::Source::SavedHere);
        QCOMPARE(describeActor(history.versions[2]), "Earliest version known");

        const StoredPolicy current = client.read().value();
        QCOMPARE(Review::of(draftUndoing(history.versions[1]), current).next,
                 policy::Policy().with(Field::MaxRetries, 0));
        QCOMPARE(Review::of(draftRestoring(history.versions[2], current.values), current).next, policy::Policy());

        server.on(auditLog, Response::error(403, "insufficient role for this resource"));
        QVERIFY(historyOf(client).caveat.contains("may not read the audit log"));
    }

    void everyPageIsReadAndJoinedWithOurRecord() {
        test::FakeRolter server;
        server.on(auditLog, [](const auto& request) {
            const QString cursor =
                QUrlQuery(QUrl::fromEncoded(request.target)).queryItemValue("cursor", QUrl::FullyDecoded);
            return cursor == "a+b&c=" ? page({row(2), QJsonObject{{"action", "other"}}, row(1)})
                                      : page({row(4), row(3)}, "a+b&c=");
        });
        test::ApiClient client(server);
        VERIFY_OK(client.save(Field::Workers, 1));
        const History history = historyOf(client);
        QCOMPARE(history.caveat, "");
        QCOMPARE(history.versions.size(), 5);
        QCOMPARE(history.versions[1].changes(), (policy::Changes{{Field::Workers, 2, 3}}));
        QCOMPARE(history.versions[1].actor, "colleague");
        QCOMPARE(history.versions[3].source, Version::Source::SavedHere);
        QCOMPARE(history.versions[3].changes(), (policy::Changes{{Field::Workers, 8, 1}}));
        QCOMPARE(history.find("ROW-3").value(), history.versions[1]);
        VERIFY_CONTAINS(history.find("row-").error(), "Several");
        VERIFY_CONTAINS(history.find("local").error(), "no version");
    }

    void aLogThatBreaksOffOrLoopsSaysWhatIsMissing() {
        test::FakeRolter server;
        test::ApiClient client(server);
        server.on(auditLog, [](const auto& request) {
            return request.target.contains("cursor") ? Response::error(500, "oops") : page({row(2)}, "more");
        });
        QCOMPARE(historyOf(client).versions.size(), 1);
        QVERIFY(historyOf(client).caveat.contains("Older rows"));
        server.on(auditLog, page({}, "same"));
        QVERIFY(historyOf(client).caveat.contains("did not end"));
    }

    void csvKeepsOutsideTextAsText() {
        const Version version{.id = "a",
                              .at = parseTime("2027-01-02T08:00:00+01:00"),
                              .actor = "=SUM(1,\"2\")",
                              .source = Version::Source::AuditLog,
                              .before = policy::Policy(),
                              .policy =
                                  policy::Policy().with(Field::BackoffCap, 600000).with(policy::Backpressure::Drop),
                              .story = Story{.reason = "+INC-1",
                                             .forecast = {0.99, std::chrono::seconds(2)},
                                             .since = {0.5},
                                             .verdict = Story::Verdict::Reverted}};
        const QByteArray end = ",\"'+INC-1\",reverted,0.9900,2000,,,0.5000,,\r\n";
        const QByteArray start = "\"a\",2027-01-02T07:00:00.000Z,\"'=SUM(1,\"\"2\"\")\",audit_log,";
        QCOMPARE(toCsv({version}),
                 QByteArray("id,time,who,source,field,old,new,reason,verdict,forecast_success,forecast_p99_ms,before_"
                            "success,before_p99_ms,since_success,since_p99_ms,finding\r\n" +
                            start + "retry_max_ms,2000,600000" + end + start + "queue_backpressure,error,drop" + end));
        Version warned = version;
        warned.story->foretellsHarm = true;
        Version kept = version;
        kept.story->verdict = Story::Verdict::Kept;
        const std::string held = describeForecasts({version, warned, kept}).toStdString();
        VERIFY_CONTAINS(held, "Over 1 harmless");
        VERIFY_CONTAINS(held, "off by 49.0 points");
        VERIFY_CONTAINS(held, "warned of 1 of 2");
        QVERIFY(describeForecasts({Version()}).isEmpty());
    }
};

SPILLWAY_TEST(HistoryTest)

} // namespace spillway::deployment

#include "history_test.moc"
