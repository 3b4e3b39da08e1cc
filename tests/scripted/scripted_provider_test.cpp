#include "base/document.h"
#include "base/strings.h"
#include "scripted/scripted_provider.h"
#include "tests/support/network.h"
#include "tests/support/suite.h"

namespace spillway::lab {
using namespace std::chrono_literals;

class ScriptedProviderTest : public QObject {
    Q_OBJECT

    struct Rig {
        explicit Rig(std::vector<Answer> answers)
            : provider(std::move(ScriptedProvider::start(network.loop, inTurn(std::move(answers))).value())) {}

        test::Reply ask(const std::string& path, bool streams) {
            const std::string body =
                std::string("{\"model\":\"m\\\"@text\",\"stream\":") + (streams ? "true}" : "false}");
            return test::Client(network, provider->url().address).ask(test::request("POST", path, "", body));
        }

        test::Network network;
        std::unique_ptr<ScriptedProvider> provider;
    };

private Q_SLOTS:
    void everyApiAnswersInValidJson() {
        Rig rig({Answer()});
        for (const char* path : {"/v1/chat/completions", "/v1/completions", "/v1/messages", "/v1/responses"}) {
            const std::string whole = rig.ask(path, false).body;
            QVERIFY2(parseJson(whole), path);
            VERIFY_CONTAINS(whole, "\"model\":\"m\\\"@text\"");
            const test::Reply stream = rig.ask(path, true);
            QCOMPARE(stream.headers["content-type"], "text/event-stream");
            const auto lines = split(stream.body, "\n");
            QVERIFY(lines.size() > 8);
            for (const std::string_view line : lines) {
                QVERIFY2(line.starts_with("event: ") || line == "data: [DONE]" || parseJson(line.substr(6)), path);
            }
        }
        VERIFY_CONTAINS(rig.ask("/v1/messages", true).body,
                        "event: message_stop\ndata: {\"type\":\"message_stop\"}\n\n");
    }

    void answersPlayInTurn() {
        Rig rig({{.headersAfter = 1s, .bodyFor = 2s},
                 {.status = 429, .retryAfter = 1500ms},
                 {.kind = Answer::Kind::Cut, .bodyFor = 2s},
                 {.kind = Answer::Kind::Reset},
                 {.kind = Answer::Kind::Hang}});
        QCOMPARE(rig.ask("/v1/chat/completions", true).endedAt, TimePoint(3s));
        QCOMPARE(rig.ask("/v1/chat/completions", true).headers["retry-after"], "2");
        const test::Reply cut = rig.ask("/v1/chat/completions", true);
        QVERIFY(cut.status == 200 && !cut.body.empty() && !cut.complete);
        QCOMPARE(rig.ask("/", false).endedAt, TimePoint(4s));
        QCOMPARE(rig.ask("/", false).endedAt, never);
        rig.network.settle();
        QCOMPARE(rig.provider->calls(), 5U);
        QCOMPARE(rig.provider->openCalls(), 0U);
    }
};

SPILLWAY_TEST(ScriptedProviderTest)

} // namespace spillway::lab

#include "scripted_provider_test.moc"
