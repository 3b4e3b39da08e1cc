#include "policy/changes.h"
#include "policy/draft.h"
#include "tests/policy/any_policy.h"
#include "tests/support/suite.h"

namespace spillway::policy {

class DraftTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rangesAreThoseOfTheRequirement() {
        const std::vector<std::tuple<const char*, Value, Value>> ranges{
            {"retry_max_retries", 0, 10},  {"retry_base_ms", 0, 60000},    {"retry_max_ms", 0, 600000},
            {"timeout_connect_s", 0, 300}, {"timeout_request_s", 0, 3600}, {"queue_capacity", 1, 100000},
            {"queue_workers", 1, 2048},    {"queue_block_ms", 0, 120000}};
        const Policy roomy = Policy().with(Field::BaseBackoff, 0).with(Field::BackoffCap, 600000);
        for (const auto& [key, min, max] : ranges) {
            const Field field = fieldWithKey(key).value();
            QVERIFY2(allProblems(roomy.with(field, min)).empty() && allProblems(roomy.with(field, max)).empty(), key);
            QCOMPARE(allProblems(roomy.with(field, min - 1)), (Problems{{field, Rule::Range}}));
            QCOMPARE(allProblems(roomy.with(field, max + 1)), (Problems{{field, Rule::Range}}));
        }
    }

    void allProblemsShowAtOnceOnTheirOwnFields() {
        Draft draft;
        draft.setUnreadable(Field::MaxRetries, "");
        draft.set(Field::BackoffCap, 99);
        draft.set(Field::Backpressure, Value(Backpressure::Block));
        draft.set(Field::BlockTimeout, 0);
        QCOMPARE(draft.problems(), (Problems{{Field::MaxRetries, Rule::Range},
                                             {Field::BackoffCap, Rule::CapBelowBase},
                                             {Field::BlockTimeout, Rule::BlockWithoutWait}}));
        QCOMPARE(wireMessage(draft.problems()[1]), "retry_max_ms must be greater than or equal to retry_base_ms");
    }

    void theOldValueIsNoEdit() {
        Draft draft;
        draft.set(Field::Workers, 9);
        QVERIFY(draft.isEdited(Panel::Queue) && !draft.isEdited(Panel::Retries));
        QCOMPARE(draft.editCount(), 1);
        draft.set(Field::Workers, 8);
        QCOMPARE(draft.editCount(), 0);
    }

    void aStoredBadValueWaitsUntilItsFieldIsEnabled() {
        Draft draft(Policy().with(Field::BlockTimeout, 999999));
        draft.set(Field::MaxRetries, 3);
        QVERIFY(draft.problems().empty());
        QCOMPARE(draft.submission().policy[Field::BlockTimeout], 999999);
        QVERIFY(updateProblems(draft.stored(), draft.submission().policy).empty());
        draft.set(Field::Backpressure, Value(Backpressure::Block));
        QCOMPARE(draft.problems(), (Problems{{Field::BlockTimeout, Rule::Range}}));
    }

    void onlyRefusedEditsOfDisabledFieldsGoBack() {
        Draft draft(Policy().with(Field::BlockTimeout, 0));
        draft.set(Field::Capacity, 64);
        draft.setUnreadable(Field::Workers, "many");
        draft.set(Field::Backpressure, Value(Backpressure::Block));
        draft.set(Field::QueueEnabled, 0);
        QCOMPARE(draft.submission().policy, draft.stored().with(Field::Capacity, 64).with(Field::QueueEnabled, 0));
        QCOMPARE(draft.submission().reverted, (std::vector{Field::Workers, Field::Backpressure}));
    }

    void aDraftWithoutProblemsIsNeverRefused() {
        QVERIFY(rc::check([] {
            for (int round = 0; round < 30; ++round) {
                Draft draft(test::anyPolicy());
                draft.replace(test::anyPolicy());
                RC_ASSERT(!draft.problems().empty() ||
                          updateProblems(draft.stored(), draft.submission().policy).empty());
            }
        }));
    }

    void aMergeLosesNobodysChange() {
        QVERIFY(rc::check([] {
            const Policy base = test::anyPolicy();
            const Policy theirs = test::anyPolicy();
            Draft mine(base);
            mine.replace(test::anyPolicy());
            const Merge result = merge(base, theirs, mine.values());
            RC_ASSERT(diff(mine.values(), result.merged) == result.kept);
            for (const Change& change : diff(base, theirs)) {
                const bool flagged = std::ranges::count(result.conflicts, change.field, &Conflict::field) == 1;
                RC_ASSERT(flagged == (result.merged[change.field] != change.to));
            }
            mine.rebase(theirs);
            RC_ASSERT(mine.values() == result.merged);
        }));
    }
};

SPILLWAY_TEST(DraftTest)

} // namespace spillway::policy

#include "draft_test.moc"
