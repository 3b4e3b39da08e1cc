#include "deployment/client/deployment.h"
#include "tests/support/suite.h"

namespace spillway::deployment {

class AddressTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyReasonableSpellingGivesTheSameBase() {
        const std::vector<std::pair<QString, QString>> spellings{
            {"localhost:4001", "http://localhost:4001"},
            {"  HTTP://LocalHost:4001/ \n", "http://localhost:4001"},
            {"0.0.0.0:4001", "http://127.0.0.1:4001"},
            {"[::1]:9000/api/v1/", "http://[::1]:9000"},
            {"rolter.internal:4001", "http://rolter.internal:4001"},
            {"rolter.example", "https://rolter.example"},
            {"//rolter.example", "https://rolter.example"},
            {"\"https://rolter.example:443/api\"", "https://rolter.example"},
            {"<https://rolter.example//api//v1/runtime-policy?x=1#top>", "https://rolter.example"},
            {"https://rolter.example/v1", "https://rolter.example"},
            {"https://rolter.example/readyz", "https://rolter.example"},
            {"https://rolter.example/#/settings", "https://rolter.example"},
            {"https://corp.example/llm/rolter/api/v1", "https://corp.example/llm/rolter"},
            {"https://corp.example/rapid/", "https://corp.example/rapid"},
            {"https://corp.example/a%2Fb", "https://corp.example/a%2Fb"}};
        for (const auto& [typed, base] : spellings) {
            QCOMPARE(parseBaseUrl(typed).value_or(QUrl()).toString(), base);
            QCOMPARE(parseBaseUrl(base).value_or(QUrl()).toString(), base);
        }
    }

    void whatIsNoAddressIsRefusedWithoutRepeatingIt() {
        for (const char* typed : {"", "  ", "ftp://host", "http://", "host:port", "host:99999", "two words",
                                  "http:/host", "https//host", "https://me:hunter2@host"}) {
            const Result<QUrl> url = parseBaseUrl(typed);
            QVERIFY2(!url, typed);
            QVERIFY(url.error().find("hunter2") == std::string::npos);
        }
    }

    void aGatewayIsNamedByItsRootOrItsMetricsPage() {
        for (const char* typed : {"gw:4000", "http://gw:4000/", "gw:4000/v1", "gw:4000/metrics", "gw:4000/metrics/"}) {
            QCOMPARE(parseMetricsUrl(typed).value().toString(), "http://gw:4000/metrics");
        }
        QCOMPARE(parseMetricsUrl("https://gw/stats").value().path(), "/stats");
        QCOMPARE(parseMetricsUrl("https://gw/one/").value().path(), "/one/metrics");
    }

    void aGatewaysAddressIsKeptWholeOrRefused() {
        for (const char* whole : {"http://gw/metrics?target=http://a:4000&format=text",
                                  "http://gw/via/http://a/metrics", "http://gw/federate?match%5B%5D=up"}) {
            QCOMPARE(parseMetricsUrl(whole).value().toEncoded(), whole);
        }
        QCOMPARE(parseMetricsUrl("gw:4000?target=http://a").value().toString(),
                 "http://gw:4000/metrics?target=http://a");
        for (const char* typed : {"gw?hunter2", "gw?pod=a&api_key=hunter2", "gw?target=me:hunter2%40a",
                                  "gw?pod=a;key=hunter2", "gw?id=hunter2hunter2hunter2", "gw/metrics#hunter2"}) {
            const Result<QUrl> url = parseMetricsUrl(typed);
            QVERIFY2(!url && url.error().find("hunter2") == std::string::npos, typed);
        }
    }

    void onlyThisMachineIsSafeOverPlainHttp() {
        for (const char* safe : {"http://localhost", "http://127.0.0.9", "http://[::1]", "https://rolter.example"}) {
            QVERIFY2(!crossesPlainHttp(QUrl(safe)), safe);
        }
        for (const char* open :
             {"http://rolter.example", "http://localhost.example", "http://127.0.0.1.example", "http://192.0.2.1"}) {
            QVERIFY2(crossesPlainHttp(QUrl(open)), open);
        }
    }

    void aPastedTokenIsCleaned() {
        for (const char* pasted :
             {"abc", " abc\r\n", "Bearer abc", "\"abc\"", "Authorization: bearer abc", "\u00A0abc\u200B"}) {
            QCOMPARE(parseToken(pasted).value(), "abc");
        }
        QVERIFY(!parseToken("abc\r\nX-Other: 1"));
    }
};

SPILLWAY_TEST(AddressTest)

} // namespace spillway::deployment

#include "address_test.moc"
