#include "policy/policy_file.h"
#include "tests/policy/any_policy.h"
#include "tests/support/suite.h"

namespace spillway::policy {

class PolicyFileTest : public QObject {
    Q_OBJECT

    static std::string complaints(std::string_view text) {
        const auto file = parsePolicyFile(text);
        return spillway::describe(file ? file->problems : file.error(), "f");
    }

private Q_SLOTS:
    void bothFormatsReadBack() {
        QVERIFY(rc::check([] {
            const Policy policy = test::anyPolicy();
            RC_ASSERT(Policy().with(parsePolicyFile(toJson(policy)).value().patch) == policy);
            RC_ASSERT(Policy().with(parsePolicyFile(toToml(policy)).value().patch) == policy);
        }));
    }

    void omittedFieldsKeepTheirValues() {
        const Policy stored = Policy().with(Field::Capacity, 5);
        const Policy expected = stored.with(Field::Workers, 3).with(Backpressure::Block);
        for (const char* text :
             {"\xEF\xBB\xBF\r\n{\"Queue_Workers\": 3, \"queue_backpressure\": \"Block\", \"updated_at\": \"\"}",
              "queue = { workers = 3, backpressure = \"block\" }\n[[providers]]\nname = \"a\""}) {
            const PolicyFile file = parsePolicyFile(text).value();
            QVERIFY(file.problems.empty() && file.notices.empty());
            QCOMPARE(stored.with(file.patch), expected);
        }
    }

    void slipsAreNamedAtTheirLines() {
        QCOMPARE(complaints("{\n\"queue_worker\": 3,\n\"retry_base_ms\": 8.0,\n\"queue_enabled\": null}"),
                 "f:2: queue_worker: Unknown key. Did you mean “queue_workers”?\n"
                 "f:3: retry_base_ms: Expected a whole number, without quotes or a decimal point.\n"
                 "f:4: queue_enabled: A value is required.");
        QCOMPARE(complaints("queue_workers = 3"),
                 "f:1: queue_workers: In rolter.toml this is “workers” under [queue].");
        QCOMPARE(complaints("[queue]\nbackpressure = \"Block\""),
                 "f:2: queue.backpressure: Expected one of: drop, block, error.");
        VERIFY_CONTAINS(complaints("[timeout]\nconnect_secs = 1"), "Did you mean “timeouts”");
    }

    void aFileWithoutAPolicyIsRefused() {
        for (const char* text : {"", "{}", R"({"name": "x"})", "[package]\nname = \"x\""}) {
            QCOMPARE(complaints(text), "f: The file sets none of the policy's fields.");
        }
    }

    void rangeProblemsPointAtTheFile() {
        const PolicyFile file = parsePolicyFile("[retry]\nmax_retries = 11\nbase_backoff_ms = 5000").value();
        const Policy policy = Policy().with(file.patch);
        QCOMPARE(spillway::describe(file.locate(allProblems(policy), policy), "f"),
                 "f:2: retry.max_retries: Enter a whole number from 0 to 10.\n"
                 "f: retry_max_ms: The cap cannot be lower than the base backoff, 5000 ms.");
    }
};

SPILLWAY_TEST(PolicyFileTest)

} // namespace spillway::policy

#include "policy_file_test.moc"
