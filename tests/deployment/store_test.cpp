#include "deployment/history/store.h"
#include "tests/policy/any_policy.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTemporaryDir>

namespace spillway::deployment {

class StoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void deploymentsAreSharedBetweenPrograms() {
        const QTemporaryDir directory;
        const auto window = Store::open(directory.filePath("new")).value();
        const auto terminal = Store::open(directory.filePath("new")).value();
        Deployment saved = window
                               ->save({.name = " Prod  'EU' ",
                                       .url = QUrl("https://rolter.example/a%2Fb"),
                                       .production = true,
                                       .signIn = Deployment::SignIn::Password,
                                       .email = "me@example.test",
                                       .allowPlainHttp = true,
                                       .caFile = "ca",
                                       .certificateFile = "certificate",
                                       .keyFile = "key",
                                       .gateways = {QUrl("http://gw:4000/metrics")},
                                       .release = engine::Release::V010})
                               .value();
        QCOMPARE(saved.name, "Prod 'EU'");
        QCOMPARE(terminal->deployments().value(), std::vector{saved});
        VERIFY_CONTAINS(terminal->save({.name = "PROD 'eu'"}).error(), "exists already");
        VERIFY_CONTAINS(terminal->save({.name = "local sandbox"}).error(), "exists already");
        QVERIFY(!terminal->save({.name = " "}));

        saved.release.reset();
        QVERIFY(terminal->save(saved));
        QCOMPARE(window->deployments().value(), std::vector{saved});
        policy::Draft draft;
        draft.set(policy::Field::Workers, 2);
        QVERIFY(window->keepDraft(saved, draft) && terminal->remove(saved));
        QVERIFY(window->deployments()->empty() && !window->draft(saved).value());
    }

    void anyDraftComesBackWithItsBaseAndItsTypedText() {
        const QTemporaryDir directory;
        const auto writer = Store::open(directory.path()).value();
        const auto reader = Store::open(directory.path()).value();
        QVERIFY(rc::check([&] {
            policy::Draft draft(test::anyPolicy());
            draft.replace(test::anyPolicy());
            draft.setUnreadable(policy::Field::Capacity, *rc::gen::element<std::string>("", "1,5", "zwölf \"'"));
            RC_ASSERT(writer->keepDraft(Deployment::sandbox(QUrl("http://127.0.0.1:1")), draft).has_value());
            RC_ASSERT(reader->draft(Deployment::sandbox(QUrl("http://127.0.0.1:2"))).value() == draft);
        }));
        QVERIFY(!reader->draft(Deployment::at(QUrl("http://127.0.0.1:1"))).value());
        QVERIFY(writer->keepDraft(Deployment::sandbox({}), {}));
        QVERIFY(!reader->draft(Deployment::sandbox({})).value());
    }

    void aVersionIsRecordedOnceWhoeverSeesItFirst() {
        const auto store = Store::inMemory();
        const Deployment target = Deployment::at(QUrl("https://rolter.example"));
        const StoredPolicy first{.stamp = "2027-01-02T07:00:00Z"};
        const StoredPolicy second{.values = first.values.with(policy::Field::Workers, 2),
                                  .stamp = "2027-01-02T08:00:00Z"};
        for (const StoredPolicy& seen : {first, first, second, first}) {
            QVERIFY(store->record(target, seen, Version::Source::Noticed));
        }
        QVERIFY(store->record(target, second, Version::Source::SavedHere, "me"));
        const std::vector<Version> versions = store->versions({.id = "saved", .url = target.url}).value();
        QCOMPARE(versions.size(), 2);
        QCOMPARE(versions[0].actor, "me");
        QCOMPARE(versions[0].changes(), (policy::Changes{{policy::Field::Workers, 8, 2}}));
        QVERIFY(!versions[1].before);
    }

    void theReleasedStoreGainsStoriesAndLosesNothing() {
        const QTemporaryDir directory;
        QVERIFY(QFile::copy("tests/storage/released/spillway.sqlite", directory.filePath("spillway.sqlite")));
        const Deployment local = Deployment::sandbox({});
        const std::vector<Version> old = Store::open(directory.path()).value()->versions(local).value();
        QCOMPARE(old.size(), 2);
        QCOMPARE(old[0].changes(), (policy::Changes{{policy::Field::Workers, 8, 16}}));
        QVERIFY(!old[0].story);

        const auto store = Store::open(directory.path()).value();
        QVERIFY(store->deployments()->size() == 2 && store->draft(local).value());
        const policy::Policy next = old[0].policy.with(policy::Field::Workers, 2);
        Story story{.id = "one", .at = QDateTime::fromSecsSinceEpoch(1'800'000'000), .reason = "INC-1 'quoted'"};
        // One that never came to be saved belongs to no version.
        QVERIFY(store->beginStory(local, next.with(policy::Field::Workers, 3), {.id = "lost", .reason = "other"}));
        QVERIFY(store->beginStory(local, next, story));
        QVERIFY(
            store->record(local, {.values = old[0].policy, .stamp = "2027-01-03T07:00:00Z"}, Version::Source::Noticed));
        QVERIFY(store->record(local, {.values = next, .stamp = "2027-01-03T08:00:00Z"}, Version::Source::SavedHere));
        story.since = {0.75, std::chrono::milliseconds(1250)};
        story.verdict = Story::Verdict::Harmful;
        QVERIFY(store->amendStory(story));
        const std::vector<Version> versions = store->versions(local).value();
        QVERIFY(versions.at(0).story == story && !versions.at(1).story);
        QVERIFY(versions.at(2) == old[0] && versions.at(3) == old[1]);
    }
};

SPILLWAY_TEST(StoreTest)

} // namespace spillway::deployment

#include "store_test.moc"
