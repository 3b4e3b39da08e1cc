#include "gateway/models/json_scan.h"
#include "tests/gateway/model_rig.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace spillway::gateway {

class ModelBodyTest : public QObject {
    Q_OBJECT

    static bool isTaken(const std::string& text) {
        // Without a byte to spare, so that a sanitizer sees any read past the end.
        const std::vector<char> exact(text.begin(), text.end());
        return scanJson({exact.data(), exact.size()}, [](const JsonMember& /*member*/) {});
    }

    static std::string joined(const std::vector<std::string>& pieces, size_t most) {
        std::string text;
        for (size_t left = *rc::gen::inRange<size_t>(0, most + 1); left > 0; --left) {
            text += *rc::gen::elementOf(pieces);
        }
        return text;
    }

    static std::string nested(size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); }

private Q_SLOTS:
    /// Each as Rolter 0.1.0 answers it.
    void whatRolterTakesPassesUntouchedAndTheRestGets400() {
        test::ModelRig rig({{test::FakeUpstream::answer(200)}});
        const auto statusOf = [&](const std::string& value) {
            const std::string body = R"({"model":"a","x":)" + value + "}";
            const int status = rig.connect().ask(test::request("POST", "/v1/responses", "", body)).status;
            return status == 200 && rig['a'].hits.back().body != body ? 0 : status;
        };
        for (const std::string& value : std::vector<std::string>{
                 "-9223372036854776000", "18446744073709551616", std::string(308, '9'), "1.7976931348623157e308",
                 "0.001e311", "1e-99999999999999999999", "0e99999999999999999999", "-0", "1E+000000000000000000002",
                 std::string(400, '1') + "e-200", nested(126), R"({"k":1,"k":2})", "\"\\ud83d\\uDE00\\u0000\x7F\""}) {
            QVERIFY2(statusOf(value) == 200, value.c_str());
        }
        for (const std::string& value : std::vector<std::string>{"1e309",     "-1.8e308",    std::string(309, '9'),
                                                                 "01",        "1.",          ".5",
                                                                 "+1",        "1e",          "-",
                                                                 "NaN",       "tru",         "[1,]",
                                                                 "[,1]",      "{,}",         "1}",
                                                                 nested(127), "\"\\ud83d\"", "\"\\ude00\"",
                                                                 "\"\\x\"",   "\"\t\"",      "\"\xFF\""}) {
            QVERIFY2(statusOf(value) == 400, value.c_str());
        }
    }

    void ofTwoModelsTheLastCountsAndAloneGoesUpstream() {
        test::ModelRig rig({{test::FakeUpstream::answer(200)}}, "virtual_keys = [{key = 'k', models = ['a']}]");
        const auto post = [&](const std::string& body) {
            return rig.connect().ask(test::request("POST", "/v1/responses", "x-api-key: k\r\n", body)).status;
        };
        QCOMPARE(post("{\"model\":\"dear\" ,\"n\":1,\"model\":[],\"m\\u006fdel\":\"a\"}"), 200);
        QCOMPARE(rig['a'].hits.at(0).body, "{                \"n\":1,           \"m\\u006fdel\":\"a\"}");
        QCOMPARE(post(R"({"model":"a","model":"demo"})"), 403);
        QCOMPARE(post(R"({"model":"a","model":null})"), 400);
    }

    void stringsAreJudgedAsByAnotherParser() {
        QVERIFY(rc::check([] {
            const std::vector<std::string> good{"a",   "n",   "u",       "\\\\",           "\\\"", "\\n",
                                                "\\b", "\\/", "\\u00e9", "\\ud83d\\ude00", "é"};
            const std::vector<std::string> risky{"\\", "\"", "\n", "\\u", "\\ud83d", "\\ude00", "\\u12g4", "\xC3"};
            const std::string text = joined(good, 60) + joined(risky, 1) + joined(good, 30);
            // Shifted so that each escape meets the edge of a block.
            for (size_t shift = 0; shift < 64; shift += *rc::gen::inRange<size_t>(1, 8)) {
                const std::string json = '"' + std::string(shift, 'x') + text + '"' + std::string(shift % 2 * 64, ' ');
                RC_ASSERT(isTaken(json) == nlohmann::json::accept(json));
            }
        }));
    }

    void damagedDocumentsAreJudgedAsByAnotherParser() {
        QVERIFY(rc::check([] {
            const std::string whole = R"({"a": [1, -0.5e+2, true, {}], "b": {"c": null, "d": [[], "e"]}})";
            const std::vector<std::string> marks{"{", "}", "[", "]", ",", ":", "\"", "0", "-", ".", "e", " ", "\f"};
            for (size_t place = 0; place < whole.size(); ++place) {
                const std::string json =
                    std::string(whole).replace(place, *rc::gen::inRange<size_t>(0, 3), joined(marks, 2));
                RC_ASSERT(isTaken(json) == nlohmann::json::accept(json));
                RC_ASSERT(!isTaken(whole.substr(0, place)));
            }
        }));
    }
};

SPILLWAY_TEST(ModelBodyTest)

} // namespace spillway::gateway

#include "model_body_test.moc"
