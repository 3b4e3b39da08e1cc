#include "deployment/saving/saving.h"
#include "tests/policy/any_policy.h"
#include "tests/support/fake_rolter.h"
#include "tests/support/suite.h"

#include <tuple>

namespace spillway::deployment {

class SavingTest : public QObject {
    Q_OBJECT

    using Field = policy::Field;
    using Kind = Error::Kind;
    using Response = test::FakeRolter::Response;

    static Review review(test::ApiClient& client, const policy::Draft& draft) {
        return await<Review>([&](const auto& reply) { prepareSave(client.connection, draft, reply); }).value();
    }

    static Outcome<Saved> commit(test::ApiClient& client, const Review& reviewed) {
        return await<Saved>([&](const auto& reply) { commitSave(client.connection, reviewed, reply); });
    }

    static policy::Draft edit(test::ApiClient& client, Field field, policy::Value value) {
        policy::Draft draft(client.read().value().values);
        draft.set(field, value);
        return draft;
    }

private Q_SLOTS:
    void twoEditorsOfDifferentFieldsKeepBothChanges() {
        test::FakeRolter server;
        test::ApiClient first(server);
        test::ApiClient second(server);
        const policy::Draft queueChange = edit(second, Field::Workers, 16);
        VERIFY_OK(first.save(Field::MaxRetries, 5));

        const Review merged = review(second, queueChange);
        QCOMPARE(merged.changes(), (policy::Changes{{Field::Workers, 8, 16}}));
        QVERIFY(merged.notes().at(0).contains("Their change is kept: Max retries: 2 → 5"));
        QVERIFY(merged.overlapNote().contains("old and new workers run together"));
        VERIFY_OK(commit(second, merged));
        QCOMPARE(first.read()->values, policy::Policy().with(Field::MaxRetries, 5).with(Field::Workers, 16));
    }

    void twoEditorsOfOneFieldStopTheSecond() {
        test::FakeRolter server;
        test::ApiClient client(server);
        const policy::Draft draft = edit(client, Field::Workers, 16);
        server.change("queue_workers", 4);

        Review stopped = review(client, draft);
        QCOMPARE(stopped.conflicts, (std::vector<policy::Conflict>{{Field::Workers, 8, 4, 16}}));
        VERIFY_ERROR(commit(client, stopped), Kind::Refused, "conflict");
        QVERIFY(server.received(test::putPolicy).empty());

        Review yielded = stopped;
        yielded.resolve(Field::Workers, Review::Side::Theirs);
        QVERIFY(yielded.changes().empty());
        stopped.resolve(Field::Workers, Review::Side::Mine);
        VERIFY_OK(commit(client, stopped));
        QCOMPARE(server.policy["queue_workers"], 16);
    }

    void twoValidEditsThatBreakARuleTogetherAreStopped() {
        test::FakeRolter server;
        test::ApiClient client(server);
        const policy::Draft draft = edit(client, Field::BackoffCap, 500);
        server.change("retry_base_ms", 1000);
        const Review merged = review(client, draft);
        QCOMPARE(merged.problems(), (policy::Problems{{Field::BackoffCap, policy::Rule::CapBelowBase}}));
        QVERIFY(!merged.canSave());
    }

    void noReviewEverDropsAColleaguesChangeUnasked() {
        QVERIFY(rc::check([] {
            policy::Draft draft(test::anyPolicy());
            draft.replace(test::anyPolicy());
            const StoredPolicy theirs{.values = test::anyPolicy()};
            const Review reviewed = Review::of(draft, theirs);
            for (const policy::Change& change : policy::diff(draft.stored(), theirs.values)) {
                const bool shown = std::ranges::count(reviewed.conflicts, change.field, &policy::Conflict::field) == 1;
                RC_ASSERT((shown || reviewed.next[change.field] == change.to));
            }
        }));
    }

    void aChangeWhileTheReviewIsOpenStopsTheWrite() {
        test::FakeRolter server;
        test::ApiClient client(server);
        const Review open = review(client, edit(client, Field::Workers, 16));
        server.change("timeout_connect_s", 3);
        VERIFY_ERROR(commit(client, open), Kind::Changed, "10 s → 3 s");
        QVERIFY(server.received(test::putPolicy).empty());
    }

    void ifMatchCarriesOnlyAStrongTag() {
        for (const QByteArray& tag : {QByteArray("\"v1\""), QByteArray("W/\"v1\"")}) {
            test::FakeRolter server;
            server.on(test::getPolicy, [&](const auto& request) {
                Response response = server.usual(request);
                response.headerLines = "ETag: " + tag + "\r\n";
                return response;
            });
            server.on(test::putPolicy, Response::error(412, "changed"));
            VERIFY_ERROR(test::ApiClient(server).save(Field::Workers, 2), Kind::Changed, "nothing was written");
            QCOMPARE(server.received(test::putPolicy).at(0).header("if-match"), tag.startsWith('W') ? "" : tag);
        }
    }

    void unknownFieldsAndABadDisabledValueGoBackUntouched() {
        test::FakeRolter server;
        server.change("queue_block_ms", 999999);
        const QByteArray unknown = R"("hedging":{"ratio":1.0,"seed":18446744073709551615,"tiers":[1,null,"é"]})";
        server.on(test::getPolicy, Response{.body = Response::json(server.policy).body.insert(1, unknown + ',')});
        test::ApiClient client(server);
        std::ignore = commit(client, review(client, edit(client, Field::MaxRetries, 3)));
        const test::FakeRolter::Request sent = server.received(test::putPolicy).at(0);
        VERIFY_CONTAINS(sent.body.toStdString(), unknown.toStdString());
        QCOMPARE(sent.json().value("queue_block_ms"), 999999);
        QCOMPARE(sent.json().value("retry_max_retries"), 3);
        QCOMPARE(sent.json().size(), 11);
        QCOMPARE(sent.header("content-type"), "application/json");
    }

    void aRefusalNamesItsField() {
        const std::vector<std::pair<QString, std::optional<Field>>> refusals{
            {"retry_max_retries must be between 0 and 10", Field::MaxRetries},
            {"retry_max_ms must be greater than or equal to retry_base_ms", Field::BackoffCap},
            {"queue_block_ms must be greater than zero when queue_backpressure is block", Field::BlockTimeout},
            {"invalid request body: unknown variant `Block`, expected one of `drop`, `block`, `error`",
             Field::Backpressure},
            {"invalid request body: missing field `queue_workers`", Field::Workers},
            {"invalid request body: invalid type: floating point `8.0`, expected i32", std::nullopt},
            {"Failed to parse the request body as JSON: EOF", std::nullopt},
            {"Expected request with `Content-Type: application/json`", std::nullopt}};
        test::FakeRolter server;
        test::ApiClient client(server);
        for (const auto& [message, field] : refusals) {
            server.on(test::putPolicy, Response::error(400, "config error: " + message));
            const auto saved = client.save(Field::Workers, 2);
            VERIFY_ERROR(saved, Kind::Refused, "refused: " + message);
            QCOMPARE(saved.error().field, field);
        }
    }

    void aWriteWithoutAnAnswerGoesOutOnceAndItsOutcomeIsFoundOut_data() {
        QTest::addColumn<Response>("response");
        QTest::addColumn<bool>("stored");
        QTest::addColumn<bool>("reused");
        const std::map<QByteArray, Response> faults{
            {"closed", {.fault = Response::Fault::Close}},
            {"reset", {.fault = Response::Fault::Reset}},
            {"silent", {.fault = Response::Fault::Silence}},
            {"cut", {.body = "{\"retry_max", .fault = Response::Fault::CutBody}},
            {"504", Response::text(504, "<html>", "text/html")},
            {"500", Response::error(500, "store error: pool timed out")},
            {"page", Response::text(200, "<html>", "text/html")},
            {"redirect", {.status = 307, .headerLines = "Location: /api/v1/runtime-policy\r\n"}}};
        for (const auto& [name, response] : faults) {
            QTest::newRow(name + ", stored, old connection") << response << true << true;
            QTest::newRow(name + ", not stored, new connection") << response << false << false;
        }
    }

    void aWriteWithoutAnAnswerGoesOutOnceAndItsOutcomeIsFoundOut() {
        QFETCH(Response, response);
        QFETCH(bool, stored);
        QFETCH(bool, reused);
        test::FakeRolter server;
        server.on(test::getPolicy, [&](const auto& request) {
            Response read = server.usual(request);
            read.headerLines = reused ? "" : "Connection: close\r\n";
            return read;
        });
        server.on(test::putPolicy, [&](const auto& request) {
            if (stored) {
                server.usual(request);
            }
            return response;
        });
        Timing timing = test::quickTiming();
        timing.write = response.fault == Response::Fault::Silence ? std::chrono::milliseconds(700) : timing.write;
        test::ApiClient client(server, timing);
        const Outcome<Saved> saved = commit(client, review(client, edit(client, Field::Workers, 2)));
        QCOMPARE(server.received(test::putPolicy).size(), 1);
        if (stored) {
            VERIFY_OK(saved);
            QVERIFY(saved->confirmedByReading);
        } else {
            const bool isVerdict = response.status == 500;
            VERIFY_ERROR(saved, isVerdict ? Kind::NotSaved : Kind::OutcomeUnknown, "still holds the previous policy");
        }
    }

    void aWriteThatLandsLateIsStillFound() {
        test::FakeRolter server;
        server.on(test::putPolicy, [&](const auto& write) {
            server.on(test::getPolicy, [&, write](const auto& read) {
                Response old = server.usual(read);
                server.usual(write);
                server.restore(test::getPolicy);
                return old;
            });
            return Response::text(504, "");
        });
        VERIFY_OK(test::ApiClient(server).save(Field::Workers, 2));
    }

    void anOutcomeThatCannotBeLearntIsCalledUnknownAndSettledLater() {
        test::FakeRolter server;
        server.on(test::putPolicy, [&](const auto& request) {
            server.usual(request);
            server.on(test::getPolicy, Response::text(503, ""));
            return Response{.fault = Response::Fault::Close};
        });
        test::ApiClient client(server);
        VERIFY_ERROR(client.save(Field::Workers, 2), Kind::OutcomeUnknown, "may or may not");
        server.restore(test::getPolicy);
        QCOMPARE(client.read()->values.workers(), 2);
        QCOMPARE(client.store->versions(client.connection.deployment())->front().source, Version::Source::SavedHere);
        QCOMPARE(server.received(test::putPolicy).size(), 1);
    }

    void aSuccessfulAnswerIsNotTakenOnFaith() {
        test::FakeRolter server;
        test::ApiClient client(server);
        server.on(test::putPolicy, [](const auto& request) { return Response{.body = request.body}; });
        VERIFY_ERROR(client.save(Field::Workers, 2000), Kind::NotSaved, "as if the save had worked");
        server.on(test::putPolicy, [&](const auto& request) {
            Response accepted = server.usual(request);
            server.change("queue_workers", 64);
            return accepted;
        });
        VERIFY_ERROR(client.save(Field::Workers, 200), Kind::StoredDifferently, "Workers: 200 → 64");
    }

    void aLoginThatExpiresDuringTheSaveAsksAgain() {
        test::FakeRolter server;
        server.token = "rolter_sess_0123";
        server.on(test::putPolicy, Response::error(401, "missing or invalid credentials"));
        VERIFY_ERROR(test::ApiClient(server).save(Field::Workers, 2), Kind::SignInNeeded, "has expired");
        QCOMPARE(server.received(test::putPolicy).size(), 1);
    }
};

SPILLWAY_TEST(SavingTest)

} // namespace spillway::deployment

#include "saving_test.moc"
