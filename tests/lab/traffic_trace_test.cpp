#include "lab/scenario/traffic_trace.h"
#include "tests/support/suite.h"

namespace spillway::lab {
using namespace std::chrono_literals;

class TrafficTraceTest : public QObject {
    Q_OBJECT

    /// The rows without their header, or the problem.
    static std::string read(std::string_view text, const TraceOptions& options = {}) {
        const auto trace = parseTrace(text, options);
        const std::string csv = trace ? toCsv(trace->rows) : describe(trace.error(), "t");
        return trace ? csv.substr(csv.find('\n') + 1) : csv;
    }

private Q_SLOTS:
    void everySpellingGivesTheSameRows_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("Azure", "TIMESTAMP,ContextTokens,GeneratedTokens\r\n2023-11-16 23:59:59.9799600,4808,10\r\n2023-11-17 "
                     "00:00:01.4799600,3,8");
        row("BurstGPT", "Timestamp,Session ID,Elapsed time,Model,Request tokens,Response tokens,Total tokens,Log Type\n"
                        "5,s,9,ChatGPT,4808,10,4818,API log\n6.5,s,9,GPT-4,3,8,11,API log\n");
        row("Mooncake", "{\"timestamp\":0,\"input_length\":4808,\"output_length\":10,\"hash_ids\":[1]}\n\n"
                        "{\"timestamp\":1500,\"input_length\":3,\"output_length\":8,\"hash_ids\":[]}");
        row("spreadsheet",
            "\xEF\xBB\xBFTraffic of Monday;;\n\nTime (s);Input tokens;Output tokens\n0;4.808;10\n;;\n1,5; 3 ;8\n");
        row("tabs and CR",
            "note\ttime_ms\tinput_tokens\toutput_tokens\r\t0\t4 808\t10\r\"two\rlines\"\t1500\t3.0\t8\r");
        row("Unix ms, newest first",
            "created_at,prompt_tokens,completion_tokens\n1700000001500,3,8\n1700000000000,\"4,808\",10\n");
        row("zones",
            "ts,input_tokens,output_tokens\n2026-01-01T01:00:00+01:00,4808,10\n# note\n2026-01-01T00:00:01.5Z,3,8\n");
        row("date and time apart",
            "Date,Time,input_tokens,output_tokens\n2026/1/1,23:59:59,4808,10\n2026/1/2,00:00:00.5,3,8\n");
    }

    void everySpellingGivesTheSameRows() {
        QFETCH(QByteArray, text);
        QCOMPARE(read(text.toStdString()), "0,4808,10,,\n1.5,3,8,,");
    }

    void aLogOfRelease010IsStampedAtItsEnd() {
        const std::string page =
            "{\"data\": [\n"
            "{\"ts\":\"2026-09-01 "
            "10:00:09.000\",\"status\":502,\"latency_ms\":\"1000\",\"ttft_ms\":0,\"cache_hit\":0},\n"
            "{\"ts\":\"2026-09-01 10:00:08.000\",\"status\":200,\"latency_ms\":1,\"ttft_ms\":1,\"cache_hit\":1},\n"
            "{\"ts\":\"2026-09-01 10:00:07.000\",\"status\":200,\"latency_ms\":5000,\"ttft_ms\":400,\"cache_hit\":0,"
            "\"request_payload\":\"secret\"}]}";
        QCOMPARE(read(page), "0,,,400,4600\n6,,,,");
        QVERIFY(parseTrace(page)->isRequestLog);
    }

    void aSampledRowStandsForItsWeight() {
        QCOMPARE(read("ts,model,latency_ms,sample_weight\n2026-12-01 10:00:03,a,900,1\n2026-12-01 "
                      "10:00:01,b,5,4\n2026-12-01 10:00:00,a,5,3\n",
                      {.onlyModel = "a"}),
                 "0,,,,\n1,,,,\n2,,,,\n3,,,,");
    }

    void optionsNameWhatTheFileDoesNot() {
        QCOMPARE(read("id,Sent\n1,2\n2,4\n", {.timeColumn = "sent", .timeUnit = 1min}), "0,,,,\n120,,,,");
    }

    void whatCannotBeReadIsNamedAtItsLine() {
        VERIFY_CONTAINS(read(""), "no requests");
        VERIFY_CONTAINS(read("time\n"), "no requests");
        VERIFY_CONTAINS(read("{\"data\":[]}"), "no requests");
        VERIFY_CONTAINS(read("id,sent\n1,2\n"), "t:1: No column is named timestamp");
        VERIFY_CONTAINS(read("time\n1\n01/02/2024 10:00\n"),
                        "t:3: “01/02/2024 10:00” in the column time is not a time");
        for (const std::string date : {"16/11/2023", "11/16/2023", "16.11.2023", "16 Nov 2023", "16-november-2023"}) {
            QCOMPARE(read("time\n2023-11-15 10:00\n" + date + " 10:00\n"), read("time\n0\n86400\n"));
        }
        VERIFY_CONTAINS(read("time\n2024-02-30 10:00:00\n"), "t:2:");
        VERIFY_CONTAINS(read("time;model\n118,5;a\n1.185;a\n"), "“1.185” could group thousands");
        QCOMPARE(read("time;model\n1.185;a\n1.5;a\n"), "0,,,,\n0.315,,,,");
        VERIFY_CONTAINS(read("time\n1\n#DIV/0!\n"), "t:3:");
        VERIFY_CONTAINS(read("time\n1e300\n"), "t:2:");
        VERIFY_CONTAINS(read("time\n1\n2024-02-03 10:00:00\n"), "t:3: The times change");
        VERIFY_CONTAINS(read("time\n1,5\n"), "t:2: This row has 2 cells");
        VERIFY_CONTAINS(read("time,input_tokens\n1,-5\n"), "t:2: “-5” in the column input_tokens");
        VERIFY_CONTAINS(read("time,note\n1,\"open\n2,b\n"), "t:2: A quote opens");
        VERIFY_CONTAINS(read("{\"time\":1}\n{\"time\":\n"), "t:2: This is not valid JSON");
        VERIFY_CONTAINS(read("time,sample_weight\n1,1e12\n"), "requests at most");
        VERIFY_CONTAINS(read(std::string("t\0i\0", 4)), "not UTF-8");
    }
};

SPILLWAY_TEST(TrafficTraceTest)

} // namespace spillway::lab

#include "traffic_trace_test.moc"
