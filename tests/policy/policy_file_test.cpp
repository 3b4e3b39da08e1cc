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

    static std::string notices(std::string_view text) {
        return spillway::describe(parsePolicyFile(text).value().notices, "f");
    }

private Q_SLOTS:
    void aWholeNumberMayHaveAPointWhereRolterDoesNotReadIt() {
        QCOMPARE(parsePolicyFile(R"({"queue_workers": 32.0})").value().patch[Field::Workers], 32);
        QCOMPARE(parsePolicyFile(R"({"retry_max_ms": 1e4})").value().patch[Field::BackoffCap], 10'000);
        for (const char* text : {R"({"retry_max_ms": 60.000})", "[queue]\nworkers = 32.0"}) {
            VERIFY_CONTAINS(complaints(text), "without quotes or a decimal point");
        }
    }

    void misplacedSettingsAreNamed() {
        const std::string nested = "[gateway.retry]\nmax_retries = 5\n";
        const char* named = "f:1: gateway.retry: Ignored here. Rolter reads [retry] only at the top level.";
        VERIFY_CONTAINS(complaints(nested), named);
        QCOMPARE(notices(nested + "[queue]\nworkers = 3"), named);
        QCOMPARE(notices("[retry]\nmax_retries = 1\nworkers = 3"),
                 "f:3: retry.workers: Ignored here. In rolter.toml this is “workers” under [queue].");
        VERIFY_CONTAINS(notices("[[providers]]\nname = \"a\"\nrequest_secs = 3"), "providers[0].request_secs: Ignored");
        VERIFY_CONTAINS(notices("max_retries = 1\n[queue]\nworkers = 3"), "“max_retries” under [retry]");
        VERIFY_CONTAINS(notices("[backoff]\nms = 1\n[queue]\nworkers = 3"), "backoff: Not a policy field");
        VERIFY_CONTAINS(complaints(R"({"workers": 3})"), "Did you mean “queue_workers”");
        QCOMPARE(notices("[queue]\nworkers = 3\n[server]\n[breaker]\nenabled = true\n[logging]\nqueue_capacity = 9"),
                 "");
    }

    void helmValuesAndConfigMapsLoad() {
        for (const char* text : {"replicas: 2\nconfig:\n  file: |\n    [queue]\n    workers = 3\n",
                                 "kind: ConfigMap\ndata:\n  rolter.toml: |-\n    [queue]\n    workers = 3\n",
                                 "{\n\n\n\n\"data\": {\"rolter.toml\": \"[queue]\\nworkers = 3\\n\"}}"}) {
            const PolicyFile file = parsePolicyFile(text).value();
            QCOMPARE(file.patch[Field::Workers], 3);
            QCOMPARE(file.places[Field::Workers].line, 5);
        }
        VERIFY_CONTAINS(complaints("config:\n  file: |\n    [queue]\n    workers = ?\n"),
                        "f:4: This is not valid TOML");
        VERIFY_CONTAINS(complaints("config:\n  existingConfigMap: ours\n"), "under config.file");
        VERIFY_CONTAINS(complaints("kind: Service\n---\nkind: ConfigMap\n"), "under data");
        VERIFY_CONTAINS(complaints("```toml\n[queue]\n```"), "Remove the ``` lines");
    }

    void onlyThePolicyOfAConfigChanges() {
        const Policy tuned = Policy().with(Field::Workers, 32).with(Backpressure::Block);
        const std::string head = "# Ours\n[[providers]]\nname = 'é' # main\n\n";
        const std::string sections = toToml(Policy());
        QCOMPARE(withPolicy(head + sections + "# End\n", tuned).value(), head + toToml(tuned) + "# End\n");
        for (const char* text : {"\xEF\xBB\xBFqueue = { note = 'é', workers = 1_0 } # why\nretry = {}",
                                 "queue.workers = 1 # why\n[server]\n",
                                 "[queue]\r\n\tworkers=0x10# why\r\nbackpressure = 'drop'\r\n[[routes]]\r\n",
                                 "[queue.more] # why\na = 1", "[queue] # why\n[retry]"}) {
            const std::string updated = withPolicy(text, tuned).value();
            QCOMPARE(Policy().with(parsePolicyFile(updated).value().patch), tuned);
            VERIFY_CONTAINS(updated, "# why");
        }
        QVERIFY(!withPolicy("[[queue]]\n", tuned));
    }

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
        QCOMPARE(complaints("{\n\"queue_worker\": 3,\n\"retry_base_ms\": 8.5,\n\"queue_enabled\": null}"),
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
            VERIFY_CONTAINS(complaints(text), "f: The file sets none of the policy's fields.");
        }
    }

    void aTurnaConfigIsRefusedByName() {
        for (const char* text :
             {"[server.entrypoints.web]\naddress = \":80\"", "[server.tcp.routers.db]\nmiddlewares = []",
              "[server.HTTP.middlewares.r.retry]\nattempts = 3\n[providers.file]", R"({"server": {"http": {}}})",
              "server:\n  http:\n    routers: {}\n"}) {
            QVERIFY(!parsePolicyFile(text));
            VERIFY_CONTAINS(complaints(text), "f: This is a Turna config, not a policy");
        }
        QVERIFY(parsePolicyFile("[server]\nport = 4000"));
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
