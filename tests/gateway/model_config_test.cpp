#include "base/files.h"
#include "gateway/models/config.h"
#include "tests/support/suite.h"

namespace spillway::gateway {
using namespace std::chrono_literals;

class ModelConfigTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShippedExampleLoadsWithoutNotices() {
        const ModelConfig config =
            parseRolterToml(readFile("resources/examples/rolter.toml", mebibyte).value()).value();
        QCOMPARE(describe(config.notices, "f"), "");
        QCOMPARE(config.engine.routes.at(0).targets.size(), 2U);
    }

    void everySpellingOfTheTablesLoads() {
        qputenv("SPILLWAY_TEST_KEY", "from-env\n");
        const ModelConfig config = parseRolterToml("[server]\nhost = '0.0.0.0'\nport = 4100\n"
                                                   "[breaker]\nenabled = true\nopen_secs = 9\n"
                                                   "[[providers.readonly]]\nname = 'My Host'\nkind = 'openai'\n"
                                                   "api_base = 'https://api.test/'\napi_key_env = 'SPILLWAY_TEST_KEY'\n"
                                                   "[[models.readonly]]\nmodel = 'm'\nstrategy = 'weighted'\n"
                                                   "advanced.limits = {retries = 0, timeout_secs = 4}\n"
                                                   "[[models.readonly.targets]]\nprovider = 'My Host'\nweight = 3\n")
                                       .value();
        QCOMPARE(config.address.toString(), "127.0.0.1:4100");
        QCOMPARE(config.engine.breaker, (engine::BreakerSettings{.enabled = true, .openFor = 9s}));
        QCOMPARE(config.providers.at(0).slug, "my-host");
        QCOMPARE(config.providers[0].apiKey, "from-env");
        QCOMPARE(config.engine.routes.at(0),
                 (engine::RouteConfig{"m", engine::RouteStrategy::Weighted, {{.weight = 3}}, 0, Duration(4s)}));
        QVERIFY(!config.requiresKey);
        QVERIFY(parseSnapshot(R"({"version":1,"config":{}})").value().config.requiresKey);
    }

    void variantsAndGroupsNameTheProvidersThatAreCalled() {
        const ModelConfig config =
            parseRolterToml(
                "providers = [{name = 'a', kind = 'openai', api_base = 'http://a'}, "
                "{name = 'b', kind = 'openai', api_base = 'http://b'}, "
                "{name = 'c', kind = 'openai', api_base = 'http://c'}]\n"
                "provider_groups = [{name = 'The Rack', members = [{provider = 'c', model = 'x'}]}]\n"
                "[[routes]]\nmodel = 'm'\ntargets = [{provider = 'a'}]\nvariants = ["
                "{weight = 4, targets = [{provider = 'b'}, {provider = 'c'}]}, {targets = [{provider = 'c'}]}]")
                .value();
        const engine::RouteConfig& route = config.engine.routes.at(0);
        QCOMPARE(route.strategy, engine::RouteStrategy::Weighted);
        QVERIFY(route.targets == (std::vector<engine::TargetConfig>{{1, "", 1680}, {2, "", 1680}, {2, "", 840}}));
        QCOMPARE(config.groups.at(0), (engine::RouteConfig{.model = "the-rack", .targets = {{2, "x"}}}));
    }

    void whatIsLeftOutIsNamed() {
        const auto config = parseRolterToml("budgets = [{limit = 1}]\nrate_limits = []\nretry = {max_retries = 20}\n"
                                            "providers = [{name = 'a', kind = 'openai', api_base = 'http://a', "
                                            "api_keys = [{key = '1'}, {key = '2'}]}]\n"
                                            "[[routes]]\nmodel = 'm'\nstrategy = 'cheapest'\nadvanced.limits.rpm = 5\n"
                                            "targets = [{provider = 'a', takes_over = ['timeout']}]");
        QCOMPARE(
            describe(config.value().notices, "f"),
            "f:1: budgets: Ignored, because this gateway leaves it out: budgets.\n"
            "f:3: retry.max_retries: Used as written, but the management API would refuse it. Enter a whole number "
            "from 0 to 10.\n"
            "f:4: providers[0].api_keys: Only the first is used, because this gateway leaves out key rotation.\n"
            "f:7: routes[0].strategy: The strategy “cheapest” is approximated by round_robin.\n"
            "f:8: routes[0].advanced.limits.rpm: Ignored, because this gateway leaves it out: route caps by the "
            "minute.\n"
            "f:9: routes[0].targets[0].takes_over: Ignored, because this gateway leaves it out: takes_over.");
    }

    void aVariableIsTakenAsWrittenAndNamed() {
        qputenv("TEAM_KEY", "secret");
        const ModelConfig config =
            parseRolterToml("virtual_keys = [{key = '${TEAM_KEY}'}, {key = 'pa$$'}]\n"
                            "client.injected_headers = {X-Team = 'of ${TEAM}'}\n"
                            "[[providers]]\nname = 'a'\nkind = 'groq'\napi_base = 'http://a/v1'\n"
                            "api_key = '$TEAM_KEY'")
                .value();
        QCOMPARE(config.keys.at(0).key, "${TEAM_KEY}");
        QCOMPARE(describe(config.notices, "f"),
                 "f:1: virtual_keys[0].key: As in Rolter, variables are not expanded here: anyone who sends this very "
                 "text is let in. Write the key itself.\n"
                 "f:2: client.injected_headers.X-Team: As in Rolter, variables are not expanded here: the text is used "
                 "as written.\n"
                 "f:7: providers[0].api_key: As in Rolter, variables are not expanded here: this very text is sent as "
                 "the key. Name the variable in api_key_env.\n"
                 "f: The file has no [[routes]].");
    }

    void anExpiryIsReadFromFilesAndSnapshots() {
        const auto read = [](const std::string& value) {
            return parseRolterToml("virtual_keys = [{key = 'k', expires_at = " + value + "}]");
        };
        const http::FarDate noon = std::chrono::sys_days(2027y / 1 / 31) + 12h;
        for (const char* value :
             {"'2027-01-31T12:00:00Z'", "'2027-01-31 13:30:00.000000001+01:30'", "2027-01-31T07:00:00-05:00"}) {
            QVERIFY2(read(value).value().keys.at(0).expiresAt == noon, value);
        }
        for (const char* value :
             {"'2027-01-31'", "2027-01-31T12:00:00", "'2027-02-31T12:00:00Z'", "''", "1800000000"}) {
            QVERIFY2(!read(value), value);
        }
        const auto keys =
            parseSnapshot(R"({"version":1,"config":{"virtual_keys":[{"key":"a","expires_at":null},)"
                          R"({"key":"b","expires_at":"2027-01-31T12:00:00Z"},{"key":"c","disabled":true}]}})")
                .value()
                .config.keys;
        QVERIFY(keys.at(0).isValidAt(noon) && !keys.at(2).isValidAt(noon));
        QVERIFY(keys[1].isValidAt(noon - 1ms) && !keys[1].isValidAt(noon));
    }

    void aNearMissIsNamed() {
        const auto config = parseRolterToml("[retries]\n[timeout]\n[[virtual_key]]\n[logging]\n");
        const std::string notices = describe(config.value().notices, "f");
        VERIFY_CONTAINS(notices, "f:1: retries: Ignored, as Rolter would. Did you mean “retry”?");
        VERIFY_CONTAINS(notices,
                        "“timeouts”?\nf:3: virtual_key: Ignored, as Rolter would. Did you mean “virtual_keys”?");
        QVERIFY(notices.find("logging") == std::string::npos);
    }

    void allErrorsAreReportedAtOnce() {
        const auto config = parseRolterToml("queue = {workers = 0}\n"
                                            "[[providers]]\nname = 'a'\nkind = 'openai'\napi_base = 'a.test'\n"
                                            "[[routes]]\nmodel = 'm'\ntargets = [{provider = 'b'}]\n"
                                            "advanced.headers = {Content-Length = '0'}\n[[routes]]\nmodel = 'm'");
        QCOMPARE(describe(config.error(), "f"),
                 "f:1: queue.workers: Enter a whole number from 1 to 2048.\n"
                 "f:5: providers[0].api_base: Expected a URL that starts with http:// or https:// and names a host.\n"
                 "f:8: routes[0].targets[0].provider: No provider is named “b”.\n"
                 "f:9: routes[0].advanced.headers.Content-Length: This is no header name, or one that the gateway must "
                 "set itself.\n"
                 "f:10: routes[1].targets: A route needs from 1 to 256 targets.\n"
                 "f:11: routes[1].model: Another route has this model.");
    }
};

SPILLWAY_TEST(ModelConfigTest)

} // namespace spillway::gateway

#include "model_config_test.moc"
